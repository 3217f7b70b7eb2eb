//! One run of a solution, bounded in time and in the memory that its output takes.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::family;

/// How much of the end of standard error is kept.
const ERRORS_KEPT: usize = 4 << 10;

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

/// The input is a file, as on a judge, so a solution that never reads it cannot block us.
pub fn run(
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
