//! Counting the moves of one board.

use crate::class::CLASSES;
use crate::flood::{Flood, PerCell};
use crate::{CellSet, jump};

/// With fewer checkers than this, following each one costs less than sweeping the whole board.
const FEWEST_TO_FLOOD: usize = 11;

pub(crate) fn count_moves(checkers: CellSet) -> u16 {
    if checkers.len() < FEWEST_TO_FLOOD { follow_each(checkers) } else { flood_all(checkers) }
}

fn follow_each(checkers: CellSet) -> u16 {
    checkers
        .iter()
        .map(|origin| jump::destinations(checkers.without(origin), origin).len() as u16)
        .sum()
}

/// Each cell of a class gets a lane, in which its checker alone is lifted.
fn flood_all(checkers: CellSet) -> u16 {
    let bytes = checkers.bits().to_le_bytes();
    // All ones for an empty cell and zero for a checker, without a branch to mispredict.
    let unlifted: PerCell<u64> =
        core::array::from_fn(|cell| u64::from((bytes[cell / 8] >> (cell % 8)) & 1).wrapping_sub(1));
    let mut flood = Flood::new(0);
    let mut reach: PerCell<u64> = [0; _];
    for class in &CLASSES {
        let mut empty = unlifted;
        for (lane, cell) in class.cells().iter().enumerate() {
            reach[cell.index()] = !empty[cell.index()] & (1 << lane);
            empty[cell.index()] |= 1 << lane;
        }
        flood.run(class, &empty, &mut reach);
    }
    let reached: u32 = reach.iter().map(|origins| origins.count_ones()).sum();
    reached as u16 - checkers.len() as u16
}
