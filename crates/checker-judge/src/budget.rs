//! Spending a limited time on a solution of unknown speed.

use std::time::Duration;

use checker_format::CONTEST_CASES;

use crate::cases::Case;
use crate::machine::Machine;
use crate::solution::Halt;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    machine: &'a dyn Machine,
    start: Duration,
    length: Duration,
}

impl<'a> Budget<'a> {
    pub fn starting_now(machine: &'a dyn Machine, length: Duration) -> Self {
        Self { machine, start: machine.now(), length }
    }

    /// A budget that ends when this share of the whole has gone.
    pub fn up_to(self, share: f64) -> Self {
        Self { length: self.length.mul_f64(share), ..self }
    }

    pub fn halt_if_interrupted(self) -> Result<(), Halt> {
        self.machine.halt_if_interrupted()
    }

    /// The first `count` of the `items` that are wanted. Ctrl-C ends this search, but time does not.
    pub fn first_few<T>(
        self,
        count: usize,
        items: impl IntoIterator<Item = T>,
        mut is_wanted: impl FnMut(&T) -> bool,
    ) -> Result<Vec<T>, Halt> {
        let mut items = items.into_iter();
        let mut found = Vec::new();
        while found.len() < count
            && let Some(item) = items.next()
        {
            self.halt_if_interrupted()?;
            if is_wanted(&item) {
                found.push(item);
            }
        }
        Ok(found)
    }

    pub fn is_spent(self) -> bool {
        self.machine.now() - self.start >= self.length
    }
}

/// How many cases to give a solution at once.
pub struct BatchSize(usize);

impl BatchSize {
    pub const FIRST: Self = Self(25);
    pub const CONTEST: usize = CONTEST_CASES as usize;

    pub fn next_of<'a>(&self, cases: &'a [Case]) -> &'a [Case] {
        &cases[..self.0.min(cases.len())]
    }

    /// Aims the next batch at a third of what `limit` leaves once the solution has started.
    pub fn after_success(
        &mut self,
        batch: &[Case],
        time: Duration,
        limit: Duration,
        start_up: Duration,
    ) {
        let room =
            limit.saturating_sub(start_up).div_duration_f64(3 * time.saturating_sub(start_up));
        // A batch that was cut short by the end of its list is no reason to shrink the next.
        let fitting = (batch.len() as f64 * room.min(f64::MAX)) as usize;
        self.0 = fitting.clamp(1, Self::CONTEST.min(4 * self.0));
    }

    pub fn after_failure(&mut self, batch: &[Case]) {
        self.0 = batch.len().div_ceil(4);
    }
}
