//! Test data on disk: finding it, pairing it, reading it and writing it.

pub mod atomic;
mod discover;
mod folders;
mod input;
mod leftovers;
mod location;
mod order;
mod output;
mod pairing;
mod stored;
mod targets;
mod walk;

pub use discover::{Found, Need, discover};
pub use input::{Input, content_of, format_error};
pub use output::{Output, is_same_file};
pub use stored::{compare_given, compare_stored, rival_notices};
pub use targets::{extension_notice, plan_targets};
