//! Seeded test inputs.
//!
//! The bytes that a seed gives are promised never to change. Any edit below this module that
//! alters a draw, or the order of draws, breaks that promise; add a new shape instead.

mod random;
mod shapes;
mod stress_inputs;
mod suite;

pub use random::Random;
pub use shapes::{Shape, image, random_case, random_cases, usual_checkers};
pub use stress_inputs::{OPENING, stress_input};
pub use suite::SUITE;
