//! How many cases an input may have.

/// The most cases that a contest input has.
pub const CONTEST_CASES: u32 = 100;

/// The most cases that the readers accept.
pub const MAX_CASES: u32 = 100_000_000;
