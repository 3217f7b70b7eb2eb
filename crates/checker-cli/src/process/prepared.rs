//! A solution as the user gave it, built if it is a source file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use checker_judge::solution::{Ending, Halt, Run, Sanitized, Solution};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::compiler::{Build, Compilation, Compiled};
use super::languages::{Language, c};
use super::program::{Program, may_run};
use crate::error::{CliError, Code};
use crate::text::shown;

/// What is built lasts until this is dropped.
pub struct Prepared {
    pub program: Program,
    pub compiled: Option<Compiled>,
    sanitized: Option<SanitizedBuild>,
    /// It comes last, so that it is removed after the compiler has been stopped.
    _folder: Option<TempDir>,
}

type Waiting<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

struct SanitizedBuild {
    program: Program,
    /// Reading this waits for the compiler.
    compiled: Waiting<Result<Compiled, CliError>>,
}

impl Prepared {
    /// `words` are a source file or a program, and its arguments.
    pub fn new(words: &[OsString], wants_sanitizers: bool) -> Result<Self, CliError> {
        let (path, arguments) = (Path::new(&words[0]), &words[1..]);
        let Some(language) = Language::of(path).filter(|_| path.is_file() && !is_script(path))
        else {
            let program = Program::ready_made(words);
            return Ok(Self { program, compiled: None, sanitized: None, _folder: None });
        };
        let folder = tempfile::Builder::new().prefix("checker-").tempdir();
        let folder =
            folder.map_err(|error| CliError::io(&env::temp_dir(), "make a folder", &error))?;
        // A compiler takes these for an option and a list of options.
        let is_misread = matches!(words[0].as_encoded_bytes(), [b'-' | b'@', ..]);
        let source = &if is_misread { Path::new(".").join(path) } else { path.into() };
        let built = language.build(&Build { source, folder: folder.path(), wants_sanitizers })?;

        let own_name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let source =
            SourceFile { path: shown(path), name: built.other_name.unwrap_or_else(own_name) };
        let program = |words: Vec<OsString>, variables| Program {
            words: [&words, arguments].concat(),
            source: Some(source.clone()),
            scratch: Some(folder.path().into()),
            variables,
        };
        let sanitized = |(binary, compilation): (PathBuf, Compilation)| SanitizedBuild {
            program: program(vec![binary.into()], c::SANITIZER_OPTIONS),
            compiled: LazyLock::new(Box::new(|| compilation.finish())),
        };
        Ok(Self {
            program: program(built.words, &[]),
            compiled: built.compiled,
            sanitized: built.sanitized.map(sanitized),
            _folder: Some(folder),
        })
    }

    /// What the user should know about the build. Warnings matter only once it `has_failed`.
    pub fn notes(&self, has_failed: bool) -> Vec<String> {
        let mut notes = Vec::new();
        if let (true, Some(sanitized), Some(source)) = (has_failed, &self.sanitized, self.source())
        {
            notes = c::warnings(self.compiled.iter().chain(&*sanitized.compiled), source);
        }
        notes.extend(self.compiled.as_ref().and_then(|compiled| compiled.note.clone()));
        notes
    }
}

impl Solution for Prepared {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let run = self.program.run(input, time_limit)?;
        // The run that confirms a time-out must not share the machine with the compiler.
        if run.ending == Ending::TimedOut {
            self.sanitized()?;
        }
        Ok(run)
    }

    fn source(&self) -> Option<&SourceFile> {
        self.program.source()
    }

    fn sanitized(&self) -> Result<Sanitized<&dyn Solution>, Halt> {
        let Some(build) = &self.sanitized else { return Ok(Sanitized::NotWanted) };
        match &*build.compiled {
            Ok(compiled) if compiled.run.ended_well() => Ok(Sanitized::Built(&build.program)),
            Err(error) if error.code != Code::Compile => Err(error.clone().into()),
            _ => Ok(Sanitized::Missing),
        }
    }
}

/// `./mine.py` with `#!` and the right to run names its own interpreter.
fn is_script(path: &Path) -> bool {
    let has_interpreter = |text: Vec<u8>| text.starts_with(b"#!") && !text.starts_with(b"#![");
    may_run(path) && path.components().count() > 1 && fs::read(path).is_ok_and(has_interpreter)
}
