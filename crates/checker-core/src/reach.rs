//! What every checker of one board reaches, found by two floods.
//!
//! ```text
//! give each cell of a class a lane; in that lane, only the checker on that cell is lifted
//! flood the large class, with its 37 lanes in a word
//! flood one small class on three turns of the board, which covers all three small classes
//! ```

use core::ops::Shl;

use fearless_simd::{prelude::*, u32x4};

use crate::class::{CLASSES, Class};
use crate::lanes::{Lanes, PerCell};
use crate::{Cell, CellSet, flood};

/// Each cell, and where one and two turns of the star take it.
pub(crate) static TURNS: [[Cell; 3]; Cell::COUNT] = {
    let mut turns = [[Cell::FIRST; 3]; _];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        turns[index] = [cell, cell.rotated(), cell.rotated().rotated()];
        index += 1;
    }
    turns
};

/// For each cell, the checkers that reach it or stand on it. A checker's lane is its rank.
pub(crate) struct Reach<S: Simd> {
    pub large: PerCell<u64>,
    /// For the cells of the first small class. Word `k` is about the cell after `k` [`TURNS`].
    pub small: PerCell<u32x4<S>>,
}

impl<S: Simd> Reach<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self { large: [0; _], small: [u32x4::splat(simd, 0); _] }
    }

    pub fn flood(&mut self, checkers: CellSet) {
        self.small[0].apart(
            #[inline(always)]
            || {
                let bytes = checkers.bits().to_le_bytes();
                let mut empty: PerCell<u64> = [0; _];
                for (cell, empty) in empty.iter_mut().enumerate() {
                    // All ones for an empty cell and zero for a checker, without a branch.
                    *empty = u64::from((bytes[cell / 8] >> (cell % 8)) & 1).wrapping_sub(1);
                }
                let none = self.small[0].none();
                let mut turned: PerCell<_> = [none; _];
                for (turned, [a, b, c]) in turned.iter_mut().zip(&TURNS) {
                    let word = |cell: &Cell| empty[cell.index()] as u32;
                    *turned = [word(a), word(b), word(c), u32::MAX].simd_into(none.simd);
                }
                let [large, small, ..] = &CLASSES;
                flood_class(large, &mut empty, 1, &mut self.large);
                flood_class(small, &mut turned, none + 1, &mut self.small);
            },
        );
    }
}

#[inline(always)]
fn flood_class<L: Lanes + Shl<u32, Output = L>>(
    class: &Class,
    empty: &mut PerCell<L>,
    first_lane: L,
    reach: &mut PerCell<L>,
) {
    let mut lane = first_lane;
    for cell in class.cells() {
        reach[cell.index()] = lane & !empty[cell.index()];
        empty[cell.index()] = empty[cell.index()] | lane;
        lane = lane << 1;
    }
    flood::run(class, empty, reach, &mut [lane.none(); _]);
}
