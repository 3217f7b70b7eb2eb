//! A solution as the user gave it, built if it is a source file.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};
use std::sync::LazyLock;
use std::time::Duration;

use checker_judge::solution::{Ending, Halt, Run, Sanitized, Solution};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::compiler::{Build, Compilation, Compiled, Launch};
use super::languages::{Language, c, empty_folder};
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

#[derive(Clone, Copy)]
pub struct Setting {
    /// A solution that is named alone may be a script, and may use the files beside it.
    pub is_alone: bool,
    pub wants_sanitizers: bool,
}

impl Prepared {
    /// `words` are a source file or a program, and its arguments.
    pub fn new(words: &[OsString], setting: Setting) -> Result<Self, CliError> {
        let (source, arguments) = (Path::new(&words[0]), &words[1..]);
        let text = match Language::of(source) {
            Some(_) if source.is_file() => {
                Some(fs::read(source).map_err(|error| CliError::io(source, "read", &error))?)
            }
            _ if setting.is_alone => None,
            _ => return Err(CliError::not_a_file(source)),
        };
        let text = text.filter(|text| !(setting.is_alone && is_script(source, text)));
        let Some((language, text)) = Language::of(source).zip(text) else {
            let program = Program::ready_made(words);
            return Ok(Self { program, compiled: None, sanitized: None, _folder: None });
        };
        let (folder, whole) = (empty_folder()?, path::absolute(source).unwrap_or_default());
        let built = language.build(&Build {
            source,
            text: &text,
            folder: folder.path(),
            neighbours: whole.parent().filter(|_| setting.is_alone),
            wants_sanitizers: setting.wants_sanitizers,
        })?;
        let file = SourceFile::exactly(shown(source), &String::from_utf8_lossy(&text));
        let program = |mut launch: Launch| {
            launch.words.extend_from_slice(arguments);
            Program::built(launch, built.alias.clone(), file.clone())
        };
        let sanitized = |(launch, compilation): (Launch, Compilation)| SanitizedBuild {
            program: program(launch),
            compiled: LazyLock::new(Box::new(|| compilation.finish())),
        };
        Ok(Self {
            program: program(built.launch),
            compiled: built.compiled,
            sanitized: built.sanitized.map(sanitized),
            _folder: Some(folder),
        })
    }

    /// What the user should know about the build. Warnings matter only once it `has_failed`.
    pub fn notes(&self, has_failed: bool) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(source) = self.source().filter(|_| has_failed) {
            let second = self.sanitized.iter().flat_map(|build| &*build.compiled);
            notes = c::warnings(self.compiled.iter().chain(second), source);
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

    fn stack_trace(&self, input: &str, time_limit: Duration) -> Result<Vec<u8>, Halt> {
        match self.sanitized()? {
            Sanitized::Built(program) => program.stack_trace(input, time_limit),
            _ => self.program.stack_trace(input, time_limit),
        }
    }

    fn source(&self) -> Option<&SourceFile> {
        self.program.source()
    }

    fn sanitized(&self) -> Result<Sanitized<&dyn Solution>, Halt> {
        let Some(build) = &self.sanitized else { return Ok(Sanitized::NotWanted) };
        match &*build.compiled {
            Ok(compiled) if compiled.run.ended_well() => Ok(Sanitized::Built(&build.program)),
            Err(error) if !matches!(error.code, Code::Compile | Code::Build) => {
                Err(error.clone().into())
            }
            _ => Ok(Sanitized::Missing),
        }
    }
}

/// `./mine.py` with `#!` and the right to run names its own interpreter.
fn is_script(path: &Path, text: &[u8]) -> bool {
    let has_interpreter = text.starts_with(b"#!") && !text.starts_with(b"#![");
    has_interpreter && may_run(path) && path.components().count() > 1
}
