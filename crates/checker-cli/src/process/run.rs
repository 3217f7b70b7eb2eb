//! One run of a process, bounded in time and in the memory that its output takes.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use checker_judge::solution::{Crash, Ending, Run};

use super::capture::Capture;
use super::clock;
use super::stack::TraceSignal;
use super::tree::ProcessTree;
use crate::interrupt;

/// How much of standard error is kept: enough at either end for a sanitizer's report.
const ERRORS_KEPT: usize = 256 << 10;
/// How long a program may take to print a stack trace.
const TRACE_TIME: Duration = Duration::from_secs(10);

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
        // What it prints must be plain text in UTF-8.
        command.env_remove("FORCE_COLOR").env_remove("PYTHON_COLORS");
        command.env("PYTHONIOENCODING", "utf-8");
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
        let Some(ending) = self.wait(time_limit)? else { return Ok(None) };
        let time = clock::now() - self.start;
        // Killing what the solution left running also closes their ends of the pipes.
        let (status, peak_memory) = self.tree.end()?;
        let output = self.output.finish();
        let is_flood = output.len() == self.output_limit;
        let ending = match ending {
            _ if is_flood => Ending::Flooded,
            Ending::Finished => ending_of(status),
            cut_short => cut_short,
        };
        let errors = self.errors.finish();
        Ok(Some(Run { ending, output, errors, time, peak_memory, left_input_unread: false }))
    }

    /// All that it prints, if it is still running after `time_limit` and then gets the `signal`.
    pub fn trace(mut self, time_limit: Duration, signal: TraceSignal) -> io::Result<Vec<u8>> {
        if self.wait(time_limit)? != Some(Ending::TimedOut) {
            return Ok(Vec::new());
        }
        self.tree.ask_for_trace(signal);
        let run = self.finish(time_limit + TRACE_TIME)?;
        Ok(run.map(|run| [run.output, run.errors].join(&b"\n\n"[..])).unwrap_or_default())
    }

    /// `Finished` stands for any way of ending by itself. `None` after Ctrl-C.
    fn wait(&mut self, time_limit: Duration) -> io::Result<Option<Ending>> {
        while !interrupt::has_arrived() {
            let elapsed = clock::now() - self.start;
            if self.tree.leader_has_ended()? {
                return Ok(Some(Ending::Finished));
            } else if self.output.is_full() {
                return Ok(Some(Ending::Flooded));
            } else if elapsed > time_limit {
                return Ok(Some(Ending::TimedOut));
            }
            thread::sleep((elapsed / 8).min(Duration::from_millis(10)));
        }
        Ok(None)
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
