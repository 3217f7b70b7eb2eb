//! Where files are written, and how, so that nothing is lost.

pub mod atomic;
mod destination;
mod targets;

pub use destination::{Destination, is_same_file};
pub use targets::{extension_notice, plan_targets};
