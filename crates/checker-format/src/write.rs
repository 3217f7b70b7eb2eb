//! Cases and answers back to text.

use alloc::vec::Vec;
use core::iter::Map;
use core::{fmt, slice};

use checker_core::{Board, Cell};

use crate::line::TextLine;

/// Displays a whole input in the contest's form.
///
/// The cases can be a slice, or an iterator that makes them as they are written.
///
/// ```
/// use checker_core::Cell;
/// use checker_format::InputText;
///
/// let cases = [vec![Cell::new(9, 4)?, Cell::new(9, 6)?], vec![Cell::new(1, 1)?]];
/// assert_eq!(InputText::new(&cases).to_string(), "2\n2\n9 4\n9 6\n1\n1 1\n");
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InputText<I>(I);

impl<I: ExactSizeIterator<Item: AsRef<[Cell]>> + Clone> InputText<I> {
    /// The input with these cases, each a list of checkers.
    pub fn new(cases: impl IntoIterator<IntoIter = I>) -> Self {
        Self(cases.into_iter())
    }
}

impl<'a> InputText<Map<slice::Iter<'a, Board>, fn(&Board) -> Vec<Cell>>> {
    /// The input with these boards. A board keeps no order, so each case lists its checkers by row
    /// and then by column.
    ///
    /// ```
    /// use checker_format::{InputText, read_boards};
    ///
    /// let boards = read_boards(b"1  2  9 6  9 4")?;
    /// let text = InputText::from_boards(&boards).to_string();
    /// assert_eq!(text, "1\n2\n9 4\n9 6\n");
    /// assert_eq!(read_boards(text.as_bytes())?, boards);
    /// # Ok::<(), checker_format::Error>(())
    /// ```
    pub fn from_boards(boards: &'a [Board]) -> Self {
        Self(boards.iter().map(|board| board.checkers().iter().collect()))
    }
}

impl<I: ExactSizeIterator<Item: AsRef<[Cell]>> + Clone> fmt::Display for InputText<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.clone().try_for_each(|case| CaseText::new(case.as_ref()).fmt(f))
    }
}

/// Displays one case in the contest's form: the number of checkers, then a line for each.
///
/// ```
/// use checker_core::Cell;
/// use checker_format::CaseText;
///
/// assert_eq!(CaseText::new(&[Cell::new(9, 4)?]).to_string(), "1\n9 4\n");
/// # Ok::<(), checker_core::CellError>(())
/// ```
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
        write_lines(f, self.0, TextLine::of_cell)
    }
}

/// Displays answers as the contest's output: one a line.
///
/// ```
/// assert_eq!(checker_format::AnswersText::new(&[0, 13]).to_string(), "0\n13\n");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AnswersText<'a>(&'a [u16]);

impl<'a> AnswersText<'a> {
    /// The output with these answers.
    pub fn new(answers: &'a [u16]) -> Self {
        Self(answers)
    }
}

impl fmt::Display for AnswersText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_lines(f, self.0, TextLine::of_number)
    }
}

fn write_lines<T: Copy>(
    f: &mut fmt::Formatter<'_>,
    items: &[T],
    line_of: impl Fn(T) -> TextLine,
) -> fmt::Result {
    const BLOCK: usize = 128;
    let mut text = [0; size_of::<TextLine>() * BLOCK];
    items.chunks(BLOCK).try_for_each(|block| {
        let mut length = 0;
        for &item in block {
            let line = line_of(item);
            text[length..][..size_of::<TextLine>()].copy_from_slice(&line.0);
            length += line.len();
        }
        f.write_str(str::from_utf8(&text[..length]).expect("digits and white space"))
    })
}
