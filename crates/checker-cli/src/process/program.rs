//! A solution that is ready to run.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use checker_judge::solution::{Halt, Run, Solution};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::alias::Alias;
use super::compiler::{ENGLISH, Launch};
use super::input_file::InputFile;
use super::languages::{LANGUAGES, has_source_name};
use super::run::Started;
use crate::error::CliError;
use crate::testdata::{Content, content_of};
use crate::text::shell;

pub struct Program {
    launch: Launch,
    source: Option<SourceFile>,
    /// If we built it, each run gets an empty working folder, and otherwise ours.
    alias: Option<Alias>,
}

impl Program {
    pub(super) fn ready_made(words: &[OsString]) -> Self {
        // An interpreter's messages name the script that is among its arguments.
        let script = words.iter().find(|word| has_source_name(word.as_ref()));
        let source = script.map(|script| SourceFile::at(&script.to_string_lossy()));
        Self { launch: Launch { words: words.to_vec(), ..Launch::default() }, source, alias: None }
    }

    pub(super) fn built(mut launch: Launch, alias: Alias, source: SourceFile) -> Self {
        launch.variables.extend(ENGLISH.map(|(name, value)| (name, value.into())));
        Self { launch, source: Some(source), alias: Some(alias) }
    }

    /// The command that we chose for it. `None` if the user gave the command.
    pub fn command(&self) -> Option<Vec<OsString>> {
        Some(self.alias.as_ref()?.translate_command(&self.launch.words))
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
        if env::var_os("LSAN_OPTIONS").is_none() {
            command.env("LSAN_OPTIONS", "detect_leaks=0");
        }
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let result = Started::new(command, (1 << 20) + 2 * input.len()).and_then(finish);
        let result = result.map_err(|error| cannot_start(words[0].as_ref(), &error))?;
        Ok((result, file.is_surely_unread()))
    }

    fn translate(&self, printed: Vec<u8>) -> Vec<u8> {
        self.alias.iter().fold(printed, |printed, alias| alias.translate(printed))
    }
}

impl Solution for Program {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let (run, left_input_unread) = self.start(input, |started| started.finish(time_limit))?;
        let run = run.ok_or_else(CliError::interrupted)?;
        Ok(Run { errors: self.translate(run.errors), left_input_unread, ..run })
    }

    fn stack_trace(&self, input: &str, time_limit: Duration) -> Result<Vec<u8>, Halt> {
        let signal = self.launch.trace_signal.filter(|_| cfg!(unix));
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

pub(super) fn may_run(file: &Path) -> bool {
    #[cfg(unix)]
    return rustix::fs::access(file, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(windows)]
    return ["exe", "com", "bat", "cmd"]
        .iter()
        .any(|kind| file.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind)));
}

fn cannot_start(program: &Path, cause: &io::Error) -> CliError {
    let mut error = CliError::io(program, "start", cause);
    let here = [with_suffix(program), program.into()].into_iter().find(|file| file.is_file());
    let Some(file) = here else { return error };
    if cause.kind() == io::ErrorKind::NotFound && may_run(&file) {
        // With a folder in its name, it is the script's interpreter that is missing.
        if program.components().count() == 1 {
            let path = shell::join(&[Path::new(".").join(file).into()]);
            error.message += &format!("; to run the file in this folder, write {path}");
        }
    } else if content_of(&file).is_ok_and(|content| content != Content::Binary) {
        let word = shell::join(&[file.into()]);
        error.message = format!(
            "this is not a program, and checker builds only {LANGUAGES}. For another language, \
             give the command that runs your solution, as in `checker stress -- INTERPRETER \
             {word}`, or compile it first and run `checker stress -- ./PROGRAM`"
        );
    }
    error
}
