//! Test data on disk: finding it, pairing it, reading it and writing it.

mod answer_paths;
pub mod atomic;
mod discover;
mod input;
mod layout;
mod order;
mod targets;

pub use answer_paths::AnswerPaths;
pub use discover::discover;
pub use input::{Input, STDIN, read_chunks};
pub use targets::plan_targets;
