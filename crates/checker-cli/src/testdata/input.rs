//! One input, and the ways of reading it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};

use checker_core::Board;
use checker_format::{AnswerReader, BoardReader, CaseReader, ErrorKind, Scanner};
use checker_judge::cases::Case;

use super::matching::AnswerFile;
use super::name::{self, Kind};
use super::sniff::{self, Content};
use crate::error::CliError;
use crate::text::is_dash;

#[derive(Default)]
pub struct Input {
    pub path: PathBuf,
    /// Whether it was found in a folder, and not named by the user.
    is_found: bool,
    /// Whether it must be checked to be a regular file. Opening a pipe could wait for ever.
    may_be_pipe: bool,
    /// An error met while finding inputs waits here, to be reported in its turn.
    pub error: Option<Box<CliError>>,
    /// The best comes first.
    pub(super) answers: Vec<AnswerFile>,
    /// Where a new answer file goes.
    pub(super) place: Option<PathBuf>,
}

impl Input {
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    pub(super) fn found(path: PathBuf, is_plain: bool, answers: Vec<AnswerFile>) -> Self {
        Self { path, is_found: true, may_be_pipe: !is_plain, answers, ..Self::default() }
    }

    pub(super) fn failed(error: CliError) -> Self {
        Self { path: error.path.clone(), error: Some(error.into()), ..Self::default() }
    }

    pub fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    /// Its best answer file, or else the place for a new one.
    pub fn answer_path(&self) -> Option<&Path> {
        self.answers.first().map(|file| &*file.path).or(self.place.as_deref())
    }

    /// An ICPC package's copy of a sample needs no answer file of its own.
    pub(super) fn needs_answers(&self) -> bool {
        !(self.is_found && self.answers.is_empty() && name::is_sample_copy(self.name()))
    }

    /// Its own file, and its answer files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.answers.iter().map(|file| &*file.path).chain([&*self.path])
    }

    /// Whether it can be read only once, like a pipe.
    pub fn is_stream(&self) -> bool {
        let is_special = || fs::metadata(&self.path).is_ok_and(|found| !found.is_file());
        is_dash(&self.path) || !self.is_found && is_special()
    }

    pub fn open(&self) -> Result<File, CliError> {
        if let Some(error) = &self.error {
            return Err(CliError::clone(error));
        } else if self.may_be_pipe && !self.path.is_file() {
            return Err(CliError::not_a_file(&self.path));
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
        let mut reader = BoardReader::new();
        let mut boards = Vec::new();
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
        let mut reader = CaseReader::new();
        let mut cases = Vec::new();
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

/// What a file holds. It must be a regular file, because opening a pipe could wait for ever.
pub fn content_of(path: &Path) -> Result<Content, CliError> {
    let file = Input::found(path.into(), false, Vec::new());
    let head = file.head(sniff::HEAD)?;
    let content = Content::of(&head);
    if head.len() == sniff::HEAD && matches!(content, Content::Numbers { .. }) {
        // Only numbers may be replaced as answers, so words further down matter too.
        let mut rest = AnswerReader::new();
        if read_chunks(path, file.open()?, &mut [0; sniff::HEAD], |chunk| rest.feed(chunk, |_| ()))
            .is_err()
        {
            return Ok(Content::Text);
        }
    }
    Ok(content)
}

/// Whether its name or its text says that this file is an input.
pub fn is_input_file(path: &Path) -> bool {
    let kind = name::kind("".as_ref(), path.file_name().unwrap_or_default());
    path.is_file() && kind == Kind::Input || matches!(content_of(path), Ok(Content::Input))
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
