//! What the name of a file or folder says. Letter case never matters.

mod answer;
mod kind;
mod neighbours;
mod words;

pub use answer::*;
pub use kind::*;
pub use neighbours::*;
pub use words::*;
