//! One run of a solution, bounded in time and in the memory that its output takes.

#[cfg_attr(not(unix), path = "run/family_portable.rs")]
mod family;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use checker_format::InputText;

use crate::boards::Case;
use crate::error::Error;
use crate::judge::{Ending, Run, Solution};

/// How much of the end of standard error is kept.
const ERRORS_KEPT: usize = 4 << 10;

/// A command and its arguments.
pub struct Program<'a>(pub &'a [OsString]);

impl Solution for Program<'_> {
    fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Error> {
        let input = input_file(cases)
            .map_err(|error| Error::io(&env::temp_dir(), "write an input", &error))?;
        let output_limit = (1 << 20) + 16 * cases.len();
        let run = run(self.0, input, time_limit, output_limit);
        run.map_err(|error| cannot_start(self.0[0].as_ref(), &error))
    }
}

fn cannot_start(program: &Path, cause: &io::Error) -> Error {
    let mut error = Error::io(program, "start", cause);
    let is_bare_name = program.components().count() == 1;
    if cause.kind() == io::ErrorKind::NotFound && is_bare_name && program.is_file() {
        error.message += "; to run the file in this directory, put ./ before its name";
    }
    error
}

fn input_file(cases: &[Case]) -> io::Result<File> {
    let mut out = BufWriter::new(tempfile::tempfile()?);
    write!(out, "{}", InputText::new(cases))?;
    let mut file = out.into_inner()?;
    file.rewind()?;
    Ok(file)
}

/// The input is a file, as on a judge, so a solution that never reads it cannot block us.
fn run(
    command: &[OsString],
    input: File,
    time_limit: Duration,
    output_limit: usize,
) -> io::Result<Run> {
    let mut launch = Command::new(&command[0]);
    launch.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut family = family::spawn(&mut launch)?;
    let start = Instant::now();
    let stdout = family.leader.stdout.take().expect("piped").take(output_limit as u64);
    let output = Capture::start(stdout, output_limit)?;
    let errors = Capture::start(family.leader.stderr.take().expect("piped"), ERRORS_KEPT)?;
    let mut ending = loop {
        let elapsed = start.elapsed();
        match family.leader.try_wait()? {
            Some(status) => break Ending::Exited(status),
            None if output.is_full() => break Ending::Flooded,
            None if elapsed > time_limit => break Ending::TimedOut,
            None => thread::sleep((elapsed / 8).min(Duration::from_millis(10))),
        }
    };
    let time = start.elapsed();
    // Killing what the solution left running also closes their ends of the pipes.
    drop(family);
    let output = output.finish();
    if output.len() == output_limit {
        ending = Ending::Flooded;
    }
    Ok(Run { ending, output, errors: errors.finish(), time })
}

/// Drains a pipe on its own thread, and keeps the last bytes.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    drained: mpsc::Receiver<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let (done, drained) = mpsc::channel();
        let capture = Self { bytes: Arc::default(), limit, drained };
        let bytes = Arc::clone(&capture.bytes);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut bytes = bytes.lock().unwrap();
                bytes.extend(&buffer[..length]);
                let excess = bytes.len().saturating_sub(limit);
                bytes.drain(..excess);
            }
            let _ = done.send(());
        })?;
        Ok(capture)
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().unwrap().len() == self.limit
    }

    /// Waits only briefly, in case a process that could not be killed still holds the pipe.
    fn finish(self) -> Vec<u8> {
        let _ = self.drained.recv_timeout(Duration::from_secs(1));
        mem::take(&mut self.bytes.lock().unwrap())
    }
}
