//! The real clock, threads and progress bar, for the judge.

use std::time::{Duration, Instant};

use checker_judge::machine::Machine;

use crate::output::Progress;
use crate::solve::Threads;

pub struct Computer {
    start: Instant,
    threads: Threads,
    progress: Progress,
}

impl Computer {
    pub fn new(threads: Threads, progress: Progress) -> Self {
        Self { start: Instant::now(), threads, progress }
    }
}

impl Machine for Computer {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn threads(&self) -> usize {
        self.threads.count()
    }

    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.threads.on_each(work);
    }

    fn show_step(&self, doing: &str) {
        self.progress.say(doing);
    }

    fn show_inputs_done(&self, done: usize, total: usize) {
        self.progress.count_inputs(done, total);
    }
}
