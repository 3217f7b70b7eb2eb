//! What the logic needs from the computer, apart from running a solution.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::solution::Halt;

/// A clock, Ctrl-C, threads and a progress display. Tests bring their own, so that no test waits.
pub trait Machine: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// A run notices Ctrl-C by itself. Work that only computes must call this often.
    fn halt_if_interrupted(&self) -> Result<(), Halt>;

    fn threads(&self) -> usize;

    fn on_each_thread(&self, work: &(dyn Fn() + Sync));

    fn show_step(&self, doing: &str);

    fn show_inputs_done(&self, done: usize, total: usize);
}

/// Calls `probe` on all threads, with the `indices` in order, and stops soon after it finds
/// something. Returns the find with the lowest index.
pub(crate) fn find_first<R: Send>(
    machine: &dyn Machine,
    indices: Range<usize>,
    probe: impl Fn(usize) -> Option<R> + Sync,
) -> Option<(usize, R)> {
    let next = AtomicUsize::new(indices.start);
    let found = Mutex::new(Vec::new());
    machine.on_each_thread(&|| {
        while found.lock().unwrap().is_empty() {
            let index = next.fetch_add(1, Relaxed);
            if index >= indices.end {
                break;
            }
            if let Some(result) = probe(index) {
                found.lock().unwrap().push((index, result));
            }
        }
    });
    found.into_inner().unwrap().into_iter().min_by_key(|&(index, _)| index)
}
