//! A progress bar on standard error, for long runs on a terminal.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::solve::Meter;

/// A shorter run shows no bar, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn new() -> Self {
        Self(io::stderr().is_terminal().then(ProgressBar::hidden))
    }

    pub fn count_solutions(&self, done: usize, total: usize) {
        self.start(Some(total as u64), "{wide_bar} {pos}/{len} solutions ({elapsed})");
        self.advance(done);
    }

    /// Shows what is going on, for work of unknown length.
    pub fn say(&self, doing: &str) {
        self.start(None, "{spinner} {msg} ({elapsed})");
        self.0.iter().for_each(|bar| bar.set_message(doing.to_owned()));
        self.advance(1);
    }

    fn start(&self, total: Option<u64>, template: &str) {
        if let Some(bar) = &self.0 {
            bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
            bar.set_length(total.unwrap_or_default());
            bar.set_position(0);
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        match &self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

impl Meter for Progress {
    fn count_bytes(&self, total: Option<u64>) {
        self.start(
            total,
            if total.is_some() {
                "{wide_bar} {bytes}/{total_bytes}, {eta} left"
            } else {
                "{spinner} {bytes}"
            },
        );
    }

    fn count_inputs(&self, done: usize, total: usize) {
        self.start(Some(total as u64), "{wide_bar} {pos}/{len} inputs");
        self.advance(done);
    }

    fn advance(&self, steps: usize) {
        static REVEAL: Once = Once::new();
        if let Some(bar) = &self.0 {
            if bar.elapsed() > QUIET_START {
                REVEAL.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
            bar.inc(steps as u64);
        }
    }
}
