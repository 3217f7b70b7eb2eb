//! The stack that a solution gets.

/// In bytes. Judges let the stack grow to the memory limit.
pub const SIZE: u64 = 512 << 20;

/// Children inherit the limit. Our own stacks are already sized.
#[cfg(unix)]
pub fn raise_limit() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut limit = getrlimit(Resource::Stack);
    limit.current = limit.current.map(|now| now.max(SIZE).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = setrlimit(Resource::Stack, limit);
}
