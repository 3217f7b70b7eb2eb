//! Deciding whether a solution gets one input right.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use checker_format::InputText;

use crate::budget::Budget;
use crate::cases::{Case, solve};
use crate::compare::{Comparison, Mismatch};
use crate::machine::Machine;
use crate::sanitizer::SanitizerReport;
use crate::solution::{Crash, Ending, Halt, Run, Sanitized, Solution};
use crate::text::counted;

/// A sanitized build gets this many times the time limit.
const SANITIZED_SLOWDOWN: u32 = 5;

pub struct Judge<'a> {
    pub(crate) solution: &'a dyn Solution,
    pub(crate) machine: &'a dyn Machine,
    pub(crate) timeout: Duration,
    /// For a sanitized build, which is slower and may behave differently, nothing else counts.
    only_sanitizers: bool,
    log: Mutex<RunLog>,
}

/// About all runs so far. The times and the memory are of those that ended by themselves.
#[derive(Clone, Default)]
pub struct RunLog {
    pub fastest: Option<Duration>,
    pub slowest: Duration,
    pub clean_runs: usize,
    pub time_outs: usize,
    pub stack_overflows: usize,
    pub peak_memory: Option<u64>,
    pub(crate) may_have_read_input: bool,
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
    Crash(Crash),
    Sanitizer(SanitizerReport),
    TimeOut(Duration),
}

/// A later one says more about a solution's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    Flaky,
    TimeOut,
    Crash,
    WrongAnswer,
}

impl<'a> Judge<'a> {
    pub fn new(solution: &'a dyn Solution, machine: &'a dyn Machine, timeout: Duration) -> Self {
        Self { solution, machine, timeout, only_sanitizers: false, log: Mutex::default() }
    }

    /// The judge of the solution's sanitized build.
    pub(crate) fn sanitized(&self) -> Result<Sanitized<Self>, Halt> {
        self.machine.show_step("building with sanitizers");
        Ok(match self.solution.sanitized()? {
            Sanitized::NotWanted => Sanitized::NotWanted,
            Sanitized::Missing => Sanitized::Missing,
            Sanitized::Built(solution) => Sanitized::Built(Self {
                only_sanitizers: true,
                ..Self::new(solution, self.machine, SANITIZED_SLOWDOWN * self.timeout)
            }),
        })
    }

    pub fn log(&self) -> RunLog {
        self.log.lock().unwrap().clone()
    }

    /// A budget that starts now.
    pub(crate) fn budget(&self, length: Duration) -> Budget<'a> {
        Budget::starting_now(self.machine, length)
    }

    /// About the time that the solution takes to start.
    pub(crate) fn start_up(&self) -> Duration {
        self.log().fastest.unwrap_or_default()
    }

    /// Whether this `time` is so far below the time limit that slowness explains no time-out.
    pub(crate) fn is_quick(&self, time: Duration) -> bool {
        2 * time < self.timeout
    }

    /// A limit for small inputs, on which waiting out the whole time-out would take too long.
    pub(crate) fn short_limit(&self, at_least: Duration) -> Duration {
        (4 * self.start_up()).max(at_least).min(self.timeout)
    }

    /// The limit for a run that asks about small boards.
    pub(crate) fn probe_limit(&self) -> Duration {
        self.short_limit(self.timeout / 2)
    }

    /// `None` if the solution is right.
    pub(crate) fn try_input(
        &self,
        cases: &[Case],
        time_limit: Duration,
    ) -> Result<Option<Counterexample>, Halt> {
        let run = self.run(cases, time_limit)?;
        let report = self.report_in(&run);
        let overflowed = report.as_ref().is_some_and(SanitizerReport::is_stack_overflow);
        self.log.lock().unwrap().stack_overflows += usize::from(overflowed);
        let symptom = match &run.ending {
            _ if self.only_sanitizers && overflowed => None,
            _ if self.only_sanitizers => report.map(Symptom::Sanitizer),
            Ending::TimedOut => Some(Symptom::TimeOut(time_limit)),
            Ending::Flooded => Some(Symptom::Flood),
            Ending::Crashed(crash) => Some(Symptom::Crash(crash.clone())),
            Ending::Finished => match Comparison::of(&run.output, &solve(cases)) {
                Ok(comparison) if comparison.agrees() && comparison.misspelling.is_none() => {
                    let warning = &mut self.log.lock().unwrap().warning;
                    *warning = warning.take().or(report);
                    None
                }
                Ok(comparison) => Some(Symptom::WrongAnswer(comparison)),
                Err(error) => Some(Symptom::Unreadable(error.to_string())),
            },
        };
        Ok(symptom.map(|symptom| Counterexample { cases: cases.to_vec(), symptom, run }))
    }

    /// If this is false, a report must not send the reader to look for `freopen`.
    pub(crate) fn may_open_files(&self) -> bool {
        self.solution.source().is_none_or(|source| source.may_open_files)
    }

    pub(crate) fn report_in(&self, run: &Run) -> Option<SanitizerReport> {
        SanitizerReport::find(&run.errors, self.solution.source())
    }

    pub(crate) fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Halt> {
        self.run_text(&InputText::new(cases).to_string(), time_limit)
    }

    pub(crate) fn run_text(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let run = self.solution.run(input, time_limit)?;
        let mut log = self.log.lock().unwrap();
        log.may_have_read_input |= !run.left_input_unread;
        log.clean_runs += usize::from(run.ended_well());
        log.time_outs += usize::from(run.ending == Ending::TimedOut);
        if matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            log.fastest = Some(log.fastest.map_or(run.time, |fastest| fastest.min(run.time)));
            log.slowest = log.slowest.max(run.time);
            log.peak_memory = log.peak_memory.max(run.peak_memory);
        }
        Ok(run)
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
            Self::Crash(crash) => write!(f, "the solution ended with {}", crash.description),
            Self::Sanitizer(_) => {
                f.write_str("the sanitizers found a memory error or undefined behaviour")
            }
            Self::TimeOut(limit) => {
                write!(f, "the solution was still running after {} s", limit.as_secs_f64())
            }
        }
    }
}
