//! Forms of a right number that we read, and that a judge comparing bytes rejects.

use std::fmt;

/// The first such form in a text. Lines count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misspelling {
    ByteOrderMark,
    Utf16,
    LeadingZero { line: usize },
    CtrlZ { line: usize },
    UnusualSpace { line: usize },
}

/// For a text that also reads as whole numbers, so that any byte above 127 is a mark or a space.
#[derive(Default)]
pub(super) struct Speller {
    pub found: Option<Misspelling>,
    /// The first line that is not one number and one LF, the contest's exact form.
    loose_line: Option<usize>,
    /// The last two bytes, or 0 before the start.
    behind: [u8; 2],
    line_breaks: usize,
}

impl Speller {
    pub fn feed(&mut self, chunk: &[u8]) {
        self.found = self.found.or_else(|| chunk.iter().find_map(|&byte| self.push(byte)));
    }

    pub fn loose_line(&self) -> Option<usize> {
        self.loose_line.or(self.behind[1].is_ascii_digit().then_some(self.line_breaks + 1))
    }

    fn push(&mut self, byte: u8) -> Option<Misspelling> {
        let [earlier, last] = self.behind;
        let line = self.line_breaks + 1;
        self.behind = [last, byte];
        self.line_breaks += usize::from(byte == b'\n');
        if byte <= b' ' && !(byte == b'\n' && last.is_ascii_digit()) {
            self.loose_line.get_or_insert(line);
        }
        match (last, byte) {
            (0, 0xef) => Some(Misspelling::ByteOrderMark),
            (0, 0xfe | 0xff) => Some(Misspelling::Utf16),
            (_, 0x80..) => Some(Misspelling::UnusualSpace { line }),
            (_, 0x1a) => Some(Misspelling::CtrlZ { line }),
            (b'0', b'0'..=b'9') if !earlier.is_ascii_digit() => {
                Some(Misspelling::LeadingZero { line })
            }
            _ => None,
        }
    }
}

impl Misspelling {
    /// Follows "it" or "the output".
    pub fn without_line(self) -> &'static str {
        match self {
            Self::ByteOrderMark => "starts with a byte order mark (BOM)",
            Self::Utf16 => "is UTF-16",
            Self::LeadingZero { .. } => "has a leading zero",
            Self::CtrlZ { .. } => "has a Ctrl-Z",
            Self::UnusualSpace { .. } => "has a no-break space or another non-ASCII space",
        }
    }
}

impl fmt::Display for Misspelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.without_line())?;
        match self {
            Self::ByteOrderMark | Self::Utf16 => Ok(()),
            Self::LeadingZero { line } | Self::CtrlZ { line } | Self::UnusualSpace { line } => {
                write!(f, " on line {line}")
            }
        }
    }
}
