//! Writing a file so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::layout::directory_of;
use crate::error::{Code, Error};
use crate::text::STDIN;

/// Makes a new file, and any directory that it needs. Fails if the file exists.
pub fn create(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let attempt = || {
        fs::create_dir_all(directory_of(path))?;
        draft(path, write)?.persist_noclobber(path)?;
        Ok(())
    };
    attempt().map_err(|error| Error::io(path, "write", &error))
}

/// Makes or replaces a file. Links and permissions stay, and a device is simply written to.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let Ok(old) = fs::metadata(path) else { return create(path, write) };
    let attempt = || {
        if !old.is_file() {
            return write(&mut File::options().write(true).open(path)?);
        }
        let real = path.canonicalize()?;
        let draft = draft(&real, write)?;
        draft.as_file().set_permissions(old.permissions())?;
        draft.persist(real)?;
        Ok(())
    };
    attempt().map_err(|error| Error::io(path, "write", &error))
}

/// A hidden file beside `path` that holds the whole content. It is deleted unless persisted.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Opened here so that it gets a new file's usual permissions, not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".checker-")
        .make_in(directory_of(path), |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    write(&mut out)?;
    // Some file systems only report a full disk when asked to store the data.
    out.into_inner()?.sync_data()?;
    Ok(draft)
}

/// The path without links, as far as it exists, so that two names of one file are equal.
pub fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| match path.file_name() {
        Some(name) => resolve(directory_of(path)).join(name),
        None => path.to_owned(),
    })
}

/// Fails if `output` is one of the files that the command uses.
pub fn refuse_to_overwrite<'a>(
    output: &Path,
    used: impl Iterator<Item = &'a Path>,
) -> Result<(), Error> {
    let real = resolve(output);
    // Standard input may be redirected from a file.
    let mut used =
        used.map(|path| if path == Path::new(STDIN) { Path::new("/dev/stdin") } else { path });
    if output.exists() && used.any(|path| resolve(path) == real) {
        return Err(Error::new(
            output,
            Code::OverwritesInput,
            "this file is in use by the command, so it is not overwritten",
        ));
    }
    Ok(())
}
