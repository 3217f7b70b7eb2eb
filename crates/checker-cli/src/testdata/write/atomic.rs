//! Writing a file so that it appears whole or not at all.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::guard::Permit;
use crate::error::CliError;
use crate::interrupt;
use crate::testdata::location::{followed, openable};

/// Makes a new file, and any directory that it needs. Fails if the file exists.
pub fn create(path: &Path, text: impl Display) -> Result<(), CliError> {
    let _hold = interrupt::hold();
    let attempt = || {
        fs::create_dir_all(folder_of(path))?;
        match draft(path, &text)?.persist_noclobber(path) {
            // Some file systems, such as exFAT, can only rename in the way that may overwrite.
            Err(refusal) if path.symlink_metadata().is_err() => refusal.file.persist(path)?,
            made => made?,
        };
        Ok(())
    };
    attempt().map_err(|error| CliError::io(path, "write", &error))
}

/// Makes all of these files, or none.
pub fn create_all(files: &[(PathBuf, String)]) -> Result<(), CliError> {
    let _hold = interrupt::hold();
    for (made, (path, text)) in files.iter().enumerate() {
        create(path, text).inspect_err(|_| {
            files[..made].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
        })?;
    }
    Ok(())
}

/// Makes or replaces a regular file. Symbolic links, the owner and the permissions stay.
pub fn replace(permit: Permit<'_>, text: impl Display) -> Result<(), CliError> {
    let path = permit.path();
    let old = match fs::metadata(path) {
        Ok(old) => old,
        Err(_) if path.is_symlink() => return Err(CliError::not_a_file(path)),
        Err(_) => return create(path, text),
    };
    let _hold = interrupt::hold();
    let attempt = || {
        let real = followed(path);
        let draft = draft(&real, &text)?;
        // Only root can give a file away. Anyone else keeps its owner by writing into it, now that
        // the draft has shown that there is room.
        if take_owner(draft.as_file(), &old).is_err()
            && let Ok(mut file) = File::options().write(true).open(&real)
        {
            let length = io::copy(&mut draft.reopen()?, &mut file)?;
            return file.set_len(length);
        }
        // A file system with fixed permissions refuses to set them at all.
        if draft.as_file().metadata()?.permissions() != old.permissions() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(real)?;
        Ok(())
    };
    attempt().map_err(|error| CliError::io(path, "write", &error))
}

/// A hidden file beside `path` that holds the whole content. It is deleted unless persisted.
fn draft(path: &Path, text: &dyn Display) -> io::Result<NamedTempFile> {
    // Opened here so that it gets a new file's usual permissions, not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".checker-")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    write!(out, "{text}")?;
    // Some file systems only report a full disk when asked to store the data.
    let synced = out.into_inner()?.sync_data();
    match synced {
        Err(error) if !is_unsupported(&error) => Err(error),
        _ => Ok(draft),
    }
}

/// Network shares and FUSE have several ways of saying that they cannot sync.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(unix)]
fn take_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(windows)]
fn take_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    openable(file.parent().unwrap_or(file))
}

#[cfg(unix)]
#[test]
fn only_a_file_system_that_cannot_sync_is_excused() {
    use rustix::io::Errno;
    let is_excused = |code: Errno| is_unsupported(&code.into());
    assert_eq!([Errno::NOTSUP, Errno::INVAL, Errno::NOSYS].map(is_excused), [true; 3]);
    assert_eq!([Errno::NOSPC, Errno::IO, Errno::DQUOT].map(is_excused), [false; 3]);
}
