//! The parts of writing a file that differ between systems.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub const CAN_SYNC_ALL: bool = cfg!(target_os = "linux");

/// Waits until the disk has stored a file. Some file systems report a full disk only then.
pub fn sync(file: &File) -> io::Result<()> {
    excuse_if_unsupported(file.sync_data())
}

/// Waits until the disks of these files have stored everything. It opens the files and not their
/// folders, because a folder may take new files although it cannot be read.
pub fn sync_all(files: &[PathBuf]) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        let mut devices = std::collections::HashSet::new();
        for file in files {
            if devices.insert(rustix::fs::stat(file)?.st_dev) {
                excuse_if_unsupported(rustix::fs::syncfs(File::open(file)?).map_err(Into::into))?;
            }
        }
    }
    let _ = files;
    Ok(())
}

fn excuse_if_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

/// Network file systems report a full disk on closing, and dropping a file would ignore that.
pub fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    nix::unistd::close(file)?;
    #[cfg(windows)]
    drop(file);
    Ok(())
}

/// Network shares and FUSE have several ways of saying that they cannot sync.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Gives `new` the owner, the group, the permissions and the ACL of `old`.
pub fn copy_rights(old: &Path, new: &File) -> io::Result<()> {
    let rights = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member of a group may give it to that group.
        let _ = fchown(new, None, Some(rights.gid()));
        let _ = fchown(new, Some(rights.uid()), None);
    }
    #[cfg(target_os = "linux")]
    {
        use xattr::FileExt;
        const ACL: &str = "system.posix_acl_access";
        match xattr::get(old, ACL) {
            Ok(Some(acl)) => new.set_xattr(ACL, &acl)?,
            // The new file may have got an ACL from its folder.
            _ => drop(new.remove_xattr(ACL)),
        }
    }
    // A file system with fixed permissions refuses to set them at all.
    if new.metadata()?.permissions() != rights.permissions() {
        new.set_permissions(rights.permissions())?;
    }
    Ok(())
}

#[cfg(unix)]
#[test]
fn only_a_file_system_that_cannot_sync_is_excused() {
    use rustix::io::Errno;
    let is_excused = |code: Errno| is_unsupported(&code.into());
    assert_eq!([Errno::NOTSUP, Errno::INVAL, Errno::NOSYS].map(is_excused), [true; 3]);
    assert_eq!([Errno::NOSPC, Errno::IO, Errno::DQUOT].map(is_excused), [false; 3]);
}
