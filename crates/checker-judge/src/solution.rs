//! A solution, and one run of it.

use std::time::Duration;

/// Something that answers inputs: a process, or a function in a test.
pub trait Solution: Sync {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt>;
}

/// The caller's reason to stop: the solution cannot start, an input cannot be read, or the user
/// pressed Ctrl-C. It is handed back unchanged.
pub type Halt = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
    /// In bytes, where the system tells.
    pub peak_memory: Option<u64>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    TimedOut,
    /// It printed far more than any answers need.
    Flooded,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Crash {
    /// In the system's words, such as `exit status: 3`.
    pub description: String,
}

impl Run {
    pub fn ended_well(&self) -> bool {
        self.ending == Ending::Finished
    }
}
