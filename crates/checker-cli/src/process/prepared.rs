//! A solution as the user gave it, built if it is a source file.

mod empty_run;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use checker_judge::cause_kind::CauseKind;
use checker_judge::solution::{Ending, Halt, Run, Sanitized, Solution, TimeLimit};
use checker_judge::source_file::SourceFile;
use checker_judge::triage::Failure;
use tempfile::TempDir;

use super::compiler::{Build, Compiled, Launch, Setting};
use super::confinement::{Confinement, WAY_OUT, can_confine};
use super::file_size;
use super::hidden::Hidden;
use super::languages::{Language, c, empty_folder, has_source_name, is_blank, python};
use super::neighbours::{missed_by_compiler, missed_by_run};
use super::program::{Home, Program};
use crate::error::{CliError, Code};
use crate::file_tree::read_source;
use crate::text::shown;

/// What is built lasts until this is dropped.
pub struct Prepared {
    program: Program,
    language: Option<&'static Language>,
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
    /// `words` are a program and its arguments.
    pub fn command(words: &[OsString], setting: Setting<'_>) -> Self {
        // An interpreter's messages name the script that is among its arguments.
        let script = words.iter().map(Path::new).find(|word| has_source_name(word));
        let source = script.map(|script| {
            let mut file = SourceFile::at(&script.to_string_lossy());
            // For any command but Python's, the file may be only an argument.
            let first = words[1..].iter().find(|word| !word.to_string_lossy().starts_with('-'));
            if python::is_interpreter(words[0].as_ref()) && first.is_some_and(|it| it == script) {
                file.is_empty = read_source(script).is_ok_and(|text| is_blank(&text));
            }
            file
        });
        let program = Program::ready_made(words, setting.memory_limit, source);
        Self { program, language: None, compiled: None, sanitized: None, _folder: None }
    }

    /// `words` are a source file and its arguments, and `text` is what that file holds.
    pub fn build(words: &[OsString], text: &[u8], setting: Setting<'_>) -> Result<Self, CliError> {
        let language = Language::of(words[0].as_ref()).expect("a source file has a language");
        Self::build_as(language, words, text, setting)
    }

    fn build_as(
        language: &'static Language,
        words: &[OsString],
        text: &[u8],
        setting: Setting<'_>,
    ) -> Result<Self, CliError> {
        let source = Path::new(&words[0]);
        let arguments = &words[1..];
        let folder = empty_folder()?;
        let build = Build { source, text, folder: folder.path(), setting, trusts_compiler: false };
        let built = language.build(&build);
        let built = built.map_err(|mut error| {
            if error.code == Code::Compile
                && let Some(sentence) = missed_by_compiler(&error.message, text)
                    .or_else(|| about_confinement(&error.message))
            {
                error.message += &format!("\n{sentence}");
            }
            error
        })?;
        let confine = |hidden: &Hidden| {
            Confinement::new(folder.path(), || hidden.readable(&built.installation, &[]))
                .map_err(|error| CliError::io(source, "confine", &error))
        };
        let confinement = setting.hidden.map(confine).transpose()?;
        let home = Arc::new(Home { alias: built.alias, confinement });
        let mut file = SourceFile::exactly(shown(source));
        file.is_empty = is_blank(text);
        let program = |mut launch: Launch, memory_limit: u64| {
            launch.words.extend_from_slice(arguments);
            Program::built(launch, memory_limit, Arc::clone(&home), file.clone())
        };
        let sanitized = built.sanitized.map(|(launch, compilation)| SanitizedBuild {
            // The sanitizers surround each allocation, and hold freed memory back for a while.
            program: program(launch, 2 * setting.memory_limit + (512 << 20)),
            compiled: LazyLock::new(Box::new(|| compilation.finish())),
        });
        Ok(Self {
            program: program(built.launch, setting.memory_limit),
            language: Some(language),
            compiled: Some(built.compiled),
            sanitized,
            _folder: Some(folder),
        })
    }

    /// This may wait for the compiler of the sanitized build.
    pub fn has_address_sanitizer(&self) -> bool {
        self.sanitized.as_ref().is_some_and(|build| {
            build.compiled.is_ok() && c::has_address_sanitizer(build.program.path())
        })
    }

    /// What the user should know about the build. Most of it matters only after a `failure`.
    pub fn notes(&self, failure: Option<&Failure>) -> Vec<String> {
        let Some(compiled) = &self.compiled else { return Vec::new() };
        let mut notes = Vec::new();
        if let (Some(failure), Some(source)) = (failure, self.source()) {
            let second = self.sanitized.iter().flat_map(|build| &*build.compiled);
            // If it never reads, that is the bug. Warnings about its unset variables would mislead.
            if !failure.diagnosis.has(CauseKind::InputNotRead) {
                notes = c::warnings([compiled].into_iter().chain(second), source);
            }
            let errors = String::from_utf8_lossy(&failure.example.run.errors);
            notes.extend(missed_by_run(&errors).or_else(|| about_confinement(&errors)));
            if let Ending::Crashed(crash) = &failure.example.run.ending {
                notes.extend(file_size::note(&format!("{}\n{errors}", crash.description)));
            }
            if failure.is_only_slow()
                && let Some(language) = self.language
            {
                notes.extend((language.advice_when_late)(compiled.command[0].as_ref()));
            }
        }
        notes.extend_from_slice(&compiled.notes);
        notes
    }
}

/// A sentence, if a compiler or a run says that it was not allowed to use something.
fn about_confinement(messages: &str) -> Option<String> {
    let marks = ["Permission denied", "PermissionError", "PermissionDenied", "AccessDenied"];
    let is_denied = marks.iter().any(|mark| messages.contains(mark)) && can_confine();
    let confined = "checker keeps a source file away from your files and from other programs.";
    is_denied.then(|| format!("{confined} {WAY_OUT}"))
}

impl Solution for Prepared {
    fn run(&self, input: &str, time_limit: TimeLimit) -> Result<Run, Halt> {
        let mut run = self.program.run(input, time_limit)?;
        // A command is not compiled. It is the user's own, so we trust it not to hide any time.
        if self.compiled.is_none() {
            run.time_at_most = run.time;
        }
        // A late run is tried again, and then it must not share the machine with the compiler.
        if run.ending == Ending::TimedOut || run.time_at_most > time_limit.counted {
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
