//! One input, and the ways of reading it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};

use checker_core::Board;
use checker_format::{BoardReader, CaseReader, ErrorKind, Scanner};
use checker_judge::cases::Case;

use super::layouts::{self, NameKind};
use crate::error::{CliError, Code};
use crate::testdata::sniff::{self, Content};
use crate::text::is_dash;

#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    /// How many components at the end of `path` lie below the directory that was named.
    pub(super) depth: usize,
    /// An error met while finding inputs waits here, to be reported in its turn.
    pub error: Option<Box<CliError>>,
    pub(super) answer: Option<AnswerPath>,
    /// Further files that are named as its answer.
    pub rivals: Vec<PathBuf>,
    /// Text files that are named as its answer, but hold something else or were excluded.
    pub passed_over: Vec<PathBuf>,
}

#[derive(Clone)]
pub(super) struct AnswerPath {
    pub path: PathBuf,
    /// How many folders at the end of the path differ from the input's; 0 beside the input.
    pub levels: usize,
    pub exists: bool,
}

impl Input {
    pub fn named(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            depth: 0,
            error: None,
            answer: None,
            rivals: Vec::new(),
            passed_over: Vec::new(),
        }
    }

    pub(super) fn failed(error: CliError) -> Self {
        let input = Self::named(&error.path);
        Self { error: Some(error.into()), ..input }
    }

    /// Its answer file, or else the path where its layout expects one.
    pub fn answer_path(&self) -> Result<&Path, CliError> {
        Ok(&self.paired()?.path)
    }

    pub(super) fn paired(&self) -> Result<&AnswerPath, CliError> {
        self.answer.as_ref().ok_or_else(|| {
            CliError::new(
                &self.path,
                Code::NoAnswerPath,
                "this input is not a file with a name, so it has no answer file",
            )
        })
    }

    /// Whether the user named this very file.
    pub(super) fn is_named(&self) -> bool {
        self.depth == 0
    }

    pub fn is_sample_copy(&self) -> bool {
        let kind = |name| layouts::kind("".as_ref(), name);
        self.path.file_name().map(kind) == Some(NameKind::SampleCopy)
    }

    pub fn is_stdin(&self) -> bool {
        is_dash(&self.path)
    }

    /// The length of a regular file. A stream has none, and what cannot be opened has length 0.
    pub fn size(&self) -> Option<u64> {
        if self.is_stdin() {
            return None;
        }
        fs::metadata(&self.path).map_or(Some(0), |found| found.is_file().then_some(found.len()))
    }

    pub fn open(&self) -> Result<File, CliError> {
        if let Some(error) = &self.error {
            return Err(CliError::clone(error));
        }
        let file = if self.is_stdin() { stdin_as_file() } else { File::open(&self.path) };
        file.map_err(|error| CliError::io(&self.path, "open", &error))
    }

    /// The first `length` bytes, and the rest.
    pub fn open_split(&self, length: usize) -> Result<(Vec<u8>, impl Read + use<>), CliError> {
        let (file, mut head) = (self.open()?, Vec::with_capacity(length));
        let read = (&file).take(length as u64).read_to_end(&mut head);
        read.map_err(|error| CliError::io(&self.path, "read", &error))?;
        // Reading on after the end would make a terminal wait for a second Ctrl-D.
        let rest = file.take(if head.len() == length { u64::MAX } else { 0 });
        Ok((head, rest))
    }

    /// Calls `each` with the boards of one chunk after another.
    pub fn read_boards(
        &self,
        buffer: &mut [u8],
        scanner: &mut Scanner,
        each: impl FnMut(&[Board]),
    ) -> Result<(), CliError> {
        self.read_boards_from(self.open()?, buffer, scanner, each)
    }

    /// The same, for an input that is already open.
    pub fn read_boards_from(
        &self,
        source: impl Read,
        buffer: &mut [u8],
        scanner: &mut Scanner,
        mut each: impl FnMut(&[Board]),
    ) -> Result<(), CliError> {
        let (mut reader, mut boards) = (BoardReader::new(), Vec::new());
        let text = read_chunks(&self.path, source, buffer, |chunk| {
            reader.feed(&scanner.scan(chunk), &mut boards)?;
            each(&boards);
            boards.clear();
            Ok(())
        })?;
        reader.finish(&mut boards).map_err(|error| format_error(&self.path, &error, text))?;
        each(&boards);
        Ok(())
    }

    /// Every case, with its checkers in the order written.
    pub fn read_cases(&self) -> Result<Vec<Case>, CliError> {
        let (mut reader, mut cases) = (CaseReader::new(), Vec::new());
        let buffer = &mut [0; sniff::HEAD];
        let text =
            read_chunks(&self.path, self.open()?, buffer, |chunk| reader.feed(chunk, &mut cases))?;
        reader.finish(&mut cases).map_err(|error| format_error(&self.path, &error, text))?;
        Ok(cases)
    }
}

/// Feeds `source` to a reader until either ends. Failures are reported against `path`.
///
/// Returns the whole text if it fitted in the buffer, and otherwise nothing.
pub(super) fn read_chunks<'a>(
    path: &Path,
    mut source: impl Read,
    buffer: &'a mut [u8],
    mut feed: impl FnMut(&[u8]) -> Result<(), checker_format::Error>,
) -> Result<&'a [u8], CliError> {
    let mut is_first = true;
    loop {
        let length = fill(buffer, |rest, _| source.read(rest));
        let length = length.map_err(|error| CliError::io(path, "read", &error))?;
        let head = if mem::take(&mut is_first) { length } else { 0 };
        feed(&buffer[..length]).map_err(|error| format_error(path, &error, &buffer[..head]))?;
        if length < buffer.len() {
            return Ok(&buffer[..head]);
        }
    }
}

/// Calls `read` with the rest of the buffer and the length so far, until full or at the end.
pub fn fill(
    buffer: &mut [u8],
    mut read: impl FnMut(&mut [u8], u64) -> io::Result<usize>,
) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        match read(&mut buffer[length..], length as u64) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(length)
}

/// The error for a text that starts with `head`. Advice on text is no use for a file that is none.
pub fn format_error(path: &Path, fault: &checker_format::Error, head: &[u8]) -> CliError {
    let mut error = CliError::format(path, fault);
    if sniff::is_archive(head) && fault.kind() != ErrorKind::Zip {
        error.message = "this is an archive; unpack it first".to_owned();
    } else if fault.kind() == ErrorKind::Encoding && sniff::is_binary(head) {
        error.message = "this is a binary file, not text".to_owned();
    } else if sniff::is_one_board(head) {
        error.message +=
            "; this is one board without the number of cases, T, so put a line with 1 before it";
    }
    error
}

/// What a regular file holds.
pub fn content_of(path: &Path) -> Result<Content, CliError> {
    Ok(Content::of(&Input::named(path).open_split(sniff::HEAD)?.0))
}

/// `false` for a file that cannot be read.
pub(super) fn holds(path: &Path, content: Content) -> bool {
    content_of(path).is_ok_and(|found| found == content)
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
