//! The destinations of all checkers of one board at once.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::class::CLASSES;
use crate::lanes::PerCell;
use crate::reach::{Reach, TURNS};
use crate::transpose::transpose;
use crate::{Cell, CellSet};

/// Indexed by the origin's [`Cell::index`]. It is empty where there is no checker.
pub(crate) type Destinations = [CellSet; Cell::COUNT];

pub(crate) fn flood_at(level: Level, checkers: CellSet) -> Destinations {
    let mut destinations = [CellSet::EMPTY; _];
    dispatch!(level, simd => flood(simd, checkers, &mut destinations));
    destinations
}

/// ```text
/// flood: for each cell, the ranks of the checkers that reach it
/// put those in one row for each cell, with one word for each class
/// transpose: for each rank and class, the cells that this checker reaches
/// ```
#[inline(always)]
fn flood<S: Simd>(simd: S, checkers: CellSet, destinations: &mut Destinations) {
    let mut reach = Reach::none(simd);
    reach.flood(checkers);
    let [large, small, ..] = &CLASSES;
    let mut rows: PerCell<_> = [u64x4::splat(simd, 0); _];
    for cell in large.cells() {
        rows[cell.index()][LARGE] = reach.large[cell.index()];
    }
    for cell in small.cells() {
        for (turns, turned) in TURNS[cell.index()].iter().enumerate() {
            rows[turned.index()][turns] = reach.small[cell.index()][turns].into();
        }
    }
    transpose(&mut rows);
    let mut enter = |origin: Cell, rank: usize, word: usize| {
        let bits = u128::from(rows[64 + rank][word]) << 64 | u128::from(rows[rank][word]);
        destinations[origin.index()] = CellSet::from_bits(bits).unwrap_or_default().without(origin);
    };
    for (rank, &origin) in large.cells().iter().enumerate() {
        enter(origin, rank, LARGE);
    }
    for (rank, cell) in small.cells().iter().enumerate() {
        for (turns, &origin) in TURNS[cell.index()].iter().enumerate() {
            enter(origin, rank, turns);
        }
    }
}

/// The word of the large class. Those of the small classes come before it.
const LARGE: usize = 3;
