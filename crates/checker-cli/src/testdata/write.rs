//! Where files are written, and how, so that nothing is lost.

pub mod atomic;
mod clashes;
mod destination;
mod guard;
mod neighbours;

pub use clashes::settle_clashes;
pub use destination::{Destination, is_same_file};
pub use guard::{Guard, Purpose};
pub use neighbours::naming_notices;
