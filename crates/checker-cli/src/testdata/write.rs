//! Where files are written, and how, so that nothing is lost.

mod backup;
mod batch;
mod clashes;
mod guard;
mod system;

pub use backup::back_up;
pub use batch::{Batch, write_all};
pub use clashes::{is_answer_place, settle_clashes};
pub use guard::{Guard, PICTURE_MARK, Permit, Purpose};
