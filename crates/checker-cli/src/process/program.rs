//! A solution that is ready to run.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bstr::ByteSlice;
use checker_judge::solution::{Ending, Halt, Run, Solution, TimeLimit};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::alias::Alias;
use super::compiler::{ENGLISH, Launch, TEMPORARY_FOLDER};
use super::confinement::confined_to;
use super::input_file::InputFile;
use super::languages::{LANGUAGES, has_source_name};
use super::run::Started;
use crate::error::CliError;
use crate::text::shell;

pub struct Program {
    launch: Launch,
    memory_limit: u64,
    source: Option<SourceFile>,
    /// If we built it, each run is confined to an empty folder. Otherwise it runs in ours.
    alias: Option<Alias>,
}

impl Program {
    pub(super) fn ready_made(words: &[OsString], memory_limit: u64) -> Self {
        // An interpreter's messages name the script that is among its arguments.
        let script = words.iter().find(|word| has_source_name(word.as_ref()));
        let source = script.map(|script| SourceFile::at(&script.to_string_lossy()));
        let launch = Launch { words: words.to_vec(), ..Launch::default() };
        Self { launch, memory_limit, source, alias: None }
    }

    pub(super) fn built(
        mut launch: Launch,
        memory_limit: u64,
        alias: Alias,
        source: SourceFile,
    ) -> Self {
        launch.variables.extend(ENGLISH.map(|(name, value)| (name, value.into())));
        Self { launch, memory_limit, source: Some(source), alias: Some(alias) }
    }

    /// Starts it, and lets `finish` wait for it. Also says whether it surely left its input unread.
    fn start<T>(
        &self,
        input: &str,
        finish: impl FnOnce(Started) -> io::Result<T>,
    ) -> Result<(T, bool), CliError> {
        let prepare = || {
            let (file, alias) = (InputFile::new(input)?, self.alias.as_ref());
            Ok((file.handle()?, file, alias.map(|at| TempDir::new_in(&at.folder)).transpose()?))
        };
        let (stdin, mut file, folder) =
            prepare().map_err(|error| CliError::io(&env::temp_dir(), "write an input", &error))?;
        let Launch { words, variables, .. } = &self.launch;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(variables.iter().cloned()).stdin(stdin);
        // No judge minds a leak, but a sanitized program dies of one before its output is flushed.
        command.env("LSAN_OPTIONS", "detect_leaks=0");
        let start = |command| Started::new(command, (1 << 20) + 2 * input.len(), self.memory_limit);
        let started = match folder.as_ref().map(TempDir::path) {
            Some(folder) => {
                command.current_dir(folder).envs(TEMPORARY_FOLDER.map(|name| (name, folder)));
                confined_to(folder, || start(command))
            }
            None => start(command),
        };
        let result = started.and_then(finish);
        let result = result.map_err(|error| cannot_start(words[0].as_ref(), &error))?;
        Ok((result, file.is_surely_unread()))
    }

    fn translate(&self, printed: Vec<u8>) -> Vec<u8> {
        self.alias.iter().fold(printed, |printed, alias| alias.translate(printed))
    }
}

impl Solution for Program {
    fn run(&self, input: &str, time_limit: TimeLimit) -> Result<Run, Halt> {
        let (run, left_input_unread) = self.start(input, |started| started.finish(time_limit))?;
        let mut run = run.ok_or_else(CliError::interrupted)?;
        // We gave Java's heap the size of the limit, so Java may notice before we do.
        if self.alias.is_some() && run.errors.contains_str("OutOfMemoryError: Java heap space") {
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
    word.file_name() == Some(word.as_os_str()) && which::which(word).is_ok()
}

/// Whether the system would start this file.
pub fn is_program(file: &Path) -> bool {
    which::which(Path::new(".").join(file)).is_ok()
}

/// A file that is here but does not start is usually a source, or a program that lacks its `./`.
fn cannot_start(program: &Path, cause: &io::Error) -> CliError {
    let mut error = CliError::io(program, "start", cause);
    if let Some(file) = [with_suffix(program), program.into()].iter().find(|file| file.is_file()) {
        let word = shell::join(&[Path::new(".").join(file).into()]);
        error.message += &format!(
            "\nchecker builds only {LANGUAGES}. For another solution, give the command that runs \
             it, such as `checker stress -- {word}` or `checker stress -- INTERPRETER {word}`."
        );
    }
    error
}
