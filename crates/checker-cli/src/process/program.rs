//! A solution that is ready to run.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use bstr::ByteSlice;
use checker_judge::solution::{Ending, Halt, Run, Solution, TimeLimit};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::alias::Alias;
use super::compiler::Launch;
use super::confinement::Confinement;
use super::file_size;
use super::input_file::InputFile;
use super::languages::LANGUAGES;
use super::run::{Limits, Started};
use super::variables::{ENGLISH, PASSED_ON, TEMPORARY_FOLDER, keep_variables};
use crate::error::CliError;
use crate::text::shell;

pub struct Program {
    launch: Launch,
    memory_limit: u64,
    source: Option<SourceFile>,
    /// If we built it, each run is confined to an empty folder. Otherwise it runs in ours.
    home: Option<Arc<Home>>,
}

/// Where a submission was built, and what it may read.
pub struct Home {
    pub alias: Alias,
    pub confinement: Option<Confinement>,
}

impl Program {
    pub(super) fn ready_made(
        words: &[OsString],
        memory_limit: u64,
        source: Option<SourceFile>,
    ) -> Self {
        let launch = Launch { words: words.to_vec(), ..Launch::default() };
        Self { launch, memory_limit, source, home: None }
    }

    pub(super) fn built(
        mut launch: Launch,
        memory_limit: u64,
        home: Arc<Home>,
        source: SourceFile,
    ) -> Self {
        launch.variables.extend(ENGLISH.map(|(name, value)| (name, value.into())));
        Self { launch, memory_limit, source: Some(source), home: Some(home) }
    }

    pub(super) fn path(&self) -> &Path {
        Path::new(&self.launch.words[0])
    }

    /// Starts it, and lets `finish` wait for it. Also says whether it surely left its input unread.
    fn start<T>(
        &self,
        input: &str,
        finish: impl FnOnce(Started) -> io::Result<T>,
    ) -> Result<(T, bool), CliError> {
        let parent =
            self.home.as_ref().map_or_else(env::temp_dir, |home| home.alias.folder.clone());
        let prepare = || {
            let file = InputFile::new(input, &parent)?;
            let folder = self.home.as_ref().map(|_| TempDir::new_in(&parent)).transpose()?;
            Ok((file.handle()?, file, folder))
        };
        let (stdin, mut file, folder) =
            prepare().map_err(|error| CliError::io(&env::temp_dir(), "write an input", &error))?;
        let Launch { words, variables, .. } = &self.launch;
        let mut command = Command::new(&words[0]);
        let folder = folder.as_ref().map(TempDir::path);
        if let Some(folder) = folder {
            keep_variables(&mut command, |name| PASSED_ON.contains(&name));
            command.current_dir(folder).env("HOME", folder);
            command.envs(TEMPORARY_FOLDER.map(|name| (name, folder)));
        }
        command.args(&words[1..]).envs(variables.iter().cloned()).stdin(stdin);
        // No judge minds a leak, but a sanitized program dies of one before its output is flushed.
        command.env("LSAN_OPTIONS", "detect_leaks=0");
        let confinement =
            self.home.as_ref().and_then(|home| Some((home.confinement.as_ref()?, folder)));
        let limits = Limits {
            output: (1 << 20) + 2 * input.len(),
            memory: self.memory_limit,
            file_size: self.home.is_some().then_some(file_size::SOLUTION_LIMIT),
        };
        let program = self.path();
        let started =
            Started::new(command, confinement, limits).map_err(|error| match self.home {
                Some(_) => CliError::io(program, "start", &error),
                None => cannot_start(program, &error),
            })?;
        let solution = self.home.as_ref().map_or(program, |home| &home.alias.source);
        let result = finish(started).map_err(|error| CliError::io(solution, "judge it", &error))?;
        Ok((result, file.is_surely_unread()))
    }

    fn translate(&self, printed: Vec<u8>) -> Vec<u8> {
        self.home.iter().fold(printed, |printed, home| home.alias.translate(printed))
    }
}

impl Solution for Program {
    fn run(&self, input: &str, time_limit: TimeLimit) -> Result<Run, Halt> {
        let (run, left_input_unread) = self.start(input, |started| started.finish(time_limit))?;
        let mut run = run.ok_or_else(CliError::interrupted)?;
        // We gave Java's heap the size of the limit, so Java may notice before we do.
        if self.home.is_some() && run.errors.contains_str("OutOfMemoryError: Java heap space") {
            run.ending = Ending::OutOfMemory(self.memory_limit);
        }
        Ok(Run { errors: self.translate(run.errors), left_input_unread, ..run })
    }

    fn stack_trace(&self, input: &str, time_limit: Duration) -> Result<Vec<u8>, Halt> {
        let signal = if cfg!(unix) { self.launch.trace_signal } else { None };
        let Some(signal) = signal else { return Ok(Vec::new()) };
        Ok(self.translate(self.start(input, |started| started.trace(time_limit, signal))?.0))
    }

    fn source(&self) -> Option<&SourceFile> {
        self.source.as_ref()
    }
}

/// The file that a command's word means on Windows, where `mine` starts `mine.exe`.
pub fn with_suffix(word: &Path) -> PathBuf {
    let mut file = word.as_os_str().to_owned();
    file.push(EXE_SUFFIX);
    file.into()
}

/// Whether it is a bare name, such as `python3`, that the `PATH` leads to.
pub fn is_on_path(word: &Path) -> bool {
    is_bare_name(word) && which::which(word).is_ok()
}

fn is_bare_name(word: &Path) -> bool {
    word.file_name() == Some(word.as_os_str())
}

/// Whether the system would start this file.
pub fn is_program(file: &Path) -> bool {
    which::which(Path::new(".").join(file)).is_ok()
}

/// A file that is here but does not start is usually a source, or a program that lacks its `./`.
fn cannot_start(program: &Path, cause: &io::Error) -> CliError {
    let mut error = CliError::io(program, "start", cause);
    let files = [with_suffix(program), program.into()];
    let Some(file) = files.iter().find(|file| file.is_file()) else { return error };
    // The system's own words would say that this file is missing.
    if is_bare_name(program) && !is_on_path(program) {
        error.message = "cannot start: no program on the PATH has this name".to_owned();
    } else if cause.kind() == io::ErrorKind::NotFound {
        error.message =
            "cannot start: the interpreter or loader that this file needs is missing".to_owned();
    }
    error.message += &format!(
        "\nchecker builds only {LANGUAGES}. The name of a source file needs an ending such as `.cpp`."
    );
    let mut word = shell::join(&[file.into()]);
    if is_bare_name(program) {
        word = shell::join(&[Path::new(".").join(file).into()]);
        error.message += &format!("\nThe name of a program needs `./`: checker stress -- {word}");
    }
    error.message +=
        &format!("\nA script needs its interpreter: checker stress -- INTERPRETER {word}");
    error
}
