//! What a board holds, in the terms that a condition can name.

use std::rc::Rc;

use checker_core::{Cell, CellSet, Direction};

use crate::cases::board_of;
use crate::diagnose::probes::{FEW_CHECKERS, ray};

#[derive(Default)]
pub struct Facts {
    pub checkers: CellSet,
    /// Whether a move needs two jumps or more.
    pub has_chain: bool,
    /// A board with many checkers has every kind of attempt, so none is listed for it.
    pub attempts: Vec<Attempt>,
}

/// A jump that a solution has to allow or refuse, from a cell that the mover can reach.
pub struct Attempt {
    pub from: Cell,
    pub pivot: Cell,
    /// `None` off the board.
    pub landing: Option<Cell>,
    /// All cells of the jump that are on the board, with both of its ends.
    pub way: CellSet,
    /// An index into [`Direction::ALL`].
    pub direction: usize,
    /// To the pivot, in cells.
    pub distance: usize,
    /// How far away the other checkers in that direction are.
    pub others: Vec<usize>,
}

pub type JumpTest = Rc<dyn Fn(&Attempt) -> bool>;

impl Facts {
    pub fn of(case: &[Cell]) -> Self {
        let board = board_of(case);
        let mut facts = Self { checkers: board.checkers(), ..Self::default() };
        for &origin in case {
            let destinations = board.destinations(origin);
            facts.has_chain |= destinations != board.jumps(origin);
            if case.len() <= FEW_CHECKERS {
                for from in destinations.with(origin) {
                    facts.add_attempts(origin, from);
                }
            }
        }
        facts
    }

    fn add_attempts(&mut self, origin: Cell, from: Cell) {
        let pivots = self.checkers.without(origin);
        for direction in 0..Direction::ALL.len() {
            let line: Vec<Cell> = ray(from, Direction::ALL[direction]).collect();
            let taken: Vec<usize> =
                (1..=line.len()).filter(|&away| pivots.contains(line[away - 1])).collect();
            for &distance in &taken {
                let landing = line.get(2 * distance - 1).copied();
                // Every first jump has a jump back, which would hide the first one's direction.
                if landing == Some(origin) {
                    continue;
                }
                self.attempts.push(Attempt {
                    from,
                    pivot: line[distance - 1],
                    landing,
                    way: CellSet::from_iter(line.iter().copied().take(2 * distance)).with(from),
                    direction,
                    distance,
                    others: taken.iter().copied().filter(|&away| away != distance).collect(),
                });
            }
        }
    }
}
