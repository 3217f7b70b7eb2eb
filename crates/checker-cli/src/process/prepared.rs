//! A solution as the user gave it, built if it is a source file.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use checker_judge::solution::{Ending, Halt, Run, Sanitized, Solution, TimeLimit};
use checker_judge::source_file::SourceFile;
use tempfile::TempDir;

use super::compiler::{Build, Compiled, Launch, Setting};
use super::compiler_messages::missing_neighbour;
use super::languages::{Language, c, empty_folder};
use super::program::Program;
use crate::error::{CliError, Code};
use crate::text::shown;

/// What is built lasts until this is dropped.
pub struct Prepared {
    program: Program,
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

pub fn read_source(source: &Path) -> Result<Vec<u8>, CliError> {
    if !source.is_file() {
        return Err(CliError::not_a_file(source));
    }
    fs::read(source).map_err(|error| CliError::io(source, "read", &error))
}

impl Prepared {
    /// `words` are a program and its arguments.
    pub fn command(words: &[OsString], setting: Setting) -> Self {
        let program = Program::ready_made(words, setting.memory_limit);
        Self { program, compiled: None, sanitized: None, _folder: None }
    }

    /// `words` are a source file and its arguments, and `text` is what that file holds.
    pub fn build(words: &[OsString], text: &[u8], setting: Setting) -> Result<Self, CliError> {
        let (source, arguments, folder) = (Path::new(&words[0]), &words[1..], empty_folder()?);
        let language = Language::of(source).expect("a source file has a language");
        let built = language.build(&Build { source, text, folder: folder.path(), setting });
        let built = built.map_err(|mut error| {
            if let Some(sentence) = missing_neighbour(&error.message, source) {
                error.message += &format!("\n{sentence}");
            }
            error
        })?;
        let file = SourceFile::exactly(shown(source));
        let program = |mut launch: Launch, memory_limit: u64| {
            launch.words.extend_from_slice(arguments);
            Program::built(launch, memory_limit, built.alias.clone(), file.clone())
        };
        let sanitized = built.sanitized.map(|(launch, compilation)| SanitizedBuild {
            // The sanitizers surround each allocation, and hold freed memory back for a while.
            program: program(launch, 2 * setting.memory_limit + (512 << 20)),
            compiled: LazyLock::new(Box::new(|| compilation.finish())),
        });
        let program = program(built.launch, setting.memory_limit);
        Ok(Self { program, compiled: Some(built.compiled), sanitized, _folder: Some(folder) })
    }

    /// What the user should know about the build. Most of it matters only after a `failure`.
    pub fn notes(&self, failure: Option<&Run>) -> Vec<String> {
        let Some(compiled) = &self.compiled else { return Vec::new() };
        let mut notes = Vec::new();
        if let (Some(run), Some(source)) = (failure, self.source()) {
            let second = self.sanitized.iter().flat_map(|build| &*build.compiled);
            notes = c::warnings([compiled].into_iter().chain(second), source);
            // Python looks for a module only while it runs.
            notes
                .extend(missing_neighbour(&String::from_utf8_lossy(&run.errors), &compiled.source));
        }
        notes.extend(compiled.note.clone());
        notes
    }
}

impl Solution for Prepared {
    fn run(&self, input: &str, time_limit: TimeLimit) -> Result<Run, Halt> {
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
