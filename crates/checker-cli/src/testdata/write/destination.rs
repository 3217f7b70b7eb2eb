//! A file that the user named for a command to write, as with `--svg` and `--save`.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::{CliError, Code};
use crate::testdata::location::Location;
use crate::testdata::{Input, atomic};
use crate::text::is_dash;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination<'a> {
    /// Under any name. Opening it again would lose our place in it.
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which is added to.
    Stream(&'a Path),
    File(&'a Path),
}

impl<'a> Destination<'a> {
    /// Fails if `path` is one of the inputs, their answer files, or the `others` that are in use.
    pub fn choose(path: &'a Path, inputs: &[Input], others: &[PathBuf]) -> Result<Self, CliError> {
        if is_dash(path) {
            return Ok(Self::Stdout);
        }
        let answers = || inputs.iter().filter_map(|input| input.answer_path().ok());
        let rivals = inputs.iter().flat_map(|input| &input.rivals).map(|path| &**path);
        let mut used = inputs
            .iter()
            .map(|input| &*input.path)
            .chain(others.iter().map(PathBuf::as_path))
            .chain(rivals)
            .chain(answers());
        let location = Location::of(path);
        if used.any(|used| is_same_file(path, used))
            || answers().any(|answer| Location::of(answer) == location)
        {
            let message = "this file is in use by the command, so it is not overwritten";
            return Err(CliError::new(path, Code::OverwritesInput, message));
        }
        let is_open_as = |stream: std::io::Result<Handle>| {
            handle(path).is_some_and(|ours| stream.is_ok_and(|stream| stream == ours))
        };
        Ok(if path == Path::new("/dev/stdout") || is_open_as(Handle::stdout()) {
            Self::Stdout
        } else if is_open_as(Handle::stderr()) {
            Self::Stderr
        } else if is_stream(path) {
            Self::Stream(path)
        } else {
            atomic::refuse_binary(path)?;
            Self::File(path)
        })
    }

    /// `print` is called instead for standard output, which the report owns.
    pub fn write<T: Display>(self, text: T, print: impl FnOnce(T)) -> Result<(), CliError> {
        let (path, written) = match self {
            Self::File(path) => return atomic::replace(path, text),
            Self::Stdout => {
                print(text);
                return Ok(());
            }
            Self::Stderr => (Path::new("<stderr>"), write!(std::io::stderr(), "{text}")),
            Self::Stream(path) => {
                let file = File::options().append(true).open(path);
                (path, file.and_then(|mut file| file.write_all(text.to_string().as_bytes())))
            }
        };
        written.map_err(|error| CliError::io(path, "write", &error))
    }
}

/// Whether these are one regular file. `-` is whatever standard input was redirected from.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    handle(one).is_some_and(|one| handle(other).is_some_and(|other| one == other))
}

/// Only for a regular file, since opening a pipe could wait for ever.
fn handle(path: &Path) -> Option<Handle> {
    let handle = if is_dash(path) {
        Handle::stdin()
    } else {
        Handle::from_path(path.is_file().then_some(path)?)
    };
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}

fn is_stream(path: &Path) -> bool {
    // Windows turns a name such as `NUL` into `\\.\NUL`.
    let whole = std::path::absolute(path).unwrap_or_default();
    ["/dev/fd/", "/proc/", r"\\.\"].iter().any(|prefix| whole.to_string_lossy().starts_with(prefix))
        || path.metadata().is_ok_and(|found| !found.is_file())
}
