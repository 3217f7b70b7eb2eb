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
use crate::solution::{Crash, Ending, Halt, Memory, Run, Sanitized, Solution, TimeLimit};
use crate::text::counted;

/// A sanitized build gets this many times the time limit.
const SANITIZED_SLOWDOWN: u32 = 5;
/// A solution that only waits is stopped after this many times the time limit.
const WAITING_FACTOR: u32 = 5;

pub struct Judge<'a> {
    pub(crate) solution: &'a dyn Solution,
    pub(crate) machine: &'a dyn Machine,
    pub(crate) timeout: Duration,
    longest_wait: Duration,
    /// For a sanitized build, which is slower and may behave differently, nothing else counts.
    only_sanitizers: bool,
    log: Mutex<RunLog>,
}

/// About all runs so far. The times are of those that ended by themselves.
#[derive(Clone, Default)]
pub struct RunLog {
    /// In real time.
    pub fastest: Option<Duration>,
    pub slowest: Duration,
    /// The sanitized runs that came to the end of the program.
    pub(crate) finished_runs: usize,
    pub time_outs: usize,
    pub peak_memory: Option<Memory>,
    /// Whether a run that we took as right may have passed the time limit, with hidden time.
    pub may_have_been_late: bool,
    pub(crate) may_have_read_input: bool,
    /// Whether the sanitizers' own code crashed or hung, before the solution's code began.
    pub(crate) failed_to_start: bool,
    /// From a run whose answers were right.
    pub warning: Option<SanitizerReport>,
}

/// What one run shows.
pub(crate) enum Outcome {
    Right,
    /// The answers are right, but with the time of its children it may have passed the limit.
    MaybeLate,
    Wrong(Box<Counterexample>),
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
    /// The limit in bytes.
    OutOfMemory(u64),
    /// The answers are right, but came after the limit.
    Late {
        time: Duration,
        limit: Duration,
    },
    TimeOut {
        stopped_after: Duration,
        limit: Duration,
    },
}

/// A later one says more about a solution's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    Flaky,
    TimeOut,
    MemoryLimit,
    Crash,
    WrongAnswer,
}

impl<'a> Judge<'a> {
    pub fn new(solution: &'a dyn Solution, machine: &'a dyn Machine, timeout: Duration) -> Self {
        let longest_wait = WAITING_FACTOR * timeout;
        let log = Mutex::default();
        Self { solution, machine, timeout, longest_wait, only_sanitizers: false, log }
    }

    /// The judge of the solution's sanitized build.
    pub(crate) fn sanitized(&self) -> Result<Sanitized<Self>, Halt> {
        self.machine.show_step("building with sanitizers");
        Ok(match self.solution.sanitized()? {
            Sanitized::NotWanted => Sanitized::NotWanted,
            Sanitized::Missing => Sanitized::Missing,
            Sanitized::Built(solution) => Sanitized::Built(Self {
                only_sanitizers: true,
                longest_wait: self.longest_wait,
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

    /// `None` if the solution is right. The log remembers if it may have been late, so nothing
    /// else must be running.
    pub(crate) fn try_input(
        &self,
        cases: &[Case],
        time_limit: Duration,
    ) -> Result<Option<Counterexample>, Halt> {
        match self.outcome(cases, time_limit)? {
            Outcome::Wrong(example) => return Ok(Some(*example)),
            Outcome::MaybeLate => self.log.lock().unwrap().may_have_been_late = true,
            Outcome::Right => {}
        }
        Ok(None)
    }

    /// For a first run, whose time decides nothing yet.
    pub(crate) fn outcome(&self, cases: &[Case], time_limit: Duration) -> Result<Outcome, Halt> {
        let run = self.run(cases, time_limit)?;
        let symptom = if self.only_sanitizers {
            self.sanitizer_symptom(cases, &run)
        } else {
            self.symptom(cases, &run, time_limit)
        };
        Ok(match symptom {
            Some(symptom) => {
                Outcome::Wrong(Box::new(Counterexample { cases: cases.to_vec(), symptom, run }))
            }
            None if !self.only_sanitizers && run.time_at_most > self.timeout => Outcome::MaybeLate,
            None => Outcome::Right,
        })
    }

    fn symptom(&self, cases: &[Case], run: &Run, time_limit: Duration) -> Option<Symptom> {
        let time = run.time;
        let limit = self.timeout;
        let time_out = |stopped_after| Some(Symptom::TimeOut { stopped_after, limit });
        match &run.ending {
            Ending::TimedOut if time < time_limit => time_out(self.real_limit(time_limit)),
            Ending::TimedOut => time_out(time_limit),
            // A judge would have stopped it before it had taken the memory.
            Ending::OutOfMemory(_) if time > limit => time_out(limit),
            Ending::OutOfMemory(bytes) => Some(Symptom::OutOfMemory(*bytes)),
            Ending::Flooded => Some(Symptom::Flood),
            Ending::Crashed(crash) => Some(Symptom::Crash(crash.clone())),
            Ending::Finished => match Comparison::of(&run.output, &solve(cases)) {
                Err(error) => Some(Symptom::Unreadable(error.to_string())),
                Ok(comparison) if !comparison.agrees() || comparison.misspelling.is_some() => {
                    Some(Symptom::WrongAnswer(comparison))
                }
                Ok(_) if time > limit => Some(Symptom::Late { time, limit }),
                Ok(_) => {
                    let mut log = self.log.lock().unwrap();
                    log.warning = log.warning.take().or(self.report_in(run));
                    None
                }
            },
        }
    }

    fn sanitizer_symptom(&self, cases: &[Case], run: &Run) -> Option<Symptom> {
        let report = self.report_in(run);
        let mut log = self.log.lock().unwrap();
        if report.as_ref().is_some_and(SanitizerReport::is_stack_overflow) {
            return None;
        }
        log.finished_runs += usize::from(run.ended_well() || run.has_only_a_bad_exit_code(cases));
        log.failed_to_start |= report.is_none() && run.left_input_unread && !run.ended_well();
        report.map(Symptom::Sanitizer)
    }

    pub(crate) fn report_in(&self, run: &Run) -> Option<SanitizerReport> {
        let report = SanitizerReport::find(&run.errors, self.solution.source())?;
        // With no input read and no line of the source named, the sanitizers' own code has failed.
        let has_begun = !self.only_sanitizers || !run.left_input_unread || report.place.is_some();
        has_begun.then_some(report)
    }

    pub(crate) fn run(&self, cases: &[Case], time_limit: Duration) -> Result<Run, Halt> {
        self.run_text(&InputText::new(cases).to_string(), time_limit)
    }

    pub(crate) fn run_text(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let time_limit = TimeLimit { counted: time_limit, real: self.real_limit(time_limit) };
        let run = self.solution.run(input, time_limit)?;
        let mut log = self.log.lock().unwrap();
        log.may_have_read_input |= !run.left_input_unread;
        log.time_outs += usize::from(run.ending == Ending::TimedOut);
        if matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            log.fastest = Some(log.fastest.unwrap_or(Duration::MAX).min(run.real_time));
            log.slowest = log.slowest.max(run.time);
        }
        log.peak_memory = log.peak_memory.max(run.peak_memory);
        Ok(run)
    }

    /// A limit below the user's decides no verdict. It is real time, so that the search stays quick.
    fn real_limit(&self, time_limit: Duration) -> Duration {
        if time_limit < self.timeout { time_limit } else { self.longest_wait }
    }
}

impl Counterexample {
    pub fn verdict(&self) -> Verdict {
        match self.symptom {
            Symptom::WrongAnswer(_) | Symptom::Unreadable(_) | Symptom::Flood => {
                Verdict::WrongAnswer
            }
            Symptom::Crash(_) | Symptom::Sanitizer(_) => Verdict::Crash,
            Symptom::OutOfMemory(_) => Verdict::MemoryLimit,
            Symptom::Late { .. } | Symptom::TimeOut { .. } => Verdict::TimeOut,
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
            Self::MemoryLimit => "memory-limit",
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
            Self::OutOfMemory(limit) => {
                write!(f, "it needed more than the limit of {} MiB (--memory-limit)", limit >> 20)
            }
            Self::Late { time, limit } => {
                // It is rounded up, so that it never looks equal to the limit.
                let time = (time.as_secs_f64() * 100.0).ceil() / 100.0;
                let limit = limit.as_secs_f64();
                write!(f, "it took {time} s; the limit is {limit} s (--timeout)")
            }
            Self::TimeOut { stopped_after, limit } => {
                let time = stopped_after.as_millis() as f64 / 1000.0;
                let limit = limit.as_secs_f64();
                write!(f, "it was still running after {time} s; the limit is {limit} s (--timeout)")
            }
        }
    }
}
