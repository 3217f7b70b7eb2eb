//! A solution together with everything that it starts, in one job object.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::stack::TraceSignal;

/// Dropping it kills the processes.
pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn leader_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Windows has no such signals.
    pub fn ask_for_trace(&self, _: TraceSignal) {}

    /// Kills what is left, and returns the leader's status. Its peak memory is not known.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Option<u64>)> {
        self.0.start_kill()?;
        Ok((self.0.inner_mut().wait()?, None))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// On Windows, Ctrl-Z stops no program.
pub fn pass_on_ctrl_z() {}
