//! Cases back to text.

use core::fmt;

use checker_core::Cell;

/// Displays one case in the contest's form: the number of checkers, then a line for each.
///
/// An input is a line with the number of cases, followed by the text of each.
#[derive(Clone, Copy, Debug)]
pub struct CaseText<'a>(&'a [Cell]);

impl<'a> CaseText<'a> {
    /// The case with these checkers, in this order.
    pub fn new(checkers: &'a [Cell]) -> Self {
        Self(checkers)
    }
}

impl fmt::Display for CaseText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|checker| writeln!(f, "{checker}"))
    }
}
