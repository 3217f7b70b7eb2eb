//! Trying an empty program, to tell a fault of the computer from a fault of a source.

use std::path::Path;
use std::sync::OnceLock;

use super::compiler::Setting;
use super::confinement::{WAY_OUT, can_confine};
use crate::error::{CliError, Code};
use crate::text::shown;

/// What a compiler's messages call the source of the empty program.
pub const EMPTY_NAME: &str = "empty-program";

/// What became of an empty program. It is tried only once, for all solutions.
pub struct Control {
    /// What is done with it: "build" or "run".
    verb: &'static str,
    result: OnceLock<Result<(), CliError>>,
}

impl Control {
    pub const fn new(verb: &'static str) -> Self {
        Self { verb, result: OnceLock::new() }
    }

    /// If the `attempt` with the empty program fails, this gives the error for `source`.
    pub fn check(
        &self,
        source: &Path,
        setting: Setting<'_>,
        attempt: impl Fn(Setting<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        let error = match self.result.get_or_init(|| explained(attempt, setting)) {
            Ok(()) => return Ok(()),
            Err(error) if error.code == Code::Interrupted => return Err(error.clone()),
            Err(error) => error,
        };
        let mut message = format!("this computer cannot {} even an empty program: ", self.verb);
        // This path tells the user which program or disk is at fault.
        if error.code == Code::Io {
            message += &format!("{}: ", shown(&error.path));
        }
        Err(CliError::new(source, Code::Build, message + &error.message))
    }
}

/// Names the confinement only if the `attempt` fails with it, and works without it.
fn explained(
    attempt: impl Fn(Setting<'_>) -> Result<(), CliError>,
    setting: Setting<'_>,
) -> Result<(), CliError> {
    let Err(mut error) = attempt(setting) else { return Ok(()) };
    if can_confine() && attempt(Setting { hidden: None, ..setting }).is_ok() {
        error.message +=
            &format!("\nThe confinement may be the cause: it hides your files. {WAY_OUT}");
    }
    Err(error)
}
