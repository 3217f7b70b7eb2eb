//! The boards in the lanes of one vector.
//!
//! Lane `n` is bit `n / 4` of word `n % 4`, so that the lanes' words lie in order in memory.

use fearless_simd::{prelude::*, u64x4};

use super::tally::Tally;
use crate::Board;
use crate::lanes::{LANES, Lanes, PerCell};
use crate::transpose::transpose;

pub(super) struct Group {
    /// Each lane's place in the batch.
    pub indices: [usize; LANES],
    pub len: usize,
}

impl Group {
    pub const EMPTY: Self = Self { indices: [0; _], len: 0 };

    /// Gives each cell the lanes in which it is empty. A lane that is not in use has no checkers.
    #[inline(always)]
    pub fn find_empty<S: Simd>(&self, boards: &[Board], empty: &mut PerCell<u64x4<S>>) {
        empty[0].apart(
            #[inline(always)]
            || {
                let mut words = [[0; LANES]; 2];
                let [low, high] = &mut words;
                for ((&index, low), high) in self.indices[..self.len].iter().zip(low).zip(high) {
                    let bits = boards[index].checkers().bits();
                    (*low, *high) = (bits as u64, (bits >> 64) as u64);
                }
                for (cell, words) in empty.iter_mut().zip(words.as_flattened().as_chunks().0) {
                    *cell = !u64x4::load_array_ref(cell.simd, words);
                }
            },
        );
        transpose(empty);
    }

    /// Adds each lane's moves to the count of its board. A lane that is not in use has none.
    #[inline(always)]
    pub fn add_to<S: Simd>(&self, counts: &mut [u16], tally: &Tally<u64x4<S>>) {
        let moves = tally.by_lane();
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
