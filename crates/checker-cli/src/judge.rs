//! Deciding whether a solution gets one input right.

use std::fmt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use crate::boards::{Case, answers_to, boards_of};
use crate::comparison::{Comparison, Mismatch};
use crate::error::Error;
use crate::text::counted;

/// Something that answers inputs: a process, or a function in a test.
pub trait Solution: Sync {
    /// An error means that it could not be run at all.
    fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Error>;
}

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

pub struct Judge<'a> {
    solution: &'a dyn Solution,
    pub timeout: Duration,
    /// The longest run that ended by itself.
    slowest: Mutex<Option<Duration>>,
}

/// An input that the solution gets wrong, and how.
pub struct Counterexample {
    pub cases: Vec<Case>,
    pub symptom: Symptom,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

pub enum Symptom {
    WrongAnswer(Comparison),
    Unreadable(String),
    Flood,
    Crash(ExitStatus),
    TimeOut(Duration),
}

impl<'a> Judge<'a> {
    pub fn new(solution: &'a dyn Solution, timeout: Duration) -> Self {
        Self { solution, timeout, slowest: Mutex::new(None) }
    }

    pub fn slowest_run(&self) -> Option<Duration> {
        *self.slowest.lock().unwrap()
    }

    /// `None` if the solution is right. An error means that it could not be run.
    pub fn try_input(
        &self,
        cases: Vec<Case>,
        time_limit: Duration,
    ) -> Result<Option<Counterexample>, Error> {
        let Run { ending, output, errors, .. } = self.run(&cases, time_limit)?;
        let symptom = match ending {
            Ending::TimedOut => Symptom::TimeOut(time_limit),
            Ending::Flooded => Symptom::Flood,
            Ending::Exited(status) if !status.success() => Symptom::Crash(status),
            Ending::Exited(_) => match Comparison::of(&output, &answers_to(&boards_of(&cases))) {
                Ok(comparison) if comparison.agrees() => return Ok(None),
                Ok(comparison) => Symptom::WrongAnswer(comparison),
                Err(error) => Symptom::Unreadable(error.to_string()),
            },
        };
        Ok(Some(Counterexample { cases, symptom, output, errors }))
    }

    pub fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Error> {
        let run = self.solution.run(cases, time_limit)?;
        if let Ending::Exited(_) = run.ending {
            let mut slowest = self.slowest.lock().unwrap();
            *slowest = slowest.max(Some(run.time));
        }
        Ok(run)
    }
}

impl Symptom {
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

impl fmt::Display for Symptom {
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
