//! A file that the user named for a command to write, as with `--svg` and `--save`.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::{CliError, Code};
use crate::testdata::{Guard, Input, Permit, Purpose, is_answer_place};
use crate::text::is_dash;

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    /// Under any name. Opening it again would lose our place in it.
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which is added to.
    Stream(&'a Path),
    File(Permit<'a>),
}

impl<'a> Destination<'a> {
    /// The inputs, their answer files and the `others` are in use, and must stay as they are.
    pub fn choose(
        path: &'a Path,
        purpose: Purpose<'_>,
        inputs: &[Input],
        others: &[PathBuf],
    ) -> Result<Self, CliError> {
        if is_dash(path) {
            return Ok(Self::Stdout);
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(CliError::new(path, Code::Io, "this is a folder; give the name of a file"));
        }
        // The guard knows neither the place of a missing answer file nor what `-` stands for.
        let is_stdin = |input: &Input| is_dash(&input.path) && is_same_file(path, &input.path);
        if is_answer_place(path, inputs) || inputs.iter().any(is_stdin) {
            let message = "this file is in use by this command, so it is not overwritten";
            return Err(CliError::new(path, Code::OverwritesInput, message));
        }
        let in_use =
            inputs.iter().flat_map(Input::files).chain(others.iter().map(PathBuf::as_path));
        // On macOS, these names do not lead to the file that the stream has open.
        let is_stream = |name: &str, stream: std::io::Result<Handle>| {
            path == Path::new(name)
                || handle(path).is_some_and(|ours| stream.is_ok_and(|open| open == ours))
        };
        Ok(if is_stream("/dev/stdout", Handle::stdout()) {
            Self::Stdout
        } else if is_stream("/dev/stderr", Handle::stderr()) {
            Self::Stderr
        } else if is_device(path) {
            Self::Stream(path)
        } else {
            Self::File(Guard::new(in_use).permit(path, purpose)?)
        })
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

fn is_device(path: &Path) -> bool {
    // Windows turns a name such as `NUL` into `\\.\NUL`.
    let whole = std::path::absolute(path).unwrap_or_default();
    ["/dev/fd/", "/proc/", r"\\.\"].iter().any(|prefix| whole.to_string_lossy().starts_with(prefix))
        || path.metadata().is_ok_and(|found| !found.is_file())
}
