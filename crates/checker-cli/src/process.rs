//! Building someone's solution, and running it as a process.

mod capture;
mod compiler;
mod languages;
mod program;
mod run;
mod source;
mod stack;
#[cfg_attr(windows, path = "process/tree_windows.rs")]
mod tree;

pub use program::{Program, with_suffix};
pub use source::Source;
