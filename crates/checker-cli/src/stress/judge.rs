//! Deciding whether a solution gets one input right.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fmt};

use super::process::{self, Ending, Run};
use crate::comparison::{Comparison, Mismatch};
use crate::generator::{Case, boards_of, write_input};
use crate::report::Failure;
use crate::report::text::counted;
use crate::solver::answers_to;

pub struct Judge<'a> {
    command: &'a [OsString],
    pub timeout: Duration,
    /// The longest run that ended by itself.
    slowest: Mutex<Option<Duration>>,
}

/// An input that the solution gets wrong, and how.
pub struct Loss {
    pub cases: Vec<Case>,
    pub fault: Fault,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

pub enum Fault {
    WrongAnswer(Comparison),
    Unreadable(String),
    Flood,
    Crash(ExitStatus),
    TimeOut(Duration),
}

impl<'a> Judge<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Self {
        Self { command, timeout, slowest: Mutex::new(None) }
    }

    pub fn slowest_run(&self) -> Option<Duration> {
        *self.slowest.lock().unwrap()
    }

    /// `None` if the solution is right. An error means that it could not be run.
    pub fn try_input(
        &self,
        cases: Vec<Case>,
        time_limit: Duration,
    ) -> Result<Option<Loss>, Failure> {
        let Run { ending, output, errors, .. } = self.run(&cases, time_limit)?;
        let fault = match ending {
            Ending::TimedOut => Fault::TimeOut(time_limit),
            Ending::Flooded => Fault::Flood,
            Ending::Exited(status) if !status.success() => Fault::Crash(status),
            Ending::Exited(_) => match compare(&output, &answers_to(&boards_of(&cases))) {
                Ok(comparison) if comparison.agrees() => return Ok(None),
                Ok(comparison) => Fault::WrongAnswer(comparison),
                Err(failure) => Fault::Unreadable(failure.message),
            },
        };
        Ok(Some(Loss { cases, fault, output, errors }))
    }

    pub(super) fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Failure> {
        let input = input_file(cases)
            .map_err(|error| Failure::io(&env::temp_dir(), "write an input", &error))?;
        let output_limit = (1 << 20) + 16 * cases.len();
        let run = process::run(self.command, input, time_limit, output_limit);
        let run = run.map_err(|error| cannot_start(self.command[0].as_ref(), &error))?;
        if let Ending::Exited(_) = run.ending {
            let mut slowest = self.slowest.lock().unwrap();
            *slowest = slowest.max(Some(run.time));
        }
        Ok(run)
    }
}

fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    let mut failure = Failure::io(program, "start", error);
    let is_bare_name = program.components().count() == 1;
    if error.kind() == io::ErrorKind::NotFound && is_bare_name && program.is_file() {
        failure.message += "; to run the file in this directory, put ./ before its name";
    }
    failure
}

pub(super) fn compare(output: &[u8], expected: &[u16]) -> Result<Comparison, Failure> {
    Comparison::of(Path::new("output"), output, expected)
}

fn input_file(cases: &[Case]) -> io::Result<File> {
    let mut out = BufWriter::new(tempfile::tempfile()?);
    write_input(&mut out, cases.iter())?;
    let mut file = out.into_inner()?;
    file.rewind()?;
    Ok(file)
}

impl Fault {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::WrongAnswer(_) | Self::Unreadable(_) | Self::Flood => "wrong answer",
            Self::Crash(_) => "crash",
            Self::TimeOut(_) => "time-out",
        }
    }

    pub fn first_mismatch(&self) -> Option<&Mismatch> {
        match self {
            Self::WrongAnswer(comparison) => comparison.mismatches.first(),
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongAnswer(comparison) => match self.first_mismatch() {
                Some(Mismatch { case, stored, expected, .. }) => write!(
                    f,
                    "case {case} has the answer {expected}, but the solution printed {stored}"
                ),
                None => write!(
                    f,
                    "the solution printed {} for {}",
                    counted(comparison.stored_count, "answer"),
                    counted(comparison.cases, "case")
                ),
            },
            Self::Unreadable(message) => f.write_str(message),
            Self::Flood => f.write_str("the solution printed far too much"),
            Self::Crash(status) => write!(f, "the solution ended with {status}"),
            Self::TimeOut(limit) => {
                write!(f, "the solution was still running after {} s", limit.as_secs_f64())
            }
        }
    }
}
