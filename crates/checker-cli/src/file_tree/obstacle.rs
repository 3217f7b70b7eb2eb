//! Why a node cannot be read.

use std::io;
use std::path::Path;

use zip::result::ZipError;

use crate::error::{CliError, Code};

pub enum Obstacle {
    System(io::Error),
    /// It is missing from the disk, or it is a pipe or a device.
    NotAFile,
    /// The cause lies in one archive. It is given in words that are safe for a terminal.
    Archive(String),
    /// The zip on the disk has passed a limit for all that it holds.
    Total(String),
}

impl Obstacle {
    pub(super) fn other_kind() -> Self {
        Self::Archive("checker reads only zips, and this is another kind of archive".into())
    }

    /// `what` is the zip or one of its files.
    pub(super) fn damaged(what: &str) -> Self {
        Self::Archive(format!("{what} is damaged"))
    }

    /// `what` is the zip or one of its files.
    pub(super) fn of_zip(error: ZipError, what: &str) -> Self {
        match error {
            // The system refuses a position that a damaged zip gives as invalid input.
            ZipError::Io(error)
                if error.raw_os_error().is_some()
                    && error.kind() != io::ErrorKind::InvalidInput =>
            {
                Self::System(error)
            }
            // The crate has no variant for this.
            _ if error.to_string().to_lowercase().contains("multi-disk") => {
                Self::Archive("this zip is only one of several parts, or it is damaged".into())
            }
            _ => Self::damaged(what),
        }
    }

    /// The error for the node at this `path`.
    pub fn at(&self, path: &Path) -> CliError {
        match self {
            Self::System(error) => CliError::io(path, "read", error),
            Self::NotAFile => CliError::not_a_file(path),
            Self::Archive(cause) | Self::Total(cause) => CliError::new(path, Code::Io, cause),
        }
    }
}
