//! Seeded test inputs.
//!
//! The bytes that a seed gives are promised never to change. Any edit below this module that
//! alters a draw, or the order of draws, breaks that promise; add a new shape instead.

mod random;
mod shapes;
mod suite;

use std::io::{self, Write};

use checker_core::{Board, Cell};
use checker_format::CaseText;

pub use random::Random;
pub use shapes::{random_case, random_cases, usual_checkers};
pub use suite::SUITE;

/// Checkers in the order in which an input lists them.
pub type Case = Vec<Cell>;

pub fn boards_of(cases: &[Case]) -> Vec<Board> {
    cases.iter().map(|case| case.iter().copied().collect()).collect()
}

/// Writes an input in the contest's form.
pub fn write_input(
    out: &mut dyn Write,
    mut cases: impl ExactSizeIterator<Item = impl AsRef<[Cell]>>,
) -> io::Result<()> {
    writeln!(out, "{}", cases.len())?;
    cases.try_for_each(|case| out.write_all(CaseText::new(case.as_ref()).to_string().as_bytes()))
}
