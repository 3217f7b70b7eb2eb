//! Test data on disk: finding it, reading it and writing it.
//!
//! [`discover`] finds tests in four stages. [`list`] reads the folders. [`name`] says what one name
//! may mean. [`pair`] gives each input its answer files, and [`place`] says where a new one goes.
//! Only the first stage lists folders. The last two may look inside a file whose name leaves a doubt.

mod answers;
mod discover;
mod duplicates;
mod input;
mod list;
mod listing;
mod location;
mod matching;
pub mod name;
mod order;
mod pair;
mod place;
mod sniff;
mod unused;
mod write;

pub use answers::{compare_given, spelling_notice};
pub use discover::{Found, discover};
pub use duplicates::Duplicates;
pub use input::{Input, content_of, fill, format_error, is_input_file};
pub use list::{Exclusions, pattern_for_extension, pattern_for_place};
pub use location::{folder_of, real_path};
pub use order::natural_key;
pub use place::Placement;
pub use sniff::{Content, HEAD, is_archive_but_no_zip};
pub use write::{
    Batch, Guard, PICTURE_MARK, Permit, Purpose, back_up, is_answer_place, settle_clashes,
    write_all,
};
