//! Hard checkers, which wait for a flood of their own until those of a class fill a vector.

use core::mem;

use super::group::Group;
use super::tally::Tally;
use crate::class::CLASSES;
use crate::lanes::{PerCell, Vector};
use crate::ranking::MAX_CELLS;
use crate::{Board, flood};

pub(super) struct Queues<const WORDS: usize> {
    /// A lane holds the board of one hard checker.
    by_class: [Group<WORDS>; 4],
    /// The lanes whose checker stands on each cell. No two classes share a cell.
    origins: PerCell<[u64; WORDS]>,
}

impl<const WORDS: usize> Queues<WORDS> {
    pub const EMPTY: Self = Self { by_class: [Group::EMPTY; _], origins: [[0; _]; _] };

    /// Queues a group's hard checkers. Their moves are in `counts` after [`Self::finish`].
    #[inline(always)]
    pub fn push<V: Vector<WORDS>>(
        &mut self,
        group: &Group<WORDS>,
        is_hard: &PerCell<V>,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [V],
    ) {
        let lanes = 64 * WORDS;
        for (number, class) in CLASSES.iter().enumerate() {
            // Each round takes one checker from every word that has any. A loop over the bits of
            // each word in turn would end at random, and mispredict.
            let mut words = [[(0, 0); WORDS]; MAX_CELLS];
            let words = words.as_flattened_mut();
            let mut waiting = 0;
            for cell in class.cells() {
                for (word, bits) in is_hard[cell.index()].words().into_iter().enumerate() {
                    words[waiting] = (WORDS * cell.index() + word, bits);
                    waiting += usize::from(bits != 0);
                }
            }
            let mut len = self.by_class[number].len;
            while waiting != 0 {
                for next in 0..mem::take(&mut waiting) {
                    let (place, bits): (usize, u64) = words[next];
                    let lane = WORDS * bits.trailing_zeros() as usize + place % WORDS;
                    words[waiting] = (place, bits & (bits - 1));
                    waiting += usize::from(bits & (bits - 1) != 0);
                    self.by_class[number].indices_mut()[len % lanes] =
                        group.indices()[lane % lanes];
                    self.origins[place / WORDS % 128][len % WORDS] |= 1 << (len / WORDS);
                    len += 1;
                    if len == lanes {
                        self.by_class[number].len = mem::take(&mut len);
                        self.drain(number, boards, counts, memory);
                    }
                }
            }
            self.by_class[number].len = len;
        }
    }

    pub fn finish<V: Vector<WORDS>>(
        &mut self,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [V],
    ) {
        for number in 0..CLASSES.len() {
            if self.by_class[number].len != 0 {
                self.drain(number, boards, counts, memory);
            }
        }
    }

    /// Floods from each checker that waits in the class with this number.
    fn drain<V: Vector<WORDS>>(
        &mut self,
        number: usize,
        boards: &[Board],
        counts: &mut [u16],
        memory: &mut [V],
    ) {
        let queue = &self.by_class[number];
        let class = &CLASSES[number];
        let origins = &mut self.origins;
        let (empty, memory): (&mut PerCell<_>, _) = memory.split_first_chunk_mut().expect("room");
        let (reach, open): (&mut PerCell<_>, _) = memory.split_first_chunk_mut().expect("room");
        empty[0].apart(
            #[inline(always)]
            || {
                let none = empty[0].none();
                queue.find_empty(boards, empty);
                for cell in class.cells() {
                    reach[cell.index()] = none.with_words(origins[cell.index()]);
                    empty[cell.index()] = empty[cell.index()] | reach[cell.index()];
                }
                flood::run(class, empty, reach, open.first_chunk_mut().expect("room"));
                let mut tally = Tally::new(none);
                for cells in class.cells().chunks(8) {
                    let mut destinations = [none; 8];
                    for (destination, cell) in destinations.iter_mut().zip(cells) {
                        let origin = mem::replace(&mut origins[cell.index()], [0; WORDS]);
                        *destination = reach[cell.index()] & !none.with_words(origin);
                    }
                    tally.add(&destinations);
                }
                queue.add_to(counts, &tally);
            },
        );
    }
}
