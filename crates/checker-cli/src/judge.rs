//! Deciding whether a solution gets one input right.

use std::fmt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use checker_format::InputText;

use crate::boards::{Case, answers_to, boards_of};
use crate::comparison::{Comparison, Mismatch};
use crate::error::Error;
use crate::sanitizer::SanitizerReport;
use crate::text::counted;

/// Something that answers inputs: a process, or a function in a test.
pub trait Solution: Sync {
    /// An error means that it could not be run at all, or that the user interrupted it.
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Error>;
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
    /// In bytes, where the system tells.
    pub peak_memory: Option<u64>,
}

pub struct Judge<'a> {
    solution: &'a dyn Solution,
    pub timeout: Duration,
    /// For a sanitized build, which is slower and may behave differently, nothing else counts.
    only_sanitizers: bool,
    record: Mutex<Record>,
}

/// About the runs that ended by themselves.
#[derive(Clone, Default)]
pub struct Record {
    /// Close to the time that the solution takes to start.
    pub fastest: Option<Duration>,
    pub slowest: Duration,
    /// Whether any ended without an error.
    pub has_clean_run: bool,
    pub peak_memory: Option<u64>,
    /// From a run whose answers were right.
    pub warning: Option<SanitizerReport>,
}

/// An input that the solution gets wrong, and how.
#[derive(Clone)]
pub struct Counterexample {
    pub cases: Vec<Case>,
    pub symptom: Symptom,
    pub run: Run,
}

#[derive(Clone)]
pub enum Symptom {
    WrongAnswer(Comparison),
    Unreadable(String),
    Flood,
    Crash(ExitStatus),
    Sanitizer(SanitizerReport),
    TimeOut(Duration),
}

/// A later one says more about a solution's fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    Flaky,
    TimeOut,
    Crash,
    WrongAnswer,
}

impl<'a> Judge<'a> {
    pub fn new(solution: &'a dyn Solution, timeout: Duration) -> Self {
        Self { solution, timeout, only_sanitizers: false, record: Mutex::default() }
    }

    pub fn of_sanitized(solution: &'a dyn Solution, timeout: Duration) -> Self {
        Self { only_sanitizers: true, ..Self::new(solution, timeout) }
    }

    pub fn record(&self) -> Record {
        self.record.lock().unwrap().clone()
    }

    /// A limit for small inputs, on which waiting out the whole time-out would take too long.
    pub fn short_limit(&self, at_least: Duration) -> Duration {
        (4 * self.record().fastest.unwrap_or_default()).max(at_least).min(self.timeout)
    }

    /// `None` if the solution is right.
    pub fn try_input(
        &self,
        cases: &[Case],
        time_limit: Duration,
    ) -> Result<Option<Counterexample>, Error> {
        let run = self.run(cases, time_limit)?;
        let report = SanitizerReport::find(&run.errors);
        let symptom = match run.ending {
            _ if self.only_sanitizers => report.map(Symptom::Sanitizer),
            Ending::TimedOut => Some(Symptom::TimeOut(time_limit)),
            Ending::Flooded => Some(Symptom::Flood),
            Ending::Exited(status) if !run.ended_well() => Some(Symptom::Crash(status)),
            Ending::Exited(_) => {
                match Comparison::of(&run.output, &answers_to(&boards_of(cases))) {
                    Ok(comparison) if comparison.agrees() && comparison.misspelling.is_none() => {
                        let warning = &mut self.record.lock().unwrap().warning;
                        *warning = warning.take().or(report);
                        None
                    }
                    Ok(comparison) => Some(Symptom::WrongAnswer(comparison)),
                    Err(error) => Some(Symptom::Unreadable(error.to_string())),
                }
            }
        };
        Ok(symptom.map(|symptom| Counterexample { cases: cases.to_vec(), symptom, run }))
    }

    pub fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Error> {
        self.run_text(&InputText::new(cases).to_string(), time_limit)
    }

    pub fn run_text(&self, input: &str, time_limit: Duration) -> Result<Run, Error> {
        let run = self.solution.run(input, time_limit)?;
        if let Ending::Exited(status) = run.ending {
            let mut record = self.record.lock().unwrap();
            record.fastest = Some(record.fastest.map_or(run.time, |fastest| fastest.min(run.time)));
            record.has_clean_run |= status.success();
            record.slowest = record.slowest.max(run.time);
            record.peak_memory = record.peak_memory.max(run.peak_memory);
        }
        Ok(run)
    }
}

impl Run {
    pub fn ended_well(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

impl Counterexample {
    pub fn verdict(&self) -> Verdict {
        match self.symptom {
            Symptom::WrongAnswer(_) | Symptom::Unreadable(_) | Symptom::Flood => {
                Verdict::WrongAnswer
            }
            Symptom::Crash(_) | Symptom::Sanitizer(_) => Verdict::Crash,
            Symptom::TimeOut(_) => Verdict::TimeOut,
        }
    }

    /// The index of the first case with a wrong number.
    pub fn wrong_case(&self) -> Option<usize> {
        let Symptom::WrongAnswer(comparison) = &self.symptom else { return None };
        comparison.mismatches.first().map(|mismatch| mismatch.case - 1)
    }
}

impl Verdict {
    /// The name that JSON uses, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Flaky => "flaky",
            Self::TimeOut => "time-out",
            Self::Crash => "crash",
            Self::WrongAnswer => "wrong-answer",
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongAnswer(comparison) => match comparison.mismatches.first() {
                Some(Mismatch { case, stored, expected, .. }) => write!(
                    f,
                    "case {case} has the answer {expected}, but the solution printed {stored}"
                ),
                None if comparison.agrees() => {
                    f.write_str("the numbers are right, but a judge would reject their form")
                }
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
            Self::Sanitizer(_) => f.write_str("the solution is stopped by the sanitizers"),
            Self::TimeOut(limit) => {
                write!(f, "the solution was still running after {} s", limit.as_secs_f64())
            }
        }
    }
}
