//! The one error type: a file, a place in it, and a cause.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use checker_format::{ErrorKind, Position};
use checker_judge::solution::Halt;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::text::{JsonPath, escaped};

/// The kind of an error. JSON gives its [`name`](Self::name), which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Format(ErrorKind),
    Io,
    Usage,
    NoInputs,
    NoAnswerPath,
    OverwritesInput,
    SharedAnswerPath,
    /// The `PATH` or the user's variable leads to no compiler that we can use.
    NoCompiler,
    /// The computer cannot build or run a source, whatever its text is.
    Build,
    /// The compiler refuses the source.
    Compile,
    /// By Ctrl-C or its kin. This unwinds a command, and is never shown.
    Interrupted,
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Self::Format(kind) => kind.code(),
            Self::Io => "io",
            Self::Usage | Self::NoCompiler => "usage",
            Self::NoInputs => "no-inputs",
            Self::NoAnswerPath => "no-answer-path",
            Self::OverwritesInput => "overwrites-input",
            Self::SharedAnswerPath => "shared-answer-path",
            Self::Build => "build",
            Self::Compile => "compile-error",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Debug)]
pub struct CliError {
    pub path: PathBuf,
    pub position: Option<Position>,
    case: Option<u32>,
    pub code: Code,
    /// Safe for a terminal.
    pub message: String,
}

impl CliError {
    pub fn new(path: &Path, code: Code, message: impl Into<String>) -> Self {
        Self { path: path.to_owned(), position: None, case: None, code, message: message.into() }
    }

    pub fn io(path: &Path, verb: &str, error: &io::Error) -> Self {
        // Some errors quote a path.
        let cause = escaped(error.to_string().as_bytes());
        Self::new(path, Code::Io, format!("cannot {verb}: {cause}"))
    }

    pub fn interrupted() -> Self {
        Self::new(Path::new(""), Code::Interrupted, "interrupted")
    }

    /// For a folder, a pipe, a device or a dangling link.
    pub fn not_a_file(path: &Path) -> Self {
        match path.metadata() {
            Ok(_) => Self::new(path, Code::Io, "this is not a regular file"),
            Err(error) if path.is_symlink() => Self::io(path, "follow this symbolic link", &error),
            Err(error) => Self::io(path, "open", &error),
        }
    }

    pub fn format(path: &Path, error: &checker_format::Error) -> Self {
        Self {
            position: error.position(),
            case: error.case(),
            ..Self::new(path, Code::Format(error.kind()), error.to_string())
        }
    }
}

impl fmt::Display for CliError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for CliError {}

impl From<Halt> for CliError {
    fn from(halt: Halt) -> Self {
        *halt.downcast().expect("the judge only hands our own errors back")
    }
}

impl Serialize for CliError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.code.name())?;
        map.serialize_entry("message", &self.message)?;
        map.serialize_entry("path", &JsonPath(&self.path))?;
        map.serialize_entry("line", &self.position.map(Position::line))?;
        map.serialize_entry("column", &self.position.map(Position::column))?;
        map.serialize_entry("case", &self.case)?;
        map.end()
    }
}
