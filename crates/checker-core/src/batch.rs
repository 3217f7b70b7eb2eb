//! Counting the moves of many boards, one board in each bit of a SIMD vector.
//!
//! `docs/algorithm.md` in the repository walks through the method.

mod order;
mod tally;
mod transpose;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::class::{CLASSES, Class};
use crate::flood::{Flood, Lanes, PerCell};
use crate::{Board, level};
use order::{Order, WINDOW};
use tally::{DIGITS, Tally};
use transpose::transpose;

/// The boards in one vector.
pub(crate) const LANES: usize = 256;

/// With fewer boards than this, most lanes would idle and one board at a time is faster.
const FEWEST_BOARDS: usize = 40;

/// Sets each of `counts` to the [`count_moves`](Board::count_moves) of the board at its index.
///
/// Any number of boards is fine; the time a board is least from a few thousand up. It takes up to
/// 128 KiB of stack.
///
/// ```
/// use checker_core::{Board, Cell, count_moves_batch};
///
/// let boards = [Board::EMPTY, Board::from_iter([Cell::new(9, 4)?, Cell::new(9, 6)?])];
/// let mut counts = [0; 2];
/// count_moves_batch(&boards, &mut counts);
/// assert_eq!(counts, [0, 2]);
/// # Ok::<(), checker_core::CellError>(())
/// ```
///
/// # Panics
///
/// If the two slices differ in length.
pub fn count_moves_batch(boards: &[Board], counts: &mut [u16]) {
    assert_eq!(boards.len(), counts.len(), "one count is needed for each board");
    for (boards, counts) in boards.chunks(WINDOW).zip(counts.chunks_mut(WINDOW)) {
        if boards.len() < FEWEST_BOARDS {
            for (board, count) in boards.iter().zip(counts) {
                *count = board.count_moves();
            }
        } else {
            count_window_at(level::best(), boards, counts);
        }
    }
}

pub(crate) fn count_window_at(level: Level, boards: &[Board], counts: &mut [u16]) {
    dispatch!(level, simd => count_window(simd, boards, counts));
}

#[inline(always)]
fn count_window<S: Simd>(simd: S, boards: &[Board], counts: &mut [u16]) {
    let none = u64x4::splat(simd, 0);
    let mut flood = Flood::new(none);
    let mut order = Order::new();
    counts.fill(0);
    for class in &CLASSES {
        for group in order.by_checkers_in(class.set, boards).chunks(LANES) {
            // Lane `n` is bit `n % 64` of word `n / 64`. Unused lanes hold empty boards.
            let mut halves = [[!none; 64]; 2];
            for (lane, &board) in group.iter().enumerate() {
                let empty = !boards[usize::from(board)].checkers().bits();
                halves[0][lane % 64][lane / 64] = empty as u64;
                halves[1][lane % 64][lane / 64] = (empty >> 64) as u64;
            }
            for half in &mut halves {
                transpose(half);
            }
            let empty = halves.as_flattened().first_chunk().expect("two halves of 64");

            let mut moves = [none; 64];
            moves[..DIGITS].copy_from_slice(&count_class(class, empty, &mut flood, none).digits());
            transpose(&mut moves);
            for (lane, &board) in group.iter().enumerate() {
                counts[usize::from(board)] += moves[lane % 64][lane / 64] as u16;
            }
        }
    }
}

/// In each round, every lane lifts its next checker of the class, wherever that stands.
#[inline(always)]
fn count_class<L: Lanes>(
    class: &Class,
    empty: &PerCell<L>,
    flood: &mut Flood<L>,
    none: L,
) -> Tally<L> {
    let mut tally = Tally::new(none);
    // The cells that have no checker left to lift.
    let mut done = *empty;
    let mut lifted = *empty;
    let mut reach = [none; _];
    loop {
        let mut busy = none;
        for cell in class.cells() {
            let cell = cell.index();
            let origin = !(done[cell] | busy);
            busy = busy | origin;
            done[cell] = done[cell] | origin;
            lifted[cell] = empty[cell] | origin;
            reach[cell] = origin;
        }
        if !busy.any() {
            return tally;
        }
        flood.run(class, &lifted, &mut reach);
        for cells in class.cells().chunks(8) {
            let mut destinations = [none; 8];
            for (destination, cell) in destinations.iter_mut().zip(cells) {
                *destination = reach[cell.index()] & empty[cell.index()];
            }
            tally.add(&destinations);
        }
    }
}
