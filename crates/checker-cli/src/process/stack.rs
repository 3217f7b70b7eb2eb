//! The stack that a solution gets, and how to see what is on it.

/// What makes a running program print a stack trace and end.
#[derive(Clone, Copy)]
pub enum TraceSignal {
    /// The sanitizers and Python's `faulthandler` answer it.
    Abort,
    /// Java answers it, and then needs a second signal to end.
    Quit,
}

/// In bytes. Judges let the stack grow to the memory limit.
const LARGEST: u64 = 512 << 20;

#[cfg(windows)]
pub fn size() -> u64 {
    LARGEST
}

/// Each thread of a solution reserves a stack of this size, so it gets only a share of a limit on
/// memory, such as `ulimit -v`.
#[cfg(unix)]
pub fn size() -> u64 {
    use rustix::process::{Resource, getrlimit};

    let limits = [Resource::As, Resource::Data].map(|memory| getrlimit(memory).current);
    limits.into_iter().flatten().fold(LARGEST, |size, limit| size.min(limit / 16))
}

/// Children inherit the limit. Our own stacks are already sized.
#[cfg(unix)]
pub fn raise_limit() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut limit = getrlimit(Resource::Stack);
    limit.current = limit.current.map(|now| now.max(size()).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = setrlimit(Resource::Stack, limit);
}
