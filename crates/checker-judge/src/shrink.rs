//! Making an input as small as it can be.

use crate::budget::Budget;
use crate::cases::Case;
use crate::solution::Halt;

/// Removes cases and checkers for as long as the input still `shows` something. The input becomes
/// each smaller one that does. Says whether it got to where no single case or checker can go.
pub fn shrink(
    input: &mut Vec<Case>,
    budget: Budget<'_>,
    shows: impl FnMut(&[Case]) -> Result<bool, Halt>,
) -> Result<bool, Halt> {
    let mut shrinker = Shrinker { input, budget, shows };
    while shrinker.pass()? {}
    Ok(!budget.is_spent())
}

struct Shrinker<'a, F> {
    input: &'a mut Vec<Case>,
    budget: Budget<'a>,
    shows: F,
}

impl<F: FnMut(&[Case]) -> Result<bool, Halt>> Shrinker<'_, F> {
    /// Tries every removal once, and says whether any worked.
    fn pass(&mut self) -> Result<bool, Halt> {
        let mut shrank = self.thin(self.input.len(), |cases| cases)?;
        for case in 0..self.input.len() {
            shrank |= self.thin(self.input[case].len(), |cases| &mut cases[case])?;
        }
        Ok(shrank)
    }

    /// Removes ever shorter runs from one list of the input, but never its last item.
    fn thin<T>(
        &mut self,
        before: usize,
        list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>,
    ) -> Result<bool, Halt> {
        let mut length = before;
        let mut run = before / 2;
        let mut start = 0;
        while run > 0 && !self.budget.is_spent() {
            if start >= length || run >= length {
                run /= 2;
                start = 0;
                continue;
            }
            let mut cases = self.input.clone();
            let removed = list(&mut cases).drain(start..length.min(start + run)).count();
            if (self.shows)(&cases)? {
                *self.input = cases;
                length -= removed;
            } else {
                start += run;
            }
        }
        Ok(length < before)
    }
}
