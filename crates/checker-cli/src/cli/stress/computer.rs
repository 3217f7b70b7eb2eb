//! The real clock, Ctrl-C, threads and progress bar, for the judge.

use std::time::Duration;

use checker_judge::machine::Machine;
use checker_judge::solution::Halt;

use crate::error::CliError;
use crate::interrupt;
use crate::output::Progress;
use crate::process::clock;
use crate::solve::{Meter, Threads};

pub struct Computer {
    pub threads: Threads,
    pub progress: Progress,
    /// Otherwise the bar counts the solutions of a class, and a step only keeps it moving.
    pub shows_steps: bool,
}

impl Machine for Computer {
    fn now(&self) -> Duration {
        clock::now()
    }

    fn halt_if_interrupted(&self) -> Result<(), Halt> {
        if interrupt::has_arrived() { Err(CliError::interrupted().into()) } else { Ok(()) }
    }

    fn threads(&self) -> usize {
        self.threads.count()
    }

    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.threads.on_each(work);
    }

    fn show_step(&self, doing: &str) {
        if self.shows_steps { self.progress.say(doing) } else { self.progress.advance(0) }
    }

    fn show_inputs_done(&self, done: usize, total: usize) {
        if self.shows_steps {
            self.progress.count_inputs(done, total)
        } else {
            self.progress.advance(0)
        }
    }
}
