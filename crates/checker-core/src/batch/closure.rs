//! Which cells of a class reach which, with no checker lifted: Gaussian elimination over AND and OR.

use super::tally::Tally;
use crate::class::{Class, Line, unrolled};
use crate::flood::each_jump;
use crate::lanes::{Lanes, PerCell};
use crate::ranking::{MAX_CELLS, Ranks};

/// Rows are worked on in blocks, and may be overrun up to the end of one.
const COLUMNS: usize = MAX_CELLS.next_multiple_of(8);

/// Rows and columns are ranks.
pub(super) type Matrix<L> = [[L; COLUMNS]; MAX_CELLS];

pub(super) struct Closure<'a, L> {
    /// An entry holds the lanes in which jumps lead from one cell to the other over empty cells,
    /// whatever stands on the two themselves. The diagonal means nothing.
    pub joined: &'a mut Matrix<L>,
}

impl<'a, L: Lanes> Closure<'a, L> {
    /// ```text
    /// joined[i][j] = the jump between i and j is clear
    /// for i from the highest rank down, and k above i:  row i |= joined[k][i] & empty[k] & row k
    /// for i from the lowest rank up, and k below i:     row i |= joined[i][k] & empty[k] & row k
    /// ```
    ///
    /// Until a row is finished, only its entries below its own rank mean anything.
    pub fn new(class: &Class, empty: &PerCell<L>, joined: &'a mut Matrix<L>) -> Self {
        empty[0].apart(
            #[inline(always)]
            || {
                let none = empty[0].none();
                let cells = class.cells();
                let mut holes = [none; MAX_CELLS];
                for (rank, cell) in cells.iter().enumerate() {
                    holes[rank] = empty[cell.index()];
                    joined[rank][..rank].fill(none);
                }
                for line in class.lines() {
                    unrolled!(enter_jumps(line, empty, joined));
                }
                let mut closure = Self { joined };
                // Each row gains the paths whose inner cells all rank higher.
                for rank in (1..cells.len()).rev() {
                    closure.merge_rows::<true>(rank, class.ranking.higher[rank], &holes);
                }
                // Any other path goes on from its first cell of a lower rank, whose row is finished.
                for rank in 1..cells.len() {
                    closure.merge_rows::<false>(rank, class.ranking.lower[rank], &holes);
                }
                closure
            },
        )
    }

    /// ORs the rows of `sources` into the row of `rank`, each in the lanes where its cell is
    /// empty and joined to that of `rank`.
    #[inline(always)]
    fn merge_rows<const HIGHER: bool>(
        &mut self,
        rank: usize,
        sources: Ranks,
        holes: &[L; MAX_CELLS],
    ) {
        let mut start = 0;
        while start < rank {
            start += match rank - start {
                1..=2 => self.merge_block::<HIGHER, 2>(rank, start, sources, holes),
                3..=4 => self.merge_block::<HIGHER, 4>(rank, start, sources, holes),
                5..=6 => self.merge_block::<HIGHER, 6>(rank, start, sources, holes),
                7..=8 => self.merge_block::<HIGHER, 8>(rank, start, sources, holes),
                9..=10 => self.merge_block::<HIGHER, 10>(rank, start, sources, holes),
                _ => self.merge_block::<HIGHER, 12>(rank, start, sources, holes),
            };
        }
    }

    /// The block stays in registers. Returns its width.
    #[inline(always)]
    fn merge_block<const HIGHER: bool, const WIDTH: usize>(
        &mut self,
        rank: usize,
        start: usize,
        sources: Ranks,
        holes: &[L; MAX_CELLS],
    ) -> usize {
        let mut block: [L; WIDTH] =
            *self.joined[rank][start..].first_chunk().expect("a padded row");
        for source in sources {
            let link = if HIGHER { self.joined[source][rank] } else { self.joined[rank][source] };
            let lanes = link & holes[source];
            let row = &self.joined[source][start..][..WIDTH];
            for column in 0..WIDTH {
                block[column] = block[column] | (lanes & row[column]);
            }
        }
        self.joined[rank][start..][..WIDTH].copy_from_slice(&block);
        if !HIGHER {
            // The row is finished. A block overruns it by one entry at most, which is on the diagonal.
            for (row, entry) in self.joined[start..][..WIDTH].iter_mut().zip(block) {
                row[rank] = entry;
            }
        }
        WIDTH
    }

    /// Adds the pairs of a checker that is not hard and an empty cell that it is joined to.
    pub fn count(
        &self,
        class: &Class,
        empty: &PerCell<L>,
        is_hard: &PerCell<L>,
        tally: &mut Tally<L>,
    ) {
        empty[0].apart(
            #[inline(always)]
            || {
                let none = empty[0].none();
                let mut sum = tally.clone();
                // Filled rank by rank, so that each pair counts once.
                let mut holes = [none; COLUMNS];
                let mut movers = [none; COLUMNS];
                for (rank, (cell, row)) in class.cells().iter().zip(&*self.joined).enumerate() {
                    let hole = empty[cell.index()];
                    let mover = !(empty[cell.index()] | is_hard[cell.index()]);
                    for block in 0..rank.div_ceil(8) {
                        let mut moves = [none; 8];
                        for (moves, other) in moves.iter_mut().zip(8 * block..) {
                            *moves = row[other] & ((mover & holes[other]) | (hole & movers[other]));
                        }
                        sum.add(&moves);
                    }
                    (holes[rank], movers[rank]) = (hole, mover);
                }
                *tally = sum;
            },
        );
    }
}

#[inline(always)]
fn enter_jumps<L: Lanes, const STOPS: usize>(
    line: &Line,
    empty: &PerCell<L>,
    joined: &mut Matrix<L>,
) {
    each_jump::<L, STOPS>(
        &line.gather::<L, STOPS>(empty),
        #[inline(always)]
        |near, far, clear| {
            let (one, other) = (line.rank(2 * near), line.rank(2 * far));
            joined[one.max(other)][one.min(other)] = clear;
        },
    );
}
