//! The boards in the lanes of one vector.
//!
//! Lane `n` is bit `n / WORDS` of word `n % WORDS`, so that the lanes' words lie in order in memory.

use super::tally::Tally;
use crate::Board;
use crate::lanes::{PerCell, Vector};
use crate::transpose::transpose;

pub(super) struct Group<const WORDS: usize> {
    /// Each lane's place in the batch.
    indices: [[usize; WORDS]; 64],
    pub len: usize,
}

impl<const WORDS: usize> Group<WORDS> {
    pub const EMPTY: Self = Self { indices: [[0; _]; _], len: 0 };

    #[inline(always)]
    pub fn indices(&self) -> &[usize] {
        self.indices.as_flattened()
    }

    #[inline(always)]
    pub fn indices_mut(&mut self) -> &mut [usize] {
        self.indices.as_flattened_mut()
    }

    /// Gives each cell the lanes in which it is empty. A lane that is not in use has no checkers.
    #[inline(always)]
    pub fn find_empty<V: Vector<WORDS>>(&self, boards: &[Board], empty: &mut PerCell<V>) {
        empty[0].apart(
            #[inline(always)]
            || {
                let mut words = [[[0; WORDS]; 64]; 2];
                let [low, high] = &mut words;
                let halves = low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut());
                for (&index, (low, high)) in self.indices()[..self.len].iter().zip(halves) {
                    let bits = boards[index].checkers().bits();
                    (*low, *high) = (bits as u64, (bits >> 64) as u64);
                }
                for (cell, &words) in empty.iter_mut().zip(words.as_flattened()) {
                    *cell = !cell.with_words(words);
                }
            },
        );
        transpose(empty);
    }

    /// Adds each lane's moves to the count of its board. A lane that is not in use has none.
    #[inline(always)]
    pub fn add_to<V: Vector<WORDS>>(&self, counts: &mut [u16], tally: &Tally<V>) {
        let moves = tally.by_lane();
        // Fetching several indices at once keeps each addition from waiting for the one before.
        for (&indices, moves) in
            self.indices().as_chunks::<8>().0.iter().zip(moves.as_flattened().as_chunks::<8>().0)
        {
            for (index, moves) in indices.into_iter().zip(moves) {
                counts[index] += moves;
            }
        }
    }
}
