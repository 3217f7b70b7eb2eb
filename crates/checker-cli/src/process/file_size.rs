//! The limit on the size of each file that a process writes. Windows has no such limit.
//!
//! Without `unsafe`, a child can only inherit the limit. So we lower our own while it starts.

use std::io;
use std::sync::Mutex;

/// For a source file, in bytes.
pub const SOLUTION_LIMIT: u64 = 256 << 20;

static OWN_LIMIT: Mutex<()> = Mutex::new(());

/// Gives the `limit`, in bytes, to the process that `start` starts. `None` leaves it the user's.
pub fn limited<T>(limit: Option<u64>, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let _turn = OWN_LIMIT.lock().unwrap();
    match limit {
        #[cfg(unix)]
        Some(limit) => {
            use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

            let usual = getrlimit(Resource::Fsize);
            let current = Some(usual.current.map_or(limit, |users| users.min(limit)));
            setrlimit(Resource::Fsize, Rlimit { current, ..usual })?;
            let started = start();
            setrlimit(Resource::Fsize, usual)?;
            started
        }
        _ => start(),
    }
}

/// Lets us `write` a large file while other threads start processes.
pub fn unlimited<T>(write: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    limited(None, write)
}

/// A sentence, if the `messages` of a run say that it has reached the limit.
pub fn note(messages: &str) -> Option<String> {
    let has_reached = messages.contains("SIGXFSZ") || messages.contains("File too large");
    let limit = SOLUTION_LIMIT >> 20;
    has_reached.then(|| format!("A solution may not write a file of more than {limit} MiB."))
}
