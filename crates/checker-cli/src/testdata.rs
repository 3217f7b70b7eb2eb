//! Test data on disk: finding it, pairing it, reading it and writing it.

mod answer_folders;
mod answers;
mod discover;
mod duplicates;
mod folders;
mod input;
pub mod layouts;
mod location;
mod order;
mod pairing;
mod sniff;
mod write;

pub use answers::{Stored, compare_given, spelling_notice};
pub use discover::{Exclusions, Found, Placement, discover};
pub use duplicates::Duplicates;
pub use input::{Input, content_of, fill, format_error};
pub use order::natural_key;
pub use sniff::Content;
pub use write::{Guard, Permit, Purpose, atomic, is_answer_place, naming_notices, settle_clashes};
