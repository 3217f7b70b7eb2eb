//! Building someone's solution, and running it as a process.

mod alias;
mod background;
mod capture;
pub mod clock;
mod compiler;
mod compiler_messages;
mod confinement;
mod control;
mod file_size;
mod hidden;
mod input_file;
mod installation;
mod languages;
mod neighbours;
#[cfg(unix)]
mod peak;
mod prepared;
mod program;
mod run;
mod stack;
#[cfg_attr(windows, path = "process/tree_windows.rs")]
mod tree;
mod usage;
mod variables;
mod versions;

pub use compiler::Setting;
pub use compiler_messages::first_error;
pub use confinement::can_confine;
pub use hidden::Hidden;
pub use languages::{LANGUAGES, has_source_name};
pub use prepared::Prepared;
pub use program::{is_on_path, is_program, with_suffix};
pub use tree::pass_on_ctrl_z;
