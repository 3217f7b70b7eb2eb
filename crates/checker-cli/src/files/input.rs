//! One input, and the ways of reading it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use checker_core::{Board, Cell};
use checker_format::{BoardReader, CaseReader, Scanner};

use crate::error::Error;
use crate::text::STDIN;

#[derive(Clone)]
pub struct Input {
    pub path: PathBuf,
    /// How many components at the end of `path` lie below the directory that was named.
    pub(super) depth: usize,
    /// An error met while finding inputs waits here, to be reported in its turn.
    pub(super) error: Option<Box<Error>>,
}

impl Input {
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), depth: 0, error: None }
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new(STDIN)
    }

    /// The length of a regular file. A stream has none, and what cannot be opened has length 0.
    pub fn size(&self) -> Option<u64> {
        if self.is_stdin() {
            return None;
        }
        fs::metadata(&self.path).map_or(Some(0), |found| found.is_file().then_some(found.len()))
    }

    pub fn open(&self) -> Result<File, Error> {
        if let Some(error) = &self.error {
            return Err(Error::clone(error));
        }
        let file = if self.is_stdin() { stdin_as_file() } else { File::open(&self.path) };
        file.map_err(|error| Error::io(&self.path, "open", &error))
    }

    /// Calls `each` with the boards of one chunk after another.
    pub fn read_boards(
        &self,
        buffer: &mut [u8],
        scanner: &mut Scanner,
        mut each: impl FnMut(&[Board]),
    ) -> Result<(), Error> {
        let (mut reader, mut boards) = (BoardReader::new(), Vec::new());
        read_chunks(&self.path, self.open()?, buffer, |chunk| {
            reader.feed(&scanner.scan(chunk), &mut boards)?;
            each(&boards);
            boards.clear();
            Ok(())
        })?;
        reader.finish(&mut boards).map_err(|error| Error::format(&self.path, &error))?;
        each(&boards);
        Ok(())
    }

    /// Every case, with its checkers in the order written.
    pub fn read_cases(&self) -> Result<Vec<Vec<Cell>>, Error> {
        let (mut reader, mut cases) = (CaseReader::new(), Vec::new());
        read_chunks(&self.path, self.open()?, &mut [0; 8192], |chunk| {
            reader.feed(chunk, &mut cases)
        })?;
        reader.finish(&mut cases).map_err(|error| Error::format(&self.path, &error))?;
        Ok(cases)
    }
}

/// Feeds `source` to a reader until either ends. Failures are reported against `path`.
pub fn read_chunks(
    path: &Path,
    mut source: impl Read,
    buffer: &mut [u8],
    mut feed: impl FnMut(&[u8]) -> Result<(), checker_format::Error>,
) -> Result<(), Error> {
    loop {
        match source.read(buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => feed(&buffer[..length]).map_err(|error| Error::format(path, &error))?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::io(path, "read", &error)),
        }
    }
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
