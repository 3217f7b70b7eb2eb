//! Why a node cannot be read.

use std::io;
use std::path::Path;

use zip::result::ZipError;

use crate::error::{CliError, Code};

/// Each cause is given in words that are safe for a terminal.
pub enum Obstacle {
    System(io::Error),
    /// It is missing from the disk, or it is a pipe or a device.
    NotAFile,
    /// No tool can unpack all of this archive, because it is damaged or is no archive at all.
    Broken(String),
    /// We cannot read this archive, but another tool can unpack it.
    Closed(String),
    /// The zip on the disk has passed a limit for all that it holds.
    Total(String),
}

impl Obstacle {
    pub(super) fn other_kind() -> Self {
        Self::Closed("checker reads only zips, and this is another kind of archive".into())
    }

    /// A download that has failed often leaves a file with such a `head` under an archive's name.
    pub(super) fn no_archive(head: &[u8]) -> Option<Self> {
        let cause = if head.is_empty() {
            "this file is empty, so it is not an archive"
        } else if infer::text::is_html(head) {
            "this file is a web page, and not an archive"
        } else if infer::archive::is_pdf(head) {
            "this file is a PDF, and not an archive"
        } else {
            return None;
        };
        Some(Self::Broken(cause.into()))
    }

    /// `what` is the zip or one of its files.
    pub(super) fn damaged(what: &str) -> Self {
        Self::Broken(format!("{what} is damaged"))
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
                Self::Broken("this zip is only one of several parts, or it is damaged".into())
            }
            _ => Self::damaged(what),
        }
    }

    /// The error for the node at this `path`.
    pub fn at(&self, path: &Path) -> CliError {
        match self {
            Self::System(error) => CliError::io(path, "read", error),
            Self::NotAFile => CliError::not_a_file(path),
            Self::Broken(cause) => {
                let message = format!("{cause}; download it again, or ask for a new one");
                CliError::new(path, Code::Usage, message)
            }
            Self::Closed(cause) | Self::Total(cause) => CliError::new(path, Code::Io, cause),
        }
    }
}
