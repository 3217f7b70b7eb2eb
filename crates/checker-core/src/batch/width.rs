//! Each width of the search by name, for our own tests and fuzz targets. It is no promised API.

use fearless_simd::Fallback;

use super::{FEWEST_TO_CLOSE, count_at, count_wide};
use crate::{Board, level};

/// How many boards a batch searches at a time.
#[derive(Clone, Copy, Debug)]
pub enum Width {
    /// At the best SIMD level of the processor.
    Lanes256,
    /// Without AVX-512, plain integers stand in for the vectors, since each further level would be
    /// slow to compile.
    Lanes512,
}

impl Width {
    /// Both widths.
    pub const ALL: [Self; 2] = [Self::Lanes256, Self::Lanes512];

    /// Searches in this width, whatever the processor and the number of boards.
    pub fn count_moves(self, boards: &[Board], counts: &mut [u16]) {
        self.count_moves_with(FEWEST_TO_CLOSE, boards, counts);
    }

    /// The same, but a board gets the closure if it has `fewest_to_close` checkers or more.
    pub fn count_moves_with(self, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
        match (self, level::best()) {
            (Self::Lanes256, level) => count_at(level, fewest_to_close, boards, counts),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Self::Lanes512, fearless_simd::Level::Avx512(simd)) => {
                count_wide(simd, fewest_to_close, boards, counts);
            }
            (Self::Lanes512, _) => count_wide(Fallback::new(), fewest_to_close, boards, counts),
        }
    }
}
