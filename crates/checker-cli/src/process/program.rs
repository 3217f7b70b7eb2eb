//! A solution that is ready to run.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use checker_judge::solution::{Halt, Run, Solution};
use checker_judge::source_file::SourceFile;

use super::alias::Alias;
use super::compiler::ENGLISH;
use super::languages::{LANGUAGES, has_source_name};
use super::run::Started;
use crate::error::CliError;
use crate::testdata::{Content, content_of};
use crate::text::shown;

pub struct Program {
    /// The program and its arguments.
    words: Vec<OsString>,
    source: Option<SourceFile>,
    /// If we built it, each run gets an empty working folder, and otherwise ours.
    alias: Option<Alias>,
    variables: Vec<(&'static str, OsString)>,
}

impl Program {
    pub(super) fn ready_made(words: &[OsString]) -> Self {
        // An interpreter's messages name the script that is among its arguments.
        let script = words.iter().find(|word| has_source_name(word.as_ref()));
        let source = script.map(|script| SourceFile::at(&script.to_string_lossy()));
        Self { words: words.to_vec(), source, alias: None, variables: Vec::new() }
    }

    pub(super) fn built(
        words: Vec<OsString>,
        alias: Alias,
        mut variables: Vec<(&'static str, OsString)>,
    ) -> Self {
        variables.extend(ENGLISH.map(|(name, value)| (name, value.into())));
        let source = Some(SourceFile::exactly(shown(&alias.source)));
        Self { words, source, alias: Some(alias), variables }
    }

    /// The command that we chose for it. `None` if the user gave the command.
    pub fn command(&self) -> Option<Vec<OsString>> {
        Some(self.alias.as_ref()?.translate_command(&self.words))
    }
}

impl Solution for Program {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        // The input is a file, as on a judge, so a solution that never reads it cannot block us.
        let prepare = || {
            let mut file = tempfile::tempfile()?;
            file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
            Ok((
                file,
                self.alias.as_ref().map(|alias| tempfile::tempdir_in(&alias.folder)).transpose()?,
            ))
        };
        let (file, folder) =
            prepare().map_err(|error| CliError::io(&env::temp_dir(), "write an input", &error))?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.variables.iter().cloned()).stdin(file);
        // No judge minds a leak, but a sanitized program dies of one before its output is flushed.
        if env::var_os("LSAN_OPTIONS").is_none() {
            command.env("LSAN_OPTIONS", "detect_leaks=0");
        }
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let output_limit = (1 << 20) + 2 * input.len();
        let program = Path::new(&self.words[0]);
        let run = Started::new(command, output_limit).and_then(|run| run.finish(time_limit));
        let run = run.map_err(|error| cannot_start(program, &error))?;
        let mut run = run.ok_or_else(CliError::interrupted)?;
        if let Some(alias) = &self.alias {
            run.errors = alias.translate(run.errors);
        }
        Ok(run)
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
    let (is_missing, path) = (cause.kind() == io::ErrorKind::NotFound, shown(&file));
    if is_missing && may_run(&file) {
        // With a folder in its name, it is the script's interpreter that is missing.
        if program.components().count() == 1 {
            let path = shown(&Path::new(".").join(file));
            error.message += &format!("; to run the file in this folder, write {path}");
        }
    } else if content_of(&file).is_ok_and(|content| content != Content::Binary) {
        error.message = format!(
            "this is not a program, and checker builds only {LANGUAGES}. For another language, \
             give the command that runs your solution, as in `checker stress -- INTERPRETER \
             {path}`, or compile it first and run `checker stress -- ./PROGRAM`"
        );
    }
    error
}
