//! Words and vectors used as rows of booleans. Each bit is a *lane*, and holds one search.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{prelude::*, u32x4, u64x4, u64x8};

/// Indexed by [`Cell::index`](crate::Cell::index).
pub(crate) type PerCell<L> = [L; 128];

pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    fn any(self) -> bool;

    /// The value with no lane set.
    fn none(self) -> Self;

    /// Runs `work` as a function of its own, with this type's SIMD instructions.
    ///
    /// SIMD code must be inlined into a function that may use those instructions. But one huge
    /// function is slow to compile, and needs the stack of all its parts at once.
    fn apart<R>(self, work: impl FnOnce() -> R) -> R;
}

impl Lanes for u64 {
    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }

    #[inline(always)]
    fn none(self) -> Self {
        0
    }

    #[inline(always)]
    fn apart<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

macro_rules! vector_lanes {
    ($($vector:ident),*) => {$(
        impl<S: Simd> Lanes for $vector<S> {
            #[inline(always)]
            fn any(self) -> bool {
                self.simd_eq(0).any_false()
            }

            #[inline(always)]
            fn none(self) -> Self {
                Self::splat(self.simd, 0)
            }

            #[inline(always)]
            fn apart<R>(self, work: impl FnOnce() -> R) -> R {
                call(self.simd, work)
            }
        }
    )*};
}

vector_lanes!(u32x4, u64x4, u64x8);

/// A vector of this many words, with 64 lanes in each. A shift moves the bits of each word.
pub(crate) trait Vector<const WORDS: usize>:
    Lanes + Shl<u32, Output = Self> + Shr<u32, Output = Self>
{
    fn words(self) -> [u64; WORDS];

    /// Another vector of this type.
    fn with_words(self, words: [u64; WORDS]) -> Self;
}

macro_rules! vector_of_words {
    ($($vector:ident: $words:literal),*) => {$(
        impl<S: Simd> Vector<$words> for $vector<S> {
            #[inline(always)]
            fn words(self) -> [u64; $words] {
                self.to_array()
            }

            #[inline(always)]
            fn with_words(self, words: [u64; $words]) -> Self {
                Self::load_array(self.simd, words)
            }
        }
    )*};
}

vector_of_words!(u64x4: 4, u64x8: 8);

#[inline(never)]
fn call<S: Simd, R>(simd: S, work: impl FnOnce() -> R) -> R {
    simd.vectorize(work)
}
