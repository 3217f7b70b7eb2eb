//! Running a compiler on a copy of a source file, in a folder of its own, as a judge does.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use checker_judge::solution::{Ending, Run, TimeLimit};

use super::alias::Alias;
use super::background::Background;
use super::compiler_messages::{blames_computer, from_first_error, has_too_large_globals};
use super::confinement::Confinement;
use super::hidden::Hidden;
use super::run::{Limits, Started};
use super::stack::TraceSignal;
use super::variables::{ENGLISH, TEMPORARY_FOLDER, keep_variables};
use crate::error::{CliError, Code};
use crate::text::{escaped, listed, shown};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_LIMITS: Limits = Limits { output: 1 << 20, memory: 2 << 30, file_size: Some(2 << 30) };

/// A source file, and the empty folder to build it in.
pub struct Build<'a> {
    pub source: &'a Path,
    pub text: &'a [u8],
    pub folder: &'a Path,
    pub setting: Setting<'a>,
    /// For a compiler that cannot work without the hidden folders or the user's variables.
    pub trusts_compiler: bool,
}

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// `None` switches the confinement off. Only our own empty program may run in that way.
    pub hidden: Option<&'a Hidden>,
    pub wants_sanitizers: bool,
    /// In bytes.
    pub memory_limit: u64,
}

/// How to start a solution.
#[derive(Default)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub trace_signal: Option<TraceSignal>,
}

impl Launch {
    pub fn of(program: PathBuf) -> Self {
        Self { words: vec![program.into()], ..Self::default() }
    }
}

pub struct Built {
    pub alias: Alias,
    pub launch: Launch,
    pub compiled: Compiled,
    /// The files of the language that the program needs while it runs.
    pub installation: Vec<PathBuf>,
    /// A sanitized program, and the compiler that is still making it.
    pub sanitized: Option<(Launch, Compilation)>,
}

/// A compiler that is running. Dropping it stops the compiler.
pub struct Compilation {
    alias: Alias,
    command: Vec<OsString>,
    process: Background,
}

/// A compiler's run, whether it accepted the source or not. It names the source as the user does.
pub struct Compiled {
    pub source: PathBuf,
    /// The compiler and the options that matter to the user.
    pub command: Vec<OsString>,
    pub run: Run,
    /// Sentences that say how and why this build is not the usual one.
    pub notes: Vec<String>,
}

impl Build<'_> {
    pub fn binary(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXE_SUFFIX}"))
    }

    pub fn alias(&self, name: &str) -> Alias {
        Alias { source: self.source.into(), folder: self.folder.into(), name: name.to_owned() }
    }

    /// Puts a file into the folder, and returns its whole path.
    pub fn add(&self, name: &str, text: impl AsRef<[u8]>) -> Result<PathBuf, CliError> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, text));
        written.map_err(|error| CliError::io(&path, "write", &error))?;
        Ok(path)
    }

    /// For a compiler that reads the files that a source names, as with `#include`.
    pub fn confinement(
        &self,
        installation: &[PathBuf],
        chosen: &[PathBuf],
    ) -> Result<Option<Confinement>, CliError> {
        let Some(hidden) = self.setting.hidden else { return Ok(None) };
        let readable = || {
            if self.trusts_compiler {
                hidden.only_files().readable(installation, chosen)
            } else {
                hidden.readable(installation, chosen)
            }
        };
        Confinement::new(self.folder, readable)
            .map(Some)
            .map_err(|error| CliError::io(self.source, "confine its compiler", &error))
    }

    pub fn not_utf8(&self) -> CliError {
        let message = "a judge refuses the encoding of this file; save the file as UTF-8";
        CliError::new(self.source, Code::Compile, message)
    }
}

/// A compiler, or another program that a language needs.
pub struct Tool {
    pub name: OsString,
    pub path: PathBuf,
    /// So that relative paths in the user's options hold. Otherwise it runs in the build folder.
    pub runs_in_users_folder: bool,
    /// Whether it gets the user's variable with this name, in capitals.
    pub gets_variable: fn(&str) -> bool,
    pub confinement: Option<Confinement>,
}

impl Tool {
    /// The first of these that exists.
    pub fn find(names: &[&str], source: &Path) -> Result<Self, CliError> {
        let find = |&name: &&str| {
            let path = which::which(name).ok()?;
            Some(Self {
                name: name.into(),
                path,
                runs_in_users_folder: false,
                gets_variable: |_| true,
                confinement: None,
            })
        };
        names.iter().find_map(find).ok_or_else(|| {
            let names = listed(names.iter().map(|name| escaped(name.as_bytes())));
            let message = format!("no compiler was found on the PATH; looked for {names}");
            CliError::new(source, Code::NoCompiler, message)
        })
    }

    /// The user is shown the `options`, but not the `rest` of the arguments.
    pub fn start(
        &self,
        alias: &Alias,
        options: &[&str],
        rest: &[OsString],
    ) -> Result<Compilation, CliError> {
        let mut command = Command::new(&self.path);
        keep_variables(&mut command, self.gets_variable);
        command.args(options).args(rest).envs(ENGLISH).stdin(Stdio::null());
        // The cache may be hidden, and it could not help, since each build has a new path.
        command.env("CCACHE_DISABLE", "1");
        // A compiler that is killed leaves its temporary files, so they go in our folder.
        command.envs(TEMPORARY_FOLDER.map(|name| (name, &alias.folder)));
        if !self.runs_in_users_folder {
            command.current_dir(&alias.folder);
        }
        let confinement = self.confinement.as_ref().map(|rules| (rules, None));
        let process = Started::new(command, confinement, BUILD_LIMITS)
            .and_then(|started| Background::watch(started, TimeLimit::real(BUILD_TIME)))
            .map_err(|error| CliError::io(&self.path, "start", &error))?;
        let command = [vec![self.name.clone()], words(options, &[])].concat();
        Ok(Compilation { alias: alias.clone(), command, process })
    }
}

impl Compilation {
    pub fn finish(self) -> Result<Compiled, CliError> {
        let Self { alias, command, process } = self;
        let compiler = Path::new(&command[0]);
        let run = process.finish().map_err(|error| CliError::io(compiler, "run", &error))?;
        let mut run = run.ok_or_else(CliError::interrupted)?;
        let refuse = |reason: String| {
            Err(CliError::new(
                &alias.source,
                Code::Compile,
                format!("{} {reason}", shown(compiler)),
            ))
        };
        if run.ending == Ending::TimedOut {
            return refuse(format!("did not finish in {} s", BUILD_TIME.as_secs()));
        } else if let Ending::OutOfMemory(limit) = run.ending {
            return refuse(format!("needed more than the limit of {} MiB of memory", limit >> 20));
        }
        run.output = alias.translate(run.output);
        run.errors = alias.translate(run.errors);
        let compiled = Compiled { source: alias.source, command, run, notes: Vec::new() };
        match &compiled.run.ending {
            Ending::Crashed(crash)
                if crash.signal.is_some() || blames_computer(&compiled.messages()) =>
            {
                Err(compiled.error(Code::Build))
            }
            _ => Ok(compiled),
        }
    }
}

impl Compiled {
    pub fn messages(&self) -> String {
        String::from_utf8_lossy(&[&*self.run.errors, &self.run.output].concat()).into_owned()
    }

    /// Turns a refusal into an error.
    pub fn accepted(self) -> Result<Self, CliError> {
        if self.run.ended_well() {
            Ok(self)
        } else if has_too_large_globals(&self.messages()) {
            let message = "its global arrays are too large to be linked; make them smaller";
            Err(CliError::new(&self.source, Code::Compile, message))
        } else {
            Err(self.error(Code::Compile))
        }
    }

    fn error(&self, code: Code) -> CliError {
        let ending = match &self.run.ending {
            Ending::Crashed(crash) => &crash.description,
            _ => "too much output",
        };
        let compiler = shown(self.command[0].as_ref());
        let messages = self.messages();
        let message = format!("{compiler} failed with {ending}{}", from_first_error(&messages));
        CliError::new(&self.source, code, message)
    }
}

pub fn words(flags: &[&str], files: &[&OsStr]) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(files.iter().map(OsString::from)).collect()
}
