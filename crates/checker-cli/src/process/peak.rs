//! The peak memory of one process, without any of ours.
//!
//! When a process has ended, Linux gives its peak, but never less than our own peak at its start.
//! So we keep ours low. If that fails, we watch the process while it runs. Other systems have no
//! `/proc`, and their figure is taken as it is.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::sync::LazyLock;

use bstr::ByteSlice;
use checker_judge::solution::Memory;
use rustix::process::{Pid, getpid};

/// The lowest `--memory-limit`. If ours hides a peak below this, no verdict changes.
const SMALL: u64 = 16 << 20;
/// Linux counts memory in batches, so two figures for the same peak may differ by a little.
const TOLERANCE: u64 = 1 << 20;

static OWN_STATUS: LazyLock<StatusFile> = LazyLock::new(|| StatusFile::open(getpid()));

/// Lowers our own peak to the memory that we hold now. No [`Peak`] may be in use.
pub fn forget_own_peak() {
    // If this fails, ours may stay high, and then each process is watched.
    let _ = fs::write("/proc/self/clear_refs", "5");
}

pub struct Peak {
    /// Our own status just after the process has started.
    ours: Status,
    /// It is open for as long as our peak is large, and hides that of the process.
    watched: Option<StatusFile>,
    seen: Option<u64>,
}

impl Peak {
    pub fn of(process: Pid) -> Self {
        let ours = OWN_STATUS.read().unwrap_or_default();
        let watched = (ours.peak + TOLERANCE > SMALL).then(|| StatusFile::open(process));
        Self { ours, watched, seen: None }
    }

    /// Looks at the process if that is needed, and says whether it will be needed again.
    pub fn watch(&mut self) -> bool {
        // For a moment, a new process still has our code and our memory.
        if let Some(status) = self.watched.as_ref().and_then(StatusFile::read)
            && status.code != self.ours.code
        {
            self.seen = self.seen.max(Some(status.peak));
            if self.is_above_ours(status.peak) {
                self.watched = None;
            }
        }
        self.watched.is_some()
    }

    /// The system has `given` this figure at the end. `None` if that may be ours and is large, and
    /// the process ended before we saw it.
    pub fn at_the_end(&self, given: u64) -> Option<Memory> {
        if self.is_above_ours(given) {
            Some(Memory::measured(given))
        } else if given <= SMALL {
            Some(Memory { bytes: given, is_only_a_bound: true })
        } else {
            self.seen.map(Memory::measured)
        }
    }

    fn is_above_ours(&self, peak: u64) -> bool {
        let is_above = |ours: Status| peak > ours.peak + TOLERANCE;
        // Another of our threads may have taken memory while the process was starting.
        is_above(self.ours) && OWN_STATUS.read().is_none_or(is_above)
    }
}

/// The sizes are in bytes.
#[derive(Clone, Copy, Default)]
struct Status {
    peak: u64,
    code: u64,
}

/// It stays open, because opening it takes longer than reading it.
struct StatusFile(Option<File>);

impl StatusFile {
    fn open(process: Pid) -> Self {
        Self(File::open(format!("/proc/{process}/status")).ok())
    }

    fn read(&self) -> Option<Status> {
        let mut buffer = [0; 8 << 10];
        let length = self.0.as_ref()?.read_at(&mut buffer, 0).ok()?;
        let text = &buffer[..length];
        Some(Status { peak: size_in(text, "VmHWM:")?, code: size_in(text, "VmExe:")? })
    }
}

/// The size with this `name` in the `text` of a file in `/proc`, in bytes.
pub fn size_in(text: &[u8], name: &str) -> Option<u64> {
    let size = text.lines().find_map(|line| line.strip_prefix(name.as_bytes()))?;
    Some(size.to_str().ok()?.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}
