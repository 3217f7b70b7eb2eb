//! A count of the model's work. With it, a test needs no clock to see how long Ctrl-C has to wait.

use std::cell::Cell;

thread_local! {
    static WORK: Cell<u64> = const { Cell::new(0) };
}

/// How often this thread has looked for the jumps from a cell.
pub fn work_so_far() -> u64 {
    WORK.get()
}

pub fn count_work() {
    WORK.set(WORK.get() + 1);
}
