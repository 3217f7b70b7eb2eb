//! Keeping a file before it is replaced, as `cp --backup=numbered` does: `mine.in.~1~`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::batch::Batch;
use super::guard::Permit;
use crate::error::CliError;
use crate::testdata::location::{folder_of, followed};
use crate::text::shown;

/// Copies the file at `path`, or at the end of that link. Returns the path of the copy.
pub fn back_up(path: &Path) -> Result<PathBuf, CliError> {
    let old = followed(path);
    let backup = next_backup(&old);
    let batch = Batch::new(1);
    let draft = batch.draft_with(Permit::for_new_file(&backup), Some(&old), |out| {
        io::copy(&mut File::open(&old)?, out).map(drop)
    });
    if let Some(Err(error)) = batch.finish(vec![draft]).pop() {
        let message = format!(
            "its backup cannot be made, so this file is not replaced\n{}: {}",
            shown(&backup),
            error.message
        );
        return Err(CliError::new(path, error.code, message));
    }
    Ok(backup)
}

/// Its number is higher than that of any backup that is there.
fn next_backup(file: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut path = file.as_os_str().to_owned();
        path.push(format!(".~{number}~"));
        PathBuf::from(path)
    };
    let own_name = file.file_name().unwrap_or_default().as_encoded_bytes();
    let number_of = |other: fs::DirEntry| -> Option<u32> {
        let name = other.file_name();
        let ending = str::from_utf8(name.as_encoded_bytes().strip_prefix(own_name)?).ok()?;
        ending.strip_prefix(".~")?.strip_suffix('~')?.parse().ok()
    };
    let others = fs::read_dir(folder_of(file)).into_iter().flatten().flatten();
    let mut number = u64::from(others.filter_map(number_of).max().unwrap_or(0)) + 1;
    // A folder may take new files although it cannot be read.
    while numbered(number).symlink_metadata().is_ok() {
        number += 1;
    }
    numbered(number)
}
