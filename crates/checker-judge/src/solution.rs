//! A solution, and one run of it.

use std::time::Duration;

use crate::cases::{Case, solve};
use crate::compare::Comparison;
use crate::source_file::SourceFile;

/// Something that answers inputs: a process, or a function in a test.
pub trait Solution: Sync {
    fn run(&self, input: &str, time_limit: TimeLimit) -> Result<Run, Halt>;

    /// `None` for a program that came ready to run.
    fn source(&self) -> Option<&SourceFile> {
        None
    }

    /// What it prints about its open calls when it is stopped after `time_limit`. This is empty if
    /// it ends sooner, or cannot be asked.
    fn stack_trace(&self, _input: &str, _time_limit: Duration) -> Result<Vec<u8>, Halt> {
        Ok(Vec::new())
    }

    /// This may wait for a compiler.
    fn sanitized(&self) -> Result<Sanitized<&dyn Solution>, Halt> {
        Ok(Sanitized::NotWanted)
    }
}

/// A run is stopped when it passes either of these.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    /// For [`Run::time`].
    pub counted: Duration,
    /// For real time. Waiting for a processor does not count, where the system can tell.
    pub real: Duration,
}

impl TimeLimit {
    pub fn real(limit: Duration) -> Self {
        Self { counted: limit, real: limit }
    }

    /// For all real time, so that a run ends even on a computer that is too busy to judge it.
    pub fn absolute(self) -> Duration {
        4 * self.real + Duration::from_secs(10)
    }
}

/// A second build of a solution, which stops at memory errors and undefined behaviour.
pub enum Sanitized<T> {
    NotWanted,
    /// The compiler has no sanitizers.
    Missing,
    Built(T),
}

impl<T> Sanitized<T> {
    pub(crate) fn built(self) -> Option<T> {
        if let Self::Built(build) = self { Some(build) } else { None }
    }
}

/// The caller's reason to stop: the solution cannot start, an input cannot be read, or the user
/// pressed Ctrl-C. It is handed back unchanged.
pub type Halt = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// The time that a judge counts: processor time, or real time if that is less.
    pub time: Duration,
    /// An upper bound on `time`, since a solution can hide the processor time of its children.
    pub time_at_most: Duration,
    pub real_time: Duration,
    /// `None` if it could not be measured.
    pub peak_memory: Option<Memory>,
    /// `false` also where the system cannot tell.
    pub left_input_unread: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub bytes: u64,
    /// Whether the true figure may be lower, because the system cannot tell so little memory.
    pub is_only_a_bound: bool,
}

impl Memory {
    pub fn measured(bytes: u64) -> Self {
        Self { bytes, is_only_a_bound: false }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    TimedOut,
    /// It passed this limit, in bytes.
    OutOfMemory(u64),
    /// It printed far more than any answers need.
    Flooded,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Crash {
    /// In the system's words, such as `exit status: 3`.
    pub description: String,
    pub exit_status: Option<i32>,
    pub signal: Option<i32>,
}

impl Run {
    pub fn ended_well(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// A C program with `void main()` gives the right answers, and then ends with any code.
    pub(crate) fn has_only_a_bad_exit_code(&self, cases: &[Case]) -> bool {
        matches!(self.ending, Ending::Crashed(Crash { exit_status: Some(_), .. }))
            && Comparison::of(&self.output, &solve(cases)).is_ok_and(|found| found.agrees())
    }
}
