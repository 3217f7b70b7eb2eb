//! Choosing the SIMD level.

use fearless_simd::Level;

/// The processor's level if `std` can detect it, and otherwise the one compiled for.
pub(crate) fn best() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}
