//! Running a compiler on a source file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use checker_judge::solution::Ending;

use super::run;
use crate::error::{CliError, Code};
use crate::text::{escaped, excerpt, listed};

const BUILD_TIME: Duration = Duration::from_secs(120);
const COMPILER_LINES: usize = 40;

/// A source file, and the folder for what is made from it.
pub struct Build<'a> {
    pub source: &'a Path,
    pub folder: &'a Path,
}

pub struct Built {
    /// The command that runs the solution.
    pub words: Vec<OsString>,
    /// The compiler's command, unless the language is interpreted.
    pub built_with: Option<Vec<OsString>>,
}

impl Build<'_> {
    pub fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXE_SUFFIX}"))
    }

    /// Runs the first of `compilers` that exists, and returns the whole command and its output.
    pub fn compile(
        &self,
        compilers: &[&str],
        arguments: Vec<OsString>,
    ) -> Result<(Vec<OsString>, Vec<u8>), CliError> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            command.args(&arguments).stdin(Stdio::null());
            let run = match run::run(command, BUILD_TIME, 1 << 20) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => return Err(CliError::io(compiler.as_ref(), "start", &error)),
                Ok(run) => run.ok_or_else(CliError::interrupted)?,
            };
            let outcome = match run.ending {
                Ending::Finished => {
                    return Ok(([vec![compiler.into()], arguments].concat(), run.output));
                }
                Ending::TimedOut => "did not finish",
                _ => "failed",
            };
            let said = [run.errors, run.output].concat();
            let lines = said.trim_ascii_end().split(|&byte| byte == b'\n').take(COMPILER_LINES);
            let said: String =
                lines.map(|line| format!("\n{}", excerpt(line.trim_ascii_end(), 300))).collect();
            return Err(self.error(&format!("{} {outcome}:{said}", escaped(compiler.as_bytes()))));
        }
        let names = listed(compilers.iter().map(|name| escaped(name.as_bytes())));
        Err(self.error(&format!("found no compiler on the path; looked for {names}")))
    }

    pub fn cannot_prepare(&self, error: &io::Error) -> CliError {
        CliError::io(self.source, "prepare", error)
    }

    pub fn error(&self, message: &str) -> CliError {
        CliError::new(self.source, Code::Build, message)
    }
}

pub fn words(flags: &[&str], files: &[&OsStr]) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(files.iter().map(OsString::from)).collect()
}
