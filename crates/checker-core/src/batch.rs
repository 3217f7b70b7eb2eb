//! Counting the moves of many boards, one board in each bit of a SIMD vector.
//!
//! One closure counts nearly all checkers of a board at once. The few whose absence from their
//! origin matters are queued, and flooded. `docs/algorithm.md` in the repository has the proof.

mod closure;
mod group;
mod hard;
mod queue;
mod sparse;
mod tally;
#[cfg(test)]
mod tests;
mod transpose;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::class::CLASSES;
use crate::{Board, level};
use closure::Closure;
use group::Group;
use queue::Queues;
use tally::Tally;

/// The boards in one vector.
pub(crate) const LANES: usize = 256;

/// With fewer boards than this, most lanes would idle and one board at a time is faster.
const FEWEST_BOARDS: usize = 20;

/// With fewer checkers than this, flooding those that jump twice costs less than a closure.
const FEWEST_TO_CLOSE: usize = 20;

/// Sets each of `counts` to the [`count_moves`](Board::count_moves) of the board at its index.
///
/// Any number of boards is fine; the time a board is least from about a thousand up. An optimised
/// build takes up to 384 KiB of stack.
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
    if boards.len() < FEWEST_BOARDS {
        for (board, count) in boards.iter().zip(counts) {
            *count = board.count_moves();
        }
    } else {
        count_at(level::best(), FEWEST_TO_CLOSE, boards, counts);
    }
}

pub(crate) fn count_at(level: Level, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    dispatch!(level, simd => count(simd, fewest_to_close, boards, counts));
}

#[inline(always)]
fn count<S: Simd>(simd: S, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    let none = u64x4::splat(simd, 0);
    let (mut queues, mut closure, mut empty) = (Queues::new(simd), Closure::new(none), [none; _]);
    let (mut sparse, mut dense, mut unsorted) =
        (Group::EMPTY, Group::EMPTY, boards.iter().enumerate());
    counts.fill(0);
    loop {
        let (mut sparse_len, mut dense_len) = (sparse.len, dense.len);
        while sparse_len < LANES
            && dense_len < LANES
            && let Some((index, &board)) = unsorted.next()
        {
            let is_dense = board.checkers().len() >= fewest_to_close;
            // Without a branch to mispredict, the lane in the wrong group is overwritten.
            sparse.set_lane(sparse_len, index, board);
            dense.set_lane(dense_len, index, board);
            sparse_len += usize::from(!is_dense);
            dense_len += usize::from(is_dense);
        }
        (sparse.len, dense.len) = (sparse_len, dense_len);
        let is_dense = dense.len > sparse.len;
        let group = if is_dense { &mut dense } else { &mut sparse };
        if group.len == 0 {
            return queues.finish(counts);
        }
        group.clear_unused_lanes();
        group.find_empty(simd, &mut empty);
        let (mut tally, mut is_hard) = (Tally::new(none), [none; _]);
        for class in &CLASSES {
            if is_dense {
                closure.close(class, &empty);
                hard::mark(class, &closure, &empty, &mut is_hard);
                closure.count(class, &empty, &is_hard, &mut tally);
            } else {
                sparse::count(class, &empty, &mut is_hard, &mut tally);
            }
        }
        group.add_to(counts, &tally.by_lane());
        queues.push(group, &is_hard, counts);
        group.len = 0;
    }
}
