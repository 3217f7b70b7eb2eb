//! The boards in the lanes of one vector.
//!
//! Lane `n` is bit `n / 4` of word `n % 4`, so that the lanes' words lie in order in memory.

use fearless_simd::{prelude::*, u64x4};

use super::LANES;
use super::transpose::transpose;
use crate::Board;
use crate::flood::PerCell;

pub(super) struct Group {
    /// Each lane's place in the batch.
    pub indices: [usize; LANES],
    /// The low and the high word of each lane's checkers.
    checkers: [[u64; LANES]; 2],
    pub len: usize,
}

impl Group {
    pub const EMPTY: Self = Self { indices: [0; _], checkers: [[0; _]; _], len: 0 };

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, index: usize, board: Board) {
        let bits = board.checkers().bits();
        self.indices[lane] = index;
        [self.checkers[0][lane], self.checkers[1][lane]] = [bits as u64, (bits >> 64) as u64];
    }

    #[inline(always)]
    pub fn copy_lane(&mut self, lane: usize, other: &Self, from: usize) {
        self.indices[lane] = other.indices[from];
        [self.checkers[0][lane], self.checkers[1][lane]] =
            [other.checkers[0][from], other.checkers[1][from]];
    }

    /// Takes the checkers off the lanes that are not in use, which then have no moves.
    #[inline(always)]
    pub fn clear_unused_lanes(&mut self) {
        for words in &mut self.checkers {
            words[self.len..].fill(0);
        }
    }

    /// Gives each cell the lanes in which it is empty.
    #[inline(always)]
    pub fn find_empty<S: Simd>(&self, simd: S, empty: &mut PerCell<u64x4<S>>) {
        for (cell, words) in empty.iter_mut().zip(self.checkers.as_flattened().as_chunks().0) {
            *cell = !u64x4::load_array_ref(simd, words);
        }
        transpose(empty);
    }

    /// Adds each lane's moves to the count of its board.
    #[inline(always)]
    pub fn add_to(&self, counts: &mut [u16], moves: &[u16; LANES]) {
        // Fetching several indices at once keeps each addition from waiting for the one before.
        for (&indices, moves) in
            self.indices.as_chunks::<8>().0.iter().zip(moves.as_chunks::<8>().0)
        {
            for (index, moves) in indices.into_iter().zip(moves) {
                counts[index] += moves;
            }
        }
    }
}
