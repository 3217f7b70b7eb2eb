//! A process that is held to its limits by its own thread, as a compiler is while we judge.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use checker_judge::solution::{Run, TimeLimit};

use super::run::Started;

/// Dropping it kills the process, and waits until it is gone.
pub struct Background {
    thread: Option<JoinHandle<io::Result<Option<Run>>>>,
    is_dropped: Arc<AtomicBool>,
}

impl Background {
    pub fn watch(started: Started, time_limit: TimeLimit) -> io::Result<Self> {
        let is_dropped = Arc::new(AtomicBool::new(false));
        let started = started.cancelled_by(Arc::clone(&is_dropped));
        let thread = thread::Builder::new().spawn(move || started.finish(time_limit))?;
        Ok(Self { thread: Some(thread), is_dropped })
    }

    /// `None` after Ctrl-C.
    pub fn finish(mut self) -> io::Result<Option<Run>> {
        let thread = self.thread.take().expect("only dropping takes the thread too");
        thread.join().expect("watching a process does not panic")
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.is_dropped.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
