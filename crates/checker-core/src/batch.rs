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
#[cfg(feature = "_testing")]
pub(crate) mod width;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::class::CLASSES;
use crate::lanes::{Lanes, PerCell, Vector};
use crate::{Board, level};
use closure::{Closure, Matrix};
use group::Group;
use queue::Queues;
use tally::Tally;

/// With fewer boards than this, most lanes would idle and one board at a time is faster.
const FEWEST_BOARDS: usize = 20;

/// With fewer checkers than this, flooding those that jump twice costs less than a closure.
const FEWEST_TO_CLOSE: usize = 20;

/// Sets each of `counts` to the [`count_moves`](Board::count_moves) of the board at its index.
///
/// Any number of boards is fine; the time for each board is lowest from about a thousand up.
///
/// A thread with 128 KiB of stack is enough in an optimised build, which is `opt-level` 1 or more.
/// At `opt-level` 0 on x86-64, it needs about 240 KiB with AVX2, 360 KiB with AVX-512, and 305 KiB
/// without the feature `std`.
///
/// With the feature `std`, AVX-512 and at least 1,024 boards, it allocates 93 KiB while it runs.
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
        return;
    }
    let level = level::best();
    #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
    {
        /// With fewer boards than this, too many of 512 lanes would idle.
        const FEWEST_FOR_512_LANES: usize = 1024;
        if let Some(simd) = level.as_avx512().filter(|_| boards.len() >= FEWEST_FOR_512_LANES) {
            return count_wide(simd, FEWEST_TO_CLOSE, boards, counts);
        }
    }
    count_at(level, FEWEST_TO_CLOSE, boards, counts);
}

/// Searches in 256 lanes.
pub(crate) fn count_at(level: Level, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    // `apart` keeps this level's memory out of the frame that all levels share.
    dispatch!(level, simd => {
        let none = u64x4::splat(simd, 0);
        none.apart(#[inline(always)] || count(&mut [[none; _]; _], fewest_to_close, boards, counts));
    });
}

/// Searches in 512 lanes. Their matrix would not fit the stack that we promise.
#[cfg(feature = "std")]
#[allow(dead_code, reason = "only tests use it on a processor that is not x86")]
fn count_wide<S: Simd>(simd: S, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    let none = fearless_simd::u64x8::splat(simd, 0);
    none.apart(
        #[inline(always)]
        || {
            let mut memory = std::vec![[none; _]; crate::ranking::MAX_CELLS];
            count(memory.first_chunk_mut().expect("room"), fewest_to_close, boards, counts);
        },
    );
}

/// ```text
/// deal the boards into a sparse and a dense group, until one is full
/// for that group: count the moves of the easy checkers, and queue the hard ones
/// ```
///
/// The closure needs the most `memory`, so the other searches borrow it in turn.
#[inline(always)]
fn count<V: Vector<WORDS>, const WORDS: usize>(
    memory: &mut Matrix<V>,
    fewest_to_close: usize,
    boards: &[Board],
    counts: &mut [u16],
) {
    let none = memory[0][0].none();
    let mut queues = Queues::EMPTY;
    let mut empty = [none; _];
    let mut sparse = Group::EMPTY;
    let mut dense = Group::EMPTY;
    let mut undealt = boards.iter().enumerate();
    counts.fill(0);
    loop {
        let mut sparse_len = sparse.len;
        let mut dense_len = dense.len;
        while sparse_len < 64 * WORDS
            && dense_len < 64 * WORDS
            && let Some((index, board)) = undealt.next()
        {
            let is_dense = board.checkers().len() >= fewest_to_close;
            // Without a branch to mispredict, the lane in the wrong group is overwritten.
            sparse.indices_mut()[sparse_len] = index;
            dense.indices_mut()[dense_len] = index;
            sparse_len += usize::from(!is_dense);
            dense_len += usize::from(is_dense);
        }
        sparse.len = sparse_len;
        dense.len = dense_len;
        let is_dense = dense.len > sparse.len;
        let group = if is_dense { &mut dense } else { &mut sparse };
        if group.len == 0 {
            return queues.finish(boards, counts, memory.as_flattened_mut());
        }
        group.find_empty(boards, &mut empty);
        let mut tally = Tally::new(none);
        let mut is_hard: PerCell<_> = [none; _];
        for class in &CLASSES {
            if is_dense {
                let closure = Closure::new(class, &empty, memory);
                hard::mark(class, &closure, &empty, &mut is_hard);
                closure.count(class, &empty, &is_hard, &mut tally);
            } else {
                sparse::count(class, &empty, &mut is_hard, &mut tally, memory.as_flattened_mut());
            }
        }
        group.add_to(counts, &tally);
        queues.push(group, &is_hard, boards, counts, memory.as_flattened_mut());
        group.len = 0;
    }
}
