//! Small files that one thread reads, and then searches together.

use std::ops::Range;

use checker_core::Board;
use checker_format::Scanner;
use checker_judge::cases::{Answers, answers_to};

use super::buffer::Buffer;
use crate::error::CliError;
use crate::testdata::Input;

/// From this size up, a file is shared between threads.
const LARGE: u64 = 2 << 20;

/// Which of a group's boards are one input's. `None` if the input is large or a stream.
type Share = Option<Result<Range<usize>, CliError>>;

#[derive(Default)]
pub(super) struct Group {
    /// It is made on first need, because a large file needs none.
    reader: Option<(Buffer, Scanner)>,
    boards: Vec<Board>,
    members: Vec<(usize, Share)>,
}

impl Group {
    /// Returns the number of bytes that were read.
    pub fn add(&mut self, index: usize, input: &Input) -> u64 {
        let start = self.boards.len();
        let mut read = 0;
        let share = (!input.is_stream()).then(|| input.open()).and_then(|file| {
            let size = file.as_ref().ok().and_then(|file| file.metadata().ok());
            read = Some(size.map_or(0, |found| found.len())).filter(|&size| size < LARGE)?;
            let (buffer, scanner) =
                self.reader.get_or_insert_with(|| (Buffer::new(64 << 10), Scanner::new()));
            let keep = |chunk: &[Board]| self.boards.extend_from_slice(chunk);
            let done = file.and_then(|file| input.read_boards(file, buffer.bytes(), scanner, keep));
            Some(done.map(|()| start..self.boards.len()))
        });
        self.members.push((index, share));
        read
    }

    /// Leaves the group empty.
    pub fn solve<R>(
        &mut self,
        digest: impl Fn(usize, Answers) -> Result<R, CliError>,
    ) -> Vec<(usize, Option<Result<R, CliError>>)> {
        let answers = answers_to(&self.boards);
        self.boards.clear();
        let result = |(index, share): (usize, Share)| {
            (index, share.map(|range| digest(index, answers[range?].to_vec())))
        };
        self.members.drain(..).map(result).collect()
    }
}
