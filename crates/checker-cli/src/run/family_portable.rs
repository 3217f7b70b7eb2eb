//! Without process groups, only the solution's own process can be killed.

use std::io;
use std::process::{Child, Command};

/// Dropping it kills the process.
pub struct Family {
    pub leader: Child,
}

pub fn spawn(command: &mut Command) -> io::Result<Family> {
    Ok(Family { leader: command.spawn()? })
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
