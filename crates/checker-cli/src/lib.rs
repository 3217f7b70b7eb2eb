//! The inside of the `checker` command. It is a library only so that the man pages can be built
//! from it, and is no promised API.

// Each module uses only those below it.

mod cli;

mod output;

mod process;

mod solve;

mod file_tree;

mod testdata;

mod interrupt;

mod notice;

mod error;

mod text;

#[doc(hidden)]
pub use cli::{definition, run};
