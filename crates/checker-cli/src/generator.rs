//! Seeded test inputs.
//!
//! The bytes that a seed gives are promised never to change. Any edit below this module that
//! alters a draw, or the order of draws, breaks that promise; add a new shape instead.

mod random;
mod shapes;
mod suite;

pub use random::Random;
pub use shapes::{Shape, random_case, random_cases, usual_checkers};
pub use suite::SUITE;
