//! What the name of a file or folder says, in the layouts of all the judges that we know.

mod distance;
mod kind;
mod packages;
mod style;
mod usual;
mod words;

pub use distance::{Distance, distance, forms, skeleton};
pub use kind::{NameKind, is_litter, is_sample_copy, is_source, kind};
pub(super) use packages::holds_no_tests;
pub use style::AnswerName;
pub use usual::{counterpart, is_answered_beside, usual_beside, usual_in_counterpart};
pub use words::{
    has_answer_extension, has_answer_word, has_digit, has_input_word, is_input_folder,
    is_plain_input_folder,
};
