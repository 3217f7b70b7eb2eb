//! The known ways to be wrong, and the answers that a solution with each would print.

mod catalogue;
mod coverage;
mod fault;
mod grid;
mod misreading;
mod outlines;
mod rules;
mod wording;
mod work;

pub(crate) use catalogue::{Slip, answer_limits, catalogue};
pub use coverage::Coverage;
pub(crate) use fault::Fault;
use fault::{Carry, Counting, Edge};
pub use grid::OnGrid;
use grid::PointSet;
pub(crate) use grid::{AXES, STEPS};
pub use misreading::Misreading;
pub(crate) use rules::Rules;
pub(crate) use wording::directions;
pub use work::work_so_far;
