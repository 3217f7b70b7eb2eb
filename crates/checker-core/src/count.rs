//! Counting the moves of one board.

use core::ops::Shl;

use fearless_simd::{Level, dispatch, prelude::*, u32x4};

use crate::class::{CLASSES, Class};
use crate::flood::{self, Lanes, PerCell};
use crate::{Cell, CellSet, jump, level};

/// With fewer checkers than this, following each one costs less than sweeping the whole board.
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

/// Each cell, and where one and two turns of the star take it.
static TURNS: [[Cell; 3]; Cell::COUNT] = {
    let mut turns = [[Cell::FIRST; 3]; _];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        turns[index] = [cell, cell.rotated(), cell.rotated().rotated()];
        index += 1;
    }
    turns
};

/// The three small classes are one shape turned, so one flood does them all: each word of its
/// vector holds another turn of the board.
#[inline(always)]
fn flood_all<S: Simd>(simd: S, checkers: CellSet) -> u16 {
    let bytes = checkers.bits().to_le_bytes();
    let mut empty: PerCell<u64> = [0; _];
    for (cell, empty) in empty.iter_mut().enumerate() {
        // All ones for an empty cell and zero for a checker, without a branch to mispredict.
        *empty = u64::from((bytes[cell / 8] >> (cell % 8)) & 1).wrapping_sub(1);
    }
    let none = u32x4::splat(simd, 0);
    let mut turned: PerCell<_> = [none; _];
    for (turned, [a, b, c]) in turned.iter_mut().zip(&TURNS) {
        let words =
            [empty[a.index()] as u32, empty[b.index()] as u32, empty[c.index()] as u32, u32::MAX];
        *turned = words.simd_into(simd);
    }
    let [large, small, ..] = &CLASSES;
    let in_large = flood_class(large, &mut empty, 1, u64::count_ones);
    let in_small = flood_class(small, &mut turned, none + 1, |lanes| {
        lanes.iter().map(|word| word.count_ones()).sum()
    });
    (in_large + in_small) as u16 - checkers.len() as u16
}

/// Gives each cell of the class a lane, in which its checker alone is lifted. Counts the cells
/// reached, origins included.
#[inline(always)]
fn flood_class<L: Lanes + Shl<u32, Output = L>>(
    class: &Class,
    empty: &mut PerCell<L>,
    first_lane: L,
    count: impl Fn(L) -> u32,
) -> u32 {
    let none = first_lane & !first_lane;
    let mut reach = [none; _];
    let mut lane = first_lane;
    for cell in class.cells() {
        reach[cell.index()] = lane & !empty[cell.index()];
        empty[cell.index()] = empty[cell.index()] | lane;
        lane = lane << 1;
    }
    flood::run(class, empty, &mut reach, &mut [none; _]);
    let mut reached = 0;
    for cell in class.cells() {
        reached += count(reach[cell.index()]);
    }
    reached
}
