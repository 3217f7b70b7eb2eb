//! Transposing bit matrices: a word for each lane becomes a vector for each cell, and back.

use crate::lanes::{PerCell, Vector};

/// Transposes each 64×64 bit matrix, in two rounds that each keep eight rows in registers.
pub(crate) fn transpose<V: Vector<WORDS>, const WORDS: usize>(rows: &mut PerCell<V>) {
    rows[0].apart(
        #[inline(always)]
        || {
            for matrix in rows.as_chunks_mut::<64>().0 {
                for first in 0..8 {
                    let mut eight = [matrix[0]; 8];
                    for row in 0..8 {
                        eight[row] = matrix[first + 8 * row];
                    }
                    swap_quarters::<V, WORDS, 8, 8>(&mut eight);
                    for row in 0..8 {
                        matrix[first + 8 * row] = eight[row];
                    }
                }
                for eight in matrix.as_chunks_mut().0 {
                    swap_quarters::<V, WORDS, 8, 1>(eight);
                }
            }
        },
    );
}

/// Transposes the `ROWS`×`ROWS` matrices whose entries are `BITS` bits wide, by swapping the
/// off-diagonal quarters of ever larger blocks.
#[inline(always)]
pub(crate) fn swap_quarters<
    V: Vector<WORDS>,
    const WORDS: usize,
    const ROWS: usize,
    const BITS: u32,
>(
    rows: &mut [V; ROWS],
) {
    for level in 0..ROWS.ilog2() {
        let half = 1 << level;
        let shift = BITS << level;
        // Runs of `shift` ones and `shift` zeros: the low columns of every block.
        let low_columns = rows[0].with_words([u64::MAX / ((1 << shift) + 1); WORDS]);
        for upper in 0..ROWS {
            if upper & half == 0 {
                let difference = ((rows[upper] >> shift) ^ rows[upper + half]) & low_columns;
                rows[upper] = rows[upper] ^ (difference << shift);
                rows[upper + half] = rows[upper + half] ^ difference;
            }
        }
    }
}
