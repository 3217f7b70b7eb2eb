//! Running an empty program in the language of a solution.

use std::time::Duration;

use checker_judge::solution::{Ending, Run, Solution, TimeLimit};

use super::Prepared;
use crate::error::{CliError, Code};
use crate::process::compiler::Setting;
use crate::process::compiler_messages::from_first_error;
use crate::process::control::EMPTY_NAME;

const EMPTY_RUN_TIME: Duration = Duration::from_secs(30);

impl Prepared {
    /// A failure is the source's fault only if this computer can run a program at all.
    pub fn run_empty_program(&self, setting: Setting<'_>) -> Result<(), CliError> {
        let (Some(language), Some(compiled)) = (self.language, &self.compiled) else {
            return Ok(());
        };
        let text = language.empty_program.as_bytes();
        language.run_control.check(&compiled.source, setting, |setting| {
            let setting = Setting { wants_sanitizers: false, ..setting };
            let empty = Self::build_as(language, &[EMPTY_NAME.into()], text, setting)?;
            let run = empty.run("", TimeLimit::real(EMPTY_RUN_TIME))?;
            match complaint_about_empty_run(&run) {
                Some(message) => Err(CliError::new(EMPTY_NAME.as_ref(), Code::Build, message)),
                None => Ok(()),
            }
        })
    }
}

/// `None` if it ended well and printed nothing.
fn complaint_about_empty_run(run: &Run) -> Option<String> {
    let ending = match &run.ending {
        Ending::Finished if run.output.is_empty() => return None,
        Ending::Finished | Ending::Flooded => "it prints something".to_owned(),
        Ending::Crashed(crash) => format!("it ends with {}", crash.description),
        Ending::TimedOut => "it does not finish".to_owned(),
        Ending::OutOfMemory(_) => "it needs more memory than --memory-limit allows".to_owned(),
    };
    let printed = [&*run.errors, &run.output].concat();
    Some(ending + &from_first_error(&String::from_utf8_lossy(&printed)))
}
