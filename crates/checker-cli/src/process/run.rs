//! One run of a process, bounded in time, memory and output.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use checker_judge::solution::{Crash, Ending, Run, TimeLimit};

use super::capture::Capture;
use super::confinement::Confinement;
use super::stack::TraceSignal;
use super::tree::ProcessTree;
use super::usage::Usage;
use super::{clock, file_size};
use crate::interrupt;

/// How much of standard error is kept: enough at either end for a sanitizer's report.
const ERRORS_KEPT: usize = 256 << 10;
/// How long a program may take to print a stack trace.
const TRACE_TIME: Duration = Duration::from_secs(10);
/// How often a running process is measured.
const MEASURE_EVERY: Duration = Duration::from_millis(20);
/// The longest pause between two looks at a process.
const PAUSE: Duration = Duration::from_millis(10);
/// The same, while only looking can tell its peak memory.
const SHORT_PAUSE: Duration = Duration::from_micros(100);

/// What a process may use, apart from time. All sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub output: usize,
    pub memory: u64,
    pub file_size: Option<u64>,
}

/// A process that is running. Dropping it kills the process.
pub struct Started {
    tree: ProcessTree,
    start: Duration,
    /// How long it has wanted no processor, because it was sleeping or blocked.
    idle_time: Duration,
    /// How long a child of it was running or was waiting for a processor.
    child_time: Duration,
    /// The most that was measured so far.
    used: Usage,
    limits: Limits,
    is_cancelled: Arc<AtomicBool>,
    output: Capture,
    errors: Capture,
}

impl Started {
    /// The `confinement` comes with the only folder that the process may write in, if any.
    pub fn new(
        mut command: Command,
        confinement: Option<(&Confinement, Option<&Path>)>,
        limits: Limits,
    ) -> io::Result<Self> {
        let (stdout, to_stdout) = io::pipe()?;
        let (stderr, to_stderr) = io::pipe()?;
        command.stdout(Stdio::from(to_stdout)).stderr(Stdio::from(to_stderr));
        // Luogu sets this, and solutions test it to choose between files and standard input.
        command.env("ONLINE_JUDGE", "1");
        // What it prints must be plain text in UTF-8.
        command.env_remove("FORCE_COLOR").env_remove("PYTHON_COLORS");
        command.env("PYTHONIOENCODING", "utf-8");
        ProcessTree::prepare_to_spawn();
        let spawn = || file_size::limited(limits.file_size, || ProcessTree::spawn(command));
        let tree = match confinement {
            Some((rules, writable)) => rules.apply(writable, spawn)?,
            None => spawn()?,
        };
        Ok(Self {
            tree,
            start: clock::now(),
            idle_time: Duration::ZERO,
            child_time: Duration::ZERO,
            used: Usage::default(),
            limits,
            is_cancelled: Arc::default(),
            output: Capture::start(stdout.take(limits.output as u64), limits.output)?,
            errors: Capture::start(stderr, ERRORS_KEPT)?,
        })
    }

    /// Setting the `flag` ends the run as Ctrl-C does.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { is_cancelled: flag, ..self }
    }

    /// `None` after Ctrl-C, which the caller must be holding off.
    pub fn finish(mut self, time_limit: TimeLimit) -> io::Result<Option<Run>> {
        let Some(ending) = self.wait(time_limit)? else { return Ok(None) };
        let real_time = clock::now() - self.start;
        // Killing what the solution left running also closes their ends of the pipes.
        let (status, used) = self.tree.end()?;
        self.used = self.used.max(used);
        let time = self.counted_time(real_time);
        // The system forgets the processor time of a child whose parent ignores `SIGCHLD`.
        let time_at_most = (time + self.child_time).min(real_time - self.idle_time).max(time);
        let output = self.output.finish();
        let errors = self.errors.finish();
        // A short peak may fall between two measurements.
        let had_too_much = self.used.has_more_memory_than(self.limits.memory);
        let ending = match ending {
            _ if output.len() == self.limits.output => Ending::Flooded,
            _ if had_too_much => Ending::OutOfMemory(self.limits.memory),
            Ending::Finished => ending_of(status),
            cut_short => cut_short,
        };
        Ok(Some(Run {
            ending,
            output,
            errors,
            time,
            time_at_most,
            real_time,
            peak_memory: self.used.memory,
            left_input_unread: false,
        }))
    }

    /// All that it prints, if it is still running after `time_limit` and then gets the `signal`.
    pub fn trace(mut self, time_limit: Duration, signal: TraceSignal) -> io::Result<Vec<u8>> {
        if self.wait(TimeLimit::real(time_limit))? != Some(Ending::TimedOut) {
            return Ok(Vec::new());
        }
        self.tree.ask_for_trace(signal);
        let run = self.finish(TimeLimit::real(time_limit + TRACE_TIME))?;
        Ok(run.map(|run| [run.output, run.errors].join(&b"\n\n"[..])).unwrap_or_default())
    }

    /// `Finished` stands for any way of ending by itself. `None` after Ctrl-C.
    fn wait(&mut self, time_limit: TimeLimit) -> io::Result<Option<Ending>> {
        let mut measured_at = clock::now() - self.start;
        while !interrupt::has_arrived() && !self.is_cancelled.load(Relaxed) {
            let elapsed = clock::now() - self.start;
            if self.tree.leader_has_ended()? {
                return Ok(Some(Ending::Finished));
            }
            if elapsed >= (measured_at + MEASURE_EVERY).min(time_limit.counted) {
                self.measure(elapsed - measured_at);
                measured_at = elapsed;
            }
            let time = self.counted_time(elapsed);
            if self.output.is_full() {
                return Ok(Some(Ending::Flooded));
            } else if self.used.has_more_memory_than(self.limits.memory) {
                return Ok(Some(Ending::OutOfMemory(self.limits.memory)));
            } else if time > time_limit.counted
                || (time + self.idle_time).min(elapsed) > time_limit.real
            {
                return Ok(Some(Ending::TimedOut));
            } else if elapsed > time_limit.absolute() {
                let seconds = time_limit.absolute().as_secs();
                return Err(io::Error::other(format!(
                    "after {seconds} s it was still waiting for a processor \
                     or for child processes; try again when the computer is less busy"
                )));
            }
            let pause = if self.tree.watch_memory() { SHORT_PAUSE } else { PAUSE };
            thread::sleep(pause.min(elapsed / 8));
        }
        Ok(None)
    }

    /// What we see now stands for the whole `interval` since the last measurement.
    fn measure(&mut self, interval: Duration) {
        self.used = self.used.max(self.tree.usage(self.limits.memory));
        if self.used.child_wants_processor {
            self.child_time += interval;
        } else if !self.used.leader_wants_processor {
            self.idle_time += interval;
        }
    }

    /// Helper threads, such as Java's, add processor time but no real time. So they cost nothing.
    fn counted_time(&self, real_time: Duration) -> Duration {
        self.used.processor_time.map_or(real_time, |time| time.min(real_time))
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
