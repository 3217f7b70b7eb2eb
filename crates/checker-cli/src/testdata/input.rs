//! One input, and the ways of reading it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};

use checker_core::Board;
use checker_format::{BoardReader, CaseReader, ErrorKind, Scanner};
use checker_judge::cases::Case;

use super::layouts;
use crate::error::{CliError, Code};
use crate::testdata::sniff::{self, Content};
use crate::text::is_dash;

pub struct Input {
    pub path: PathBuf,
    /// Whether it was found in a folder, and not named by the user.
    pub(super) is_found: bool,
    /// An error met while finding inputs waits here, to be reported in its turn.
    pub error: Option<Box<CliError>>,
    pub(super) answer_files: Option<AnswerFiles>,
}

/// Where the answers to one input are, or belong.
pub struct AnswerFiles {
    /// The files that are named as its answer, best first.
    pub(super) existing: Vec<AnswerFile>,
    /// The place for a new answer file.
    pub(super) place: PathBuf,
    /// Whether `--exclude` covers a file that is in that place.
    pub(super) is_place_excluded: bool,
}

pub(super) struct AnswerFile {
    pub path: PathBuf,
    /// Whether it is a regular file, and no link.
    pub is_plain: bool,
}

impl AnswerFiles {
    /// The best name that exists, or else the place for a new file.
    pub fn first(&self) -> &Path {
        self.existing.first().map_or(&self.place, |file| &file.path)
    }
}

impl Input {
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), is_found: false, error: None, answer_files: None }
    }

    pub(super) fn failed(error: CliError) -> Self {
        let input = Self::named(&error.path);
        Self { error: Some(error.into()), ..input }
    }

    pub fn answer_files(&self) -> Result<&AnswerFiles, CliError> {
        let message = "this input is not a file with a name, so it has no answer file";
        let unnamed = || CliError::new(&self.path, Code::NoAnswerPath, message);
        self.answer_files.as_ref().ok_or_else(unnamed)
    }

    pub(super) fn is_sample_copy(&self) -> bool {
        self.path.file_name().is_some_and(layouts::is_sample_copy)
    }

    pub fn place_of_missing_answers(&self) -> Option<&Path> {
        Some(&self.answer_files.as_ref().filter(|files| files.existing.is_empty())?.place)
    }

    /// An ICPC package's copy of a sample needs no answer file of its own.
    pub fn needs_answers(&self) -> bool {
        !(self.is_found && self.is_sample_copy() && self.place_of_missing_answers().is_some())
    }

    /// Its own file, and its answer files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let answers = self.answer_files.iter().flat_map(|files| &files.existing);
        answers.map(|file| &*file.path).chain([&*self.path])
    }

    /// Whether it can be read only once, like a pipe.
    pub fn is_stream(&self) -> bool {
        let is_special = || fs::metadata(&self.path).is_ok_and(|found| !found.is_file());
        is_dash(&self.path) || !self.is_found && is_special()
    }

    pub fn open(&self) -> Result<File, CliError> {
        if let Some(error) = &self.error {
            return Err(CliError::clone(error));
        }
        let file = if is_dash(&self.path) { stdin_as_file() } else { File::open(&self.path) };
        file.map_err(|error| CliError::io(&self.path, "open", &error))
    }

    /// The first `length` bytes.
    pub fn head(&self, length: usize) -> Result<Vec<u8>, CliError> {
        let mut head = Vec::with_capacity(length);
        let read = self.open()?.take(length as u64).read_to_end(&mut head);
        read.map_err(|error| CliError::io(&self.path, "read", &error))?;
        Ok(head)
    }

    /// Calls `each` with the boards of one chunk after another. `source` is this input, opened.
    pub fn read_boards(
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
    error.is_about_binary = sniff::is_binary(head);
    if sniff::is_archive(head) && fault.kind() != ErrorKind::Zip {
        error.message = "this is an archive; unpack it first".to_owned();
    } else if fault.kind() == ErrorKind::Encoding && error.is_about_binary {
        error.message = "this is a binary file, not text".to_owned();
    } else if sniff::is_one_board(head) {
        error.message +=
            "; this is one board without the number of cases, T, so put a line with 1 before it";
    }
    error
}

/// What a regular file holds.
pub fn content_of(path: &Path) -> Result<Content, CliError> {
    Ok(Content::of(&Input::named(path).head(sniff::HEAD)?))
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
