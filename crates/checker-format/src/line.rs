//! The lines of the contest's form. Formatting each number by itself would cost more than solving,
//! so they come from tables.

use checker_core::{Board, Cell};

/// A short text, with its length in the last byte.
#[derive(Clone, Copy)]
pub(crate) struct TextLine(pub [u8; 8]);

impl TextLine {
    const EMPTY: Self = Self([0; _]);

    #[inline]
    pub fn of_cell(cell: Cell) -> Self {
        CELL_LINES[cell.index()]
    }

    #[inline]
    pub fn of_number(number: u16) -> Self {
        let known = ANSWER_LINES.get(usize::from(number)).copied();
        known.unwrap_or_else(|| Self::EMPTY.with(number, b'\n'))
    }

    pub const fn len(self) -> usize {
        self.0[7] as usize
    }

    const fn with(mut self, number: u16, end: u8) -> Self {
        if number >= 10 {
            self = self.with(number / 10, 0);
            self.0[7] -= 1;
        }
        self.0[self.len()] = b'0' + (number % 10) as u8;
        self.0[self.len() + 1] = end;
        self.0[7] += 2;
        self
    }
}

static CELL_LINES: [TextLine; 128] = {
    let mut lines = [TextLine::EMPTY; _];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        lines[index] =
            TextLine::EMPTY.with(cell.row() as u16, b' ').with(cell.column() as u16, b'\n');
        index += 1;
    }
    lines
};

static ANSWER_LINES: [TextLine; Board::MAX_MOVES as usize + 1] = {
    let mut lines = [TextLine::EMPTY; _];
    let mut answer = 0;
    while answer < lines.len() {
        lines[answer] = TextLine::EMPTY.with(answer as u16, b'\n');
        answer += 1;
    }
    lines
};
