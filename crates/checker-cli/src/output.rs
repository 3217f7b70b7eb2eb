//! Everything that a command tells its user: text, JSON, pictures, progress and the exit code.

mod destination;
pub mod picture;
mod progress;
mod report;
pub mod stress;
pub mod style;

pub use destination::{Destination, is_same_file};
pub use progress::Progress;
pub use report::{Exit, Place, Report};
