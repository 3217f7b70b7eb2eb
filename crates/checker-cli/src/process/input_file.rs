//! A solution's standard input. It is a file, as on a judge, so a solution cannot block us.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::file_size;

/// The file's time of last access, until somebody reads it.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

pub struct InputFile(File);

impl InputFile {
    /// A solution can open it as `/dev/stdin` only if it may read the `folder`.
    pub fn new(text: &str, folder: &Path) -> io::Result<Self> {
        let mut file = tempfile::tempfile_in(folder)?;
        file_size::unlimited(|| file.write_all(text.as_bytes())).and_then(|()| file.rewind())?;
        // If this fails, the file never counts as unread.
        let _ = file.set_times(FileTimes::new().set_accessed(long_ago()));
        Ok(Self(file))
    }

    pub fn handle(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    /// Linux also changes the time of access for a program that maps the file, or that opens it as
    /// `/dev/stdin`. Our own read shows whether this file system keeps that time at all.
    pub fn is_surely_unread(&mut self) -> bool {
        let is_old = |file: &File| {
            file.metadata().and_then(|found| found.accessed()).is_ok_and(|time| time == long_ago())
        };
        cfg!(target_os = "linux")
            && is_old(&self.0)
            && self.0.read_exact(&mut [0]).is_ok()
            && !is_old(&self.0)
    }
}
