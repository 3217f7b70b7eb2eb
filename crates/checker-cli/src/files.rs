//! Test data on disk: finding it, pairing it, reading it and writing it.

mod answer_paths;
pub mod atomic;
mod discover;
mod input;
mod layout;
mod order;
mod stored;
mod targets;

pub use answer_paths::AnswerPaths;
pub use discover::discover;
pub use input::Input;
pub use stored::compare_stored;
pub use targets::plan_targets;
