//! A clock that stands still while Ctrl-Z has stopped us and the solutions.

use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

static ZERO: LazyLock<Mutex<Instant>> = LazyLock::new(|| Mutex::new(Instant::now()));

/// The time since some fixed moment.
pub fn now() -> Duration {
    ZERO.lock().unwrap().elapsed()
}

#[cfg(unix)]
pub(super) fn stand_still_during(pause: impl FnOnce()) {
    let mut zero = ZERO.lock().unwrap();
    let start = Instant::now();
    pause();
    *zero += start.elapsed();
}
