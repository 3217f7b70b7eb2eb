//! Building someone's solution, and running it as a process.

mod capture;
pub mod clock;
mod compiler;
mod languages;
mod prepared;
mod program;
mod run;
mod stack;
#[cfg_attr(windows, path = "process/tree_windows.rs")]
mod tree;

pub use compiler::is_error_line;
pub use languages::{LANGUAGES, has_source_name};
pub use prepared::Prepared;
pub use program::with_suffix;
