//! Spending a limited time on a solution of unknown speed.

use std::time::{Duration, Instant};

use checker_format::CONTEST_CASES;

use crate::boards::Case;
use crate::judge::Judge;

#[derive(Clone, Copy)]
pub struct Budget {
    start: Instant,
    length: Duration,
}

impl Budget {
    pub fn starting_now(length: Duration) -> Self {
        Self { start: Instant::now(), length }
    }

    /// A budget that ends when this share of the whole has gone.
    pub fn up_to(self, share: f64) -> Self {
        Self { length: self.length.mul_f64(share), ..self }
    }

    pub fn is_spent(self) -> bool {
        self.start.elapsed() >= self.length
    }
}

/// How many cases to give a solution at once.
pub struct Pace {
    size: usize,
    most: usize,
}

impl Pace {
    pub const CONTEST: usize = CONTEST_CASES as usize;

    pub fn new(first: usize, most: usize) -> Self {
        Self { size: first.min(most), most }
    }

    pub fn next_of<'a>(&self, cases: &'a [Case]) -> &'a [Case] {
        &cases[..self.size.min(cases.len())]
    }

    /// Aims the next batch at a third of what `limit` leaves once the solution has started.
    pub fn after_success(
        &mut self,
        batch: &[Case],
        time: Duration,
        limit: Duration,
        judge: &Judge<'_>,
    ) {
        let start_up = judge.record().fastest.unwrap_or_default();
        let room =
            limit.saturating_sub(start_up).div_duration_f64(3 * time.saturating_sub(start_up));
        self.size = ((batch.len() as f64 * room.min(4.0)) as usize).clamp(1, self.most);
    }

    pub fn after_failure(&mut self, batch: &[Case]) {
        self.size = batch.len().div_ceil(4);
    }
}
