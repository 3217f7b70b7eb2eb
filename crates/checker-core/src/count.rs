//! Counting the moves of one board.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::class::CLASSES;
use crate::reach::Reach;
use crate::{CellSet, jump, level};

/// With fewer checkers than this, following each one costs less than flooding the whole board.
const FEWEST_TO_FLOOD: usize = 9;

pub(crate) fn count_moves(checkers: CellSet) -> u16 {
    if checkers.len() < FEWEST_TO_FLOOD {
        follow_each(checkers)
    } else {
        flood_all_at(level::best(), checkers)
    }
}

pub(crate) fn follow_each(checkers: CellSet) -> u16 {
    checkers
        .iter()
        .map(|origin| jump::destinations(checkers.without(origin), origin).len() as u16)
        .sum()
}

pub(crate) fn flood_all_at(level: Level, checkers: CellSet) -> u16 {
    dispatch!(level, simd => flood_all(simd, checkers))
}

#[inline(always)]
fn flood_all<S: Simd>(simd: S, checkers: CellSet) -> u16 {
    let mut reach = Reach::none(simd);
    reach.flood(checkers);
    let [large, small, ..] = &CLASSES;
    let mut reached = 0;
    for cell in large.cells() {
        reached += reach.large[cell.index()].count_ones();
    }
    for cell in small.cells() {
        reached += reach.small[cell.index()].iter().map(|word| word.count_ones()).sum::<u32>();
    }
    // Each checker also reaches its own origin.
    reached as u16 - checkers.len() as u16
}
