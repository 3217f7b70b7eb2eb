//! A counter in every lane, stored as one vector for each binary digit.

use crate::Board;
use crate::lanes::{Lanes, Vector};
use crate::transpose::swap_quarters;

const DIGITS: usize = Board::MAX_MOVES.ilog2() as usize + 1;

#[derive(Clone)]
pub(super) struct Tally<L>([L; DIGITS]);

impl<L: Lanes> Tally<L> {
    #[inline(always)]
    pub fn new(none: L) -> Self {
        Self([none; _])
    }

    /// Counts the set bits of each lane. Adding eight at a time leaves only one carry to ripple.
    #[inline(always)]
    pub fn add(&mut self, bits: &[L; 8]) {
        let [ones, twos, fours, higher @ ..] = &mut self.0;
        let a = add_pair(ones, bits[0], bits[1]);
        let b = add_pair(ones, bits[2], bits[3]);
        let c = add_pair(ones, bits[4], bits[5]);
        let d = add_pair(ones, bits[6], bits[7]);
        let (ab, cd) = (add_pair(twos, a, b), add_pair(twos, c, d));
        let mut carry = add_pair(fours, ab, cd);
        for digit in higher {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    /// Each lane's count, by its bit and its word.
    pub fn by_lane<const WORDS: usize>(&self) -> [[u16; WORDS]; 64]
    where
        L: Vector<WORDS>,
    {
        self.0[0].apart(
            #[inline(always)]
            || {
                let mut rows = [self.0[0].none(); 16];
                rows[..DIGITS].copy_from_slice(&self.0);
                swap_quarters::<L, WORDS, 16, 1>(&mut rows);
                let mut counts = [[0; WORDS]; 64];
                for (quarter, counts) in counts.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                    for (row, counts) in rows.iter().zip(counts) {
                        *counts = row.words().map(|word| (word >> (16 * quarter)) as u16);
                    }
                }
                counts
            },
        )
    }
}

/// A full adder: adds two bits to `digit` and returns the carry.
#[inline(always)]
fn add_pair<L: Lanes>(digit: &mut L, a: L, b: L) -> L {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *digit);
    *digit = *digit ^ odd;
    carry
}
