//! One run of a process, bounded in time and in the memory that its output takes.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use checker_judge::solution::{Crash, Ending, Run};

use super::capture::Capture;
use super::clock;
use super::tree::ProcessTree;
use crate::interrupt;

/// How much of standard error is kept: enough at either end for a sanitizer's report.
const ERRORS_KEPT: usize = 256 << 10;

/// A process that is running. Dropping it kills the process.
pub struct Started {
    tree: ProcessTree,
    start: Duration,
    output: Capture,
    output_limit: usize,
    errors: Capture,
}

impl Started {
    pub fn new(mut command: Command, output_limit: usize) -> io::Result<Self> {
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        command.stdout(Stdio::from(to_stdout)).stderr(Stdio::from(to_stderr));
        // Luogu sets this, and solutions test it to choose between files and standard input.
        command.env("ONLINE_JUDGE", "1");
        Ok(Self {
            tree: ProcessTree::spawn(command)?,
            start: clock::now(),
            output: Capture::start(stdout.take(output_limit as u64), output_limit)?,
            output_limit,
            errors: Capture::start(stderr, ERRORS_KEPT)?,
        })
    }

    /// `None` after Ctrl-C, which the caller must be holding off.
    pub fn finish(mut self, time_limit: Duration) -> io::Result<Option<Run>> {
        let cut_short = loop {
            let elapsed = clock::now() - self.start;
            if interrupt::has_arrived() {
                return Ok(None);
            } else if self.tree.leader_has_ended()? {
                break None;
            } else if self.output.is_full() {
                break Some(Ending::Flooded);
            } else if elapsed > time_limit {
                break Some(Ending::TimedOut);
            }
            thread::sleep((elapsed / 8).min(Duration::from_millis(10)));
        };
        let time = clock::now() - self.start;
        // Killing what the solution left running also closes their ends of the pipes.
        let (status, peak_memory) = self.tree.end()?;
        let output = self.output.finish();
        let is_flood = output.len() == self.output_limit;
        let ending =
            if is_flood { Ending::Flooded } else { cut_short.unwrap_or(ending_of(status)) };
        Ok(Some(Run { ending, output, errors: self.errors.finish(), time, peak_memory }))
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() {
        return Ending::Finished;
    }
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(windows)]
    let signal = None;
    Ending::Crashed(Crash { description: status.to_string(), exit_status: status.code(), signal })
}
