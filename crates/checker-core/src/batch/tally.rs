//! A counter in every lane, stored as one vector for each binary digit.

use crate::flood::Lanes;

/// A class gives at most 18·19 moves, which is below 2⁹.
pub(super) const DIGITS: usize = 9;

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

    /// The digits, lowest first.
    #[inline(always)]
    pub fn digits(self) -> [L; DIGITS] {
        self.0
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
