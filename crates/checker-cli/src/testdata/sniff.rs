//! What a file is, going by its first bytes.

use std::path::Path;

use checker_format::{AnswerReader, CaseReader, read_boards};
use content_inspector::inspect;
use infer::archive;

use crate::error::CliError;

/// How many bytes are enough to tell.
pub const HEAD: usize = 8 << 10;

/// A way to ask what a file holds.
pub type Look<'a> = &'a dyn Fn(&Path) -> Result<Content, CliError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Input,
    /// Whole numbers that are no input. `largest` is `u16::MAX` if one is negative or larger.
    Numbers {
        count: usize,
        largest: u16,
        /// Whether they stand as answers do: one on each line, or all on one.
        is_list: bool,
    },
    Text,
    Binary,
}

impl Content {
    /// `head` is the whole file if it is shorter than [`HEAD`].
    pub fn of(head: &[u8]) -> Self {
        let is_whole = head.len() < HEAD;
        let mut text = head.to_vec();
        if is_binary(head) {
            // Text with NUL bytes, such as UTF-16 without a byte order mark, is only damaged.
            text.retain(|&byte| byte != 0);
            if !text.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) {
                return Self::Binary;
            }
        }
        let mut count = 0;
        let mut largest = 0;
        let mut line = 0;
        let mut lines = 0;
        let mut note = |answer: checker_format::Answer<'_>| {
            count += 1;
            largest = largest.max(answer.value().unwrap_or(u16::MAX));
            lines += usize::from(answer.position().line() != line);
            line = answer.position().line();
        };
        let mut numbers = AnswerReader::new();
        if numbers.feed(&text, &mut note).is_err() || is_whole && numbers.finish(note).is_err() {
            return Self::Text;
        }
        let mut reader = CaseReader::new();
        let mut cases = Vec::new();
        let reads = reader.feed(&text, &mut cases).is_ok()
            && (!is_whole || reader.finish(&mut cases).is_ok());
        // Answers such as 1, 1, 1, 1 read as an input too, but a real input is never a plain list.
        let is_list = lines == 1 || lines == count;
        if reads && !is_list { Self::Input } else { Self::Numbers { count, largest, is_list } }
    }
}

pub fn is_archive(head: &[u8]) -> bool {
    archive::is_zip(head) || is_archive_but_no_zip(head)
}

pub fn is_archive_but_no_zip(head: &[u8]) -> bool {
    use archive::{is_7z, is_bz2, is_gz, is_rar, is_tar, is_xz, is_zst};
    [is_7z, is_bz2, is_gz, is_rar, is_tar, is_xz, is_zst].iter().any(|is| is(head))
}

pub fn is_binary(head: &[u8]) -> bool {
    inspect(head).is_binary() || is_archive(head)
}

/// Whether the text is no input, but would be one with T = 1 before it.
pub fn is_one_board(head: &[u8]) -> bool {
    let mut reader = AnswerReader::new();
    let mut text = "1".to_owned();
    let mut add = |number: checker_format::Answer<'_>| text += &format!(" {number}");
    head.len() < HEAD
        && reader.feed(head, &mut add).and_then(|()| reader.finish(add)).is_ok()
        && read_boards(text.as_bytes()).is_ok()
        && read_boards(head).is_err()
}
