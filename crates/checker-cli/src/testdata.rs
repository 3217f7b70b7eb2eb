//! Test data on disk: finding it, pairing it, reading it and writing it.

mod answers;
mod discover;
mod folders;
mod input;
pub mod layouts;
mod location;
mod order;
mod pairing;
pub mod sniff;
mod write;

pub use answers::{compare_given, compare_stored, rival_notices, spelling_notice};
pub use discover::{Found, Need, discover};
pub use input::{Input, content_of, format_error};
pub use write::{Destination, atomic, extension_notice, is_same_file, plan_targets};
