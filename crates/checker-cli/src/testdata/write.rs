//! Where files are written, and how, so that nothing is lost.

pub mod atomic;
mod clashes;
mod guard;
mod neighbours;

pub use clashes::{is_answer_place, settle_clashes};
pub use guard::{Guard, Permit, Purpose};
pub use neighbours::naming_notices;
