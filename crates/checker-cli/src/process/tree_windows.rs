//! A solution together with everything that it starts, in one job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Command, ExitStatus};

use checker_judge::solution::Memory;
use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use win32job::utils::get_process_memory_info;

use super::stack::TraceSignal;
use super::usage::Usage;

/// Ctrl-C does not reach a new group. Otherwise the solution would seem to have crashed.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Dropping it kills the processes.
pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn prepare_to_spawn() {}

    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        // With `KillOnDrop`, Windows ends the job even if we are killed.
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
        command.spawn().map(Self)
    }

    /// Windows gives each process a peak of its own.
    pub fn watch_memory(&mut self) -> bool {
        false
    }

    pub fn leader_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Only the memory of the leader is known.
    pub fn usage(&self, _memory_limit: u64) -> Usage {
        let handle = self.0.process_handle().map(|handle| handle.as_raw_handle() as isize);
        let counters = handle.and_then(|handle| get_process_memory_info(handle).ok());
        let memory = counters.map(|of| Memory::measured(of.peak_working_set_size as u64));
        Usage { memory, ..Usage::default() }
    }

    /// Windows has no such signals.
    pub fn ask_for_trace(&self, _: TraceSignal) {}

    /// Kills what is left, and returns the leader's status and what it has used.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.0.start_kill()?;
        Ok((self.0.inner_mut().wait()?, self.usage(u64::MAX)))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// On Windows, Ctrl-Z stops no program.
pub fn pass_on_ctrl_z() {}
