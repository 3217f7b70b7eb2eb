//! From the paths on the command line to the inputs that they mean.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::order::natural_key;
use super::{Input, layout};
use crate::error::{Code, Error};
use crate::text::STDIN;

/// Few, so that a deep tree fits a low limit on open files.
const OPEN_DIRECTORIES: usize = 8;

/// Every input, once, in natural order. No path at all means standard input.
pub fn discover(paths: &[PathBuf]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for path in paths {
        let named = Input::named(path);
        if !named.is_stdin() && path.is_dir() {
            inputs.extend(walk(path));
        } else {
            inputs.push(named);
        }
    }
    if paths.is_empty() {
        inputs.push(Input::named(Path::new(STDIN)));
    }
    inputs.sort_by_cached_key(|input| natural_key(&input.path));
    inputs.dedup_by(|a, b| a.path == b.path);
    inputs
}

fn walk(root: &Path) -> Vec<Input> {
    let failed = |path: &Path, error| Input { error: Some(Box::new(error)), ..Input::named(path) };
    let (mut inputs, mut saw_zip) = (Vec::new(), false);
    let entries =
        WalkDir::new(root).follow_links(true).max_open(OPEN_DIRECTORIES).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !is_litter(entry.file_name())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if !layout::is_input(entry.path()) => {
                saw_zip |= entry
                    .path()
                    .extension()
                    .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            }
            Ok(entry) if entry.file_type().is_file() => {
                inputs.push(Input { depth: entry.depth(), path: entry.into_path(), error: None });
            }
            // Opening a named pipe could wait for ever.
            Ok(entry) => inputs.push(failed(entry.path(), Error::not_a_file(entry.path()))),
            Err(error) => {
                let path = error.path().unwrap_or(root);
                // Without an I/O error it is a loop, whose files are found on the way to it.
                if let Some(cause) = error.io_error()
                    && (path == root || !path.file_name().is_some_and(is_litter))
                {
                    let verb = if path.is_symlink() { "follow this symbolic link" } else { "read" };
                    inputs.push(failed(path, Error::io(path, verb, cause)));
                }
            }
        }
    }
    if inputs.is_empty() {
        let hint = if saw_zip { "; there is a zip archive here, so unpack it first" } else { "" };
        let message =
            format!("no inputs in this directory; looked for {}{hint}", layout::LOOKED_FOR);
        inputs.push(failed(root, Error::new(root, Code::NoInputs, message)));
    }
    inputs
}

/// Hidden files, and what archivers and editors leave behind.
fn is_litter(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    matches!(name, [b'.', ..] | [b'~', b'$', ..] | [.., b'~'] | [b'#', .., b'#'])
        || name.eq_ignore_ascii_case(b"__MACOSX")
}
