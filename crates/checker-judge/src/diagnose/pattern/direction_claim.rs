//! Whether the boards tell the directions of a condition apart.
//!
//! Two checkers can often jump over each other. If that board is wrong, either jump may be at
//! fault. So only a board that has one of the jumps alone is evidence about its direction.

use checker_core::Direction;

use super::facts::{Attempt, Facts, JumpTest};
use crate::fault_model::AXES;

/// A condition names some directions, and so it clears the others.
pub struct DirectionClaim {
    /// A bit for each direction.
    pub named: u16,
    /// The kind of jump that the condition is about, such as a possible one.
    pub outcome: JumpTest,
    /// What else the condition says about that jump.
    pub others: Vec<JumpTest>,
}

impl DirectionClaim {
    pub fn is_shown(&self, wrong: &[Facts], right: &[Facts]) -> bool {
        (0..Direction::ALL.len()).map(|index| 1 << index).all(|direction| {
            if self.named & direction != 0 {
                // If both ways along a line are named, we need not know which of them is at fault.
                let axis = AXES.into_iter().find(|axis| axis & direction != 0).unwrap_or(direction);
                wrong.iter().any(|board| self.has_alone(board, direction, axis & self.named))
            } else {
                let is_suspect = wrong.iter().any(|board| self.has(board, direction));
                !is_suspect || right.iter().any(|board| self.has_alone(board, direction, direction))
            }
        })
    }

    /// Whether the `board` has a jump in this `direction` that fits the rest of the condition.
    fn has(&self, board: &Facts, direction: u16) -> bool {
        let fits = |jump: &Attempt| self.others.iter().all(|test| test(jump));
        self.jumps(board).any(|jump| goes(jump, direction) && fits(jump))
    }

    /// The same, if all its jumps of that kind go in the `allowed` directions.
    fn has_alone(&self, board: &Facts, direction: u16, allowed: u16) -> bool {
        self.has(board, direction) && self.jumps(board).all(|jump| goes(jump, allowed))
    }

    fn jumps<'a>(&'a self, board: &'a Facts) -> impl Iterator<Item = &'a Attempt> {
        board.attempts.iter().filter(|jump| (self.outcome)(jump))
    }
}

fn goes(jump: &Attempt, directions: u16) -> bool {
    directions & (1 << jump.direction) != 0
}
