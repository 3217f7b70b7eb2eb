//! Turning a word for each board into a word for each cell, and back.

use fearless_simd::{Simd, u64x4};

/// Transposes the 64×64 bit matrix in each word of the vectors, by swapping the off-diagonal
/// quarters of ever smaller blocks.
#[inline(always)]
pub(super) fn transpose<S: Simd>(rows: &mut [u64x4<S>; 64]) {
    for half in [32, 16, 8, 4, 2, 1] {
        // Runs of `half` ones and `half` zeros: the low columns of every block.
        let low_columns = u64::MAX / ((1 << half) + 1);
        for block in rows.chunks_exact_mut(2 * half as usize) {
            let (upper, lower) = block.split_at_mut(half as usize);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = ((*upper >> half) ^ *lower) & low_columns;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
    }
}
