//! Hard checkers, which wait for a flood of their own until those of a class fill a vector.

use core::mem;

use fearless_simd::{prelude::*, u64x4};

use super::tally::Tally;
use super::{Group, LANES};
use crate::class::CLASSES;
use crate::flood::{self, PerCell, Scratch};

pub(super) struct Queues<S: Simd> {
    simd: S,
    by_class: [Group; 4],
    /// The lanes that start on each cell. No two classes share one.
    origins: PerCell<[u64; 4]>,
    empty: PerCell<u64x4<S>>,
    reach: PerCell<u64x4<S>>,
    scratch: Scratch<u64x4<S>>,
}

impl<S: Simd> Queues<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = u64x4::splat(simd, 0);
        Self {
            simd,
            by_class: [Group::EMPTY; _],
            origins: [[0; _]; _],
            empty: [none; _],
            reach: [none; _],
            scratch: [none; _],
        }
    }

    /// Has the moves of a group's hard checkers added to `counts`, by [`finish`](Self::finish) at the latest.
    #[inline(always)]
    pub fn push(&mut self, group: &Group, is_hard: &PerCell<u64x4<S>>, counts: &mut [u16]) {
        for (number, class) in CLASSES.iter().enumerate() {
            let mut len = self.by_class[number].len;
            for cell in class.cells() {
                // One loop over two words at a time has half as many exits to mispredict.
                let words = is_hard[cell.index()].to_array();
                for pair in [0, 2] {
                    let mut bits = u128::from(words[pair + 1]) << 64 | u128::from(words[pair]);
                    while bits != 0 {
                        let bit = bits.trailing_zeros() as usize;
                        let lane = 4 * (bit % 64) + pair + bit / 64;
                        bits &= bits - 1;
                        self.by_class[number].copy_lane(len % LANES, group, lane % LANES);
                        self.origins[cell.index()][len % 4] |= 1 << (len / 4);
                        len += 1;
                        if len == LANES {
                            self.drain(number, counts);
                            len = 0;
                        }
                    }
                }
            }
            self.by_class[number].len = len;
        }
    }

    #[inline(always)]
    pub fn finish(&mut self, counts: &mut [u16]) {
        for number in 0..CLASSES.len() {
            if self.by_class[number].len != 0 {
                self.drain(number, counts);
            }
        }
    }

    /// One copy of the flood serves both callers.
    #[inline(never)]
    fn drain(&mut self, number: usize, counts: &mut [u16]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.flood(number, counts),
        );
    }

    /// A lane that is not in use has no origin, and so adds nothing.
    #[inline(always)]
    fn flood(&mut self, number: usize, counts: &mut [u16]) {
        let Self { simd, by_class, origins, empty, reach, scratch } = self;
        let (queue, class, none) = (&by_class[number], &CLASSES[number], u64x4::splat(*simd, 0));
        queue.find_empty(*simd, empty);
        for cell in class.cells() {
            reach[cell.index()] = origins[cell.index()].simd_into(*simd);
            empty[cell.index()] |= reach[cell.index()];
        }
        flood::run(class, empty, reach, scratch);
        let mut tally = Tally::new(none);
        for cells in class.cells().chunks(8) {
            let mut destinations = [none; 8];
            for (destination, cell) in destinations.iter_mut().zip(cells) {
                let origin = u64x4::load_array(*simd, mem::take(&mut origins[cell.index()]));
                *destination = reach[cell.index()] & !origin;
            }
            tally.add(&destinations);
        }
        queue.add_to(counts, &tally.by_lane());
    }
}
