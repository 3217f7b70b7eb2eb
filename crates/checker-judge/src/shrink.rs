//! Making a failing input as small as it can be.

use std::time::Duration;

use crate::budget::Budget;
use crate::cases::{Case, checkers_in};
use crate::judge::{Counterexample, Judge};
use crate::solution::Halt;

pub struct Shrinker<'a> {
    pub judge: &'a Judge<'a>,
    /// For each run.
    pub time_limit: Duration,
    pub budget: Budget<'a>,
    /// The smallest so far, even after an error.
    pub example: &'a mut Counterexample,
}

impl Shrinker<'_> {
    /// Removes cases and checkers for as long as the solution still fails. Says whether it got to
    /// where no single one can go.
    pub fn run(mut self) -> Result<bool, Halt> {
        if let Some(case) = self.example.wrong_case().filter(|_| self.example.cases.len() > 1) {
            self.adopt(&[self.example.cases[case].clone()])?;
        }
        while self.pass()? {}
        Ok(!self.budget.is_spent())
    }

    /// Tries every removal once, and says whether any worked.
    fn pass(&mut self) -> Result<bool, Halt> {
        let mut shrank = self.thin(self.example.cases.len(), |cases| cases)?;
        for case in 0..self.example.cases.len() {
            shrank |= self.thin(self.example.cases[case].len(), |cases| &mut cases[case])?;
        }
        Ok(shrank)
    }

    /// Removes ever shorter runs from one list of the input, but never its last item.
    fn thin<T>(
        &mut self,
        before: usize,
        list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>,
    ) -> Result<bool, Halt> {
        let (mut length, mut run, mut start) = (before, before / 2, 0);
        while run > 0 && !self.budget.is_spent() {
            if start >= length || run >= length {
                (run, start) = (run / 2, 0);
                continue;
            }
            let mut cases = self.example.cases.clone();
            let removed = list(&mut cases).drain(start..length.min(start + run)).count();
            if self.adopt(&cases)? {
                length -= removed;
            } else {
                start += run;
            }
        }
        Ok(length < before)
    }

    /// A failure is never traded for one that says less.
    fn adopt(&mut self, cases: &[Case]) -> Result<bool, Halt> {
        let left = checkers_in(&self.example.cases);
        self.judge.machine.show_step(&format!("shrinking: {left} checkers left"));
        let found = self.judge.try_input(cases, self.time_limit)?;
        let found = found.filter(|found| found.verdict() >= self.example.verdict());
        Ok(found.map(|found| *self.example = found).is_some())
    }
}
