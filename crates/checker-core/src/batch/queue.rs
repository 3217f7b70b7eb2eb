//! Hard checkers, which wait for a flood of their own until those of a class fill a vector.

use core::mem;

use fearless_simd::{prelude::*, u64x4};

use super::group::Group;
use super::tally::Tally;
use crate::class::CLASSES;
use crate::lanes::{LANES, Lanes, PerCell};
use crate::ranking::MAX_CELLS;
use crate::{Board, flood};

pub(super) struct Queues {
    /// A lane holds the board of one hard checker.
    by_class: [Group; 4],
    /// The lanes whose checker stands on each cell. No two classes share a cell.
    origins: PerCell<[u64; 4]>,
}

impl Queues {
    pub const EMPTY: Self = Self { by_class: [Group::EMPTY; _], origins: [[0; _]; _] };

    /// Queues a group's hard checkers. Their moves are in `counts` after [`Self::finish`].
    #[inline(always)]
    pub fn push<S: Simd>(
        &mut self,
        group: &Group,
        is_hard: &PerCell<u64x4<S>>,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [u64x4<S>],
    ) {
        for (number, class) in CLASSES.iter().enumerate() {
            // Each round takes one checker from every word that has any. A loop over the bits of
            // each word in turn would end at random, and mispredict.
            let (mut words, mut waiting) = ([(0, 0); 4 * MAX_CELLS], 0);
            for cell in class.cells() {
                for (word, bits) in is_hard[cell.index()].to_array().into_iter().enumerate() {
                    words[waiting] = (4 * cell.index() + word, bits);
                    waiting += usize::from(bits != 0);
                }
            }
            let mut len = self.by_class[number].len;
            while waiting != 0 {
                for next in 0..mem::take(&mut waiting) {
                    let (place, bits): (usize, u64) = words[next];
                    let lane = 4 * bits.trailing_zeros() as usize + place % 4;
                    words[waiting] = (place, bits & (bits - 1));
                    waiting += usize::from(bits & (bits - 1) != 0);
                    self.by_class[number].indices[len % LANES] = group.indices[lane % LANES];
                    self.origins[place / 4 % 128][len % 4] |= 1 << (len / 4);
                    len += 1;
                    if len == LANES {
                        self.by_class[number].len = mem::take(&mut len);
                        self.drain(number, boards, counts, memory);
                    }
                }
            }
            self.by_class[number].len = len;
        }
    }

    pub fn finish<S: Simd>(
        &mut self,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [u64x4<S>],
    ) {
        for number in 0..CLASSES.len() {
            if self.by_class[number].len != 0 {
                self.drain(number, boards, counts, memory);
            }
        }
    }

    /// Floods from each checker that waits in the class with this number.
    fn drain<S: Simd>(
        &mut self,
        number: usize,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [u64x4<S>],
    ) {
        let (queue, class, origins) = (&self.by_class[number], &CLASSES[number], &mut self.origins);
        let (empty, memory): (&mut PerCell<_>, _) = memory.split_first_chunk_mut().expect("room");
        let (reach, open): (&mut PerCell<_>, _) = memory.split_first_chunk_mut().expect("room");
        empty[0].apart(
            #[inline(always)]
            || {
                let none = empty[0].none();
                queue.find_empty(boards, empty);
                for cell in class.cells() {
                    reach[cell.index()] = origins[cell.index()].simd_into(none.simd);
                    empty[cell.index()] |= reach[cell.index()];
                }
                flood::run(class, empty, reach, open.first_chunk_mut().expect("room"));
                let mut tally = Tally::new(none);
                for cells in class.cells().chunks(8) {
                    let mut destinations = [none; 8];
                    for (destination, cell) in destinations.iter_mut().zip(cells) {
                        let origin = mem::take(&mut origins[cell.index()]);
                        *destination = reach[cell.index()] & !u64x4::load_array(none.simd, origin);
                    }
                    tally.add(&destinations);
                }
                queue.add_to(counts, &tally);
            },
        );
    }
}
