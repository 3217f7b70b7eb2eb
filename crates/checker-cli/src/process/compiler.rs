//! Running a compiler on a source file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use checker_judge::solution::{Ending, Run};

use super::run::Started;
use crate::error::{CliError, Code};
use crate::text::{counted, escaped, excerpt, listed, shown};

const BUILD_TIME: Duration = Duration::from_secs(120);
const LINES_SHOWN: usize = 40;
/// The lines before an error say where it is, as in "In function 'main'".
const LINES_BEFORE_ERROR: usize = 3;

/// A source file, and the folder for what is made from it.
pub struct Build<'a> {
    pub source: &'a Path,
    pub folder: &'a Path,
    pub wants_sanitizers: bool,
}

#[derive(Default)]
pub struct Built {
    /// The command that runs the solution.
    pub words: Vec<OsString>,
    /// The compiler's run, unless the language is interpreted.
    pub compiled: Option<Compiled>,
    /// The name that the source was compiled under, if that is not its own.
    pub other_name: Option<String>,
    /// A sanitized program, and the compiler that is still making it.
    pub sanitized: Option<(PathBuf, Compilation)>,
}

/// A compiler that is running. Dropping it stops the compiler.
pub struct Compilation {
    source: PathBuf,
    command: Vec<OsString>,
    started: Started,
}

/// A compiler's run, whether it accepted the source or not.
pub struct Compiled {
    source: PathBuf,
    pub command: Vec<OsString>,
    pub run: Run,
    /// Says why an older version of the language was used.
    pub note: Option<String>,
}

impl Build<'_> {
    pub fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXE_SUFFIX}"))
    }

    /// Starts the first of `compilers` that exists.
    pub fn start(
        &self,
        compilers: &[&str],
        arguments: Vec<OsString>,
    ) -> Result<Compilation, CliError> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            command.args(&arguments).stdin(Stdio::null());
            // A compiler that is killed leaves its temporary files, so they go in our folder.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder)));
            let started = match Started::new(command, 1 << 20) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                started => {
                    started.map_err(|error| CliError::io(compiler.as_ref(), "start", &error))?
                }
            };
            let command = [vec![compiler.into()], arguments].concat();
            return Ok(Compilation { source: self.source.into(), command, started });
        }
        let names = listed(compilers.iter().map(|name| escaped(name.as_bytes())));
        let message = format!("no compiler was found on the PATH; looked for {names}");
        Err(CliError::new(self.source, Code::Build, message))
    }

    pub fn cannot_prepare(&self, error: &io::Error) -> CliError {
        CliError::io(self.source, "prepare", error)
    }
}

/// Tries the `versions` of a language, newest first, until one accepts the source. If none does,
/// this returns the run with the newest version that the compiler knows.
pub fn with_newest(
    versions: &[&str],
    mut compile: impl FnMut(&str) -> Result<Compiled, CliError>,
) -> Result<Compiled, CliError> {
    let mut refusals: Vec<(&str, Compiled)> = Vec::new();
    let is_known = |(version, refusal): &(&str, Compiled)| refusal.knows(version);
    for &version in versions {
        let mut compiled = compile(version)?;
        if compiled.run.ended_well() {
            let reason = match refusals.iter().rfind(|refusal| is_known(refusal)) {
                Some((newer, _)) => Some(format!("it does not compile with {newer}")),
                None => refusals.last().map(|(newer, _)| format!("the compiler has no {newer}")),
            };
            compiled.note =
                reason.map(|why| format!("It was built with {version}, because {why}."));
            return Ok(compiled);
        }
        refusals.push((version, compiled));
    }
    Ok(refusals.swap_remove(refusals.iter().position(is_known).unwrap_or(0)).1)
}

impl Compilation {
    pub fn finish(self) -> Result<Compiled, CliError> {
        let Self { source, command, started } = self;
        let compiler = Path::new(&command[0]);
        let run =
            started.finish(BUILD_TIME).map_err(|error| CliError::io(compiler, "run", &error))?;
        let run = run.ok_or_else(CliError::interrupted)?;
        if run.ending == Ending::TimedOut {
            let message =
                format!("{} did not finish in {} s", shown(compiler), BUILD_TIME.as_secs());
            return Err(CliError::new(&source, Code::Compile, message));
        }
        Ok(Compiled { source, command, run, note: None })
    }
}

impl Compiled {
    pub fn messages(&self) -> String {
        String::from_utf8_lossy(&[&*self.run.errors, &self.run.output].concat()).into_owned()
    }

    /// A compiler that refuses an option quotes its value, and says nothing of the source.
    fn knows(&self, option: &str) -> bool {
        let (messages, name) = (self.messages(), self.source.file_name().unwrap_or_default());
        let value = option.rsplit('=').next().unwrap_or(option);
        !messages.contains(value) || messages.contains(&*name.to_string_lossy())
    }

    /// Turns a refusal into an error.
    pub fn accepted(self) -> Result<Self, CliError> {
        let ending = match &self.run.ending {
            Ending::Finished => return Ok(self),
            Ending::Crashed(crash) => &crash.description,
            _ => "too much output",
        };
        let (compiler, messages) = (shown(self.command[0].as_ref()), self.messages());
        let message = format!("{compiler} failed with {ending}{}", from_first_error(&messages));
        Err(CliError::new(&self.source, Code::Compile, message))
    }
}

/// Whether a line of a compiler's messages states an error.
pub fn is_error_line(line: &str) -> bool {
    ["error:", "error[", "Error:"].iter().any(|mark| line.contains(mark))
}

/// Warnings may come first, and must not push the error out of the lines that are shown.
fn from_first_error(messages: &str) -> String {
    let lines: Vec<&str> = messages.trim_end().lines().collect();
    let first_error = lines.iter().position(|line| is_error_line(line)).unwrap_or(lines.len());
    let last_start = lines.len().saturating_sub(LINES_SHOWN);
    let start = first_error.saturating_sub(LINES_BEFORE_ERROR).min(last_start);
    let skipped = (start > 0).then(|| format!("({} left out)", counted(start, "line")));
    let shown = lines[start..].iter().take(LINES_SHOWN).map(|line| excerpt(line.as_bytes(), 300));
    skipped.into_iter().chain(shown).map(|line| format!("\n{line}")).collect()
}

pub fn words(flags: &[&str], files: &[&OsStr]) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(files.iter().map(OsString::from)).collect()
}
