//! Where files are written, and how, so that nothing is lost.

pub mod atomic;
mod destination;
mod neighbours;
mod targets;

pub use destination::{Destination, is_same_file};
pub use neighbours::naming_notices;
pub use targets::{Target, plan_targets};
