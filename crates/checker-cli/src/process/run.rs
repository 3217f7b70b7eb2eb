//! One run of a process, bounded in time and in the memory that its output takes.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use checker_judge::solution::{Crash, Ending, Run};

use super::capture::Capture;
use super::tree::ProcessTree;
use crate::interrupt;

/// How much of standard error is kept: enough at either end for a sanitizer's report.
const ERRORS_KEPT: usize = 256 << 10;

/// `None` after Ctrl-C, which the caller must be holding off.
pub fn run(
    mut command: Command,
    time_limit: Duration,
    output_limit: usize,
) -> io::Result<Option<Run>> {
    let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
    command.stdout(Stdio::from(to_stdout)).stderr(Stdio::from(to_stderr));
    let mut tree = ProcessTree::spawn(command)?;
    let start = Instant::now();
    let output = Capture::start(stdout.take(output_limit as u64), output_limit)?;
    let errors = Capture::start(stderr, ERRORS_KEPT)?;
    let cut_short = loop {
        let elapsed = start.elapsed();
        if interrupt::has_arrived() {
            return Ok(None);
        } else if tree.leader_has_ended()? {
            break None;
        } else if output.is_full() {
            break Some(Ending::Flooded);
        } else if elapsed > time_limit {
            break Some(Ending::TimedOut);
        }
        thread::sleep((elapsed / 8).min(Duration::from_millis(10)));
    };
    let time = start.elapsed();
    // Killing what the solution left running also closes their ends of the pipes.
    let (status, peak_memory) = tree.end()?;
    let output = output.finish();
    let is_flood = output.len() == output_limit;
    let ending = if is_flood { Ending::Flooded } else { cut_short.unwrap_or(ending_of(status)) };
    Ok(Some(Run { ending, output, errors: errors.finish(), time, peak_memory }))
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() {
        return Ending::Finished;
    }
    Ending::Crashed(Crash { description: status.to_string() })
}
