//! The one error type: a file, a place in it, and a cause.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use checker_format::Position;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::style::{BAD, STRONG, paint};
use super::text::{JsonPath, escaped, shown};

#[derive(Clone, Debug)]
pub struct Failure {
    path: PathBuf,
    position: Option<Position>,
    case: Option<u32>,
    /// The stable name that JSON gives this kind of failure.
    pub code: &'static str,
    /// Safe for a terminal.
    pub message: String,
}

impl Failure {
    pub fn new(path: &Path, code: &'static str, message: impl Into<String>) -> Self {
        Self { path: path.to_owned(), position: None, case: None, code, message: message.into() }
    }

    pub fn io(path: &Path, verb: &str, error: &io::Error) -> Self {
        // Some errors quote a path.
        let cause = escaped(error.to_string().as_bytes());
        Self::new(path, "io", format!("cannot {verb}: {cause}"))
    }

    pub fn not_a_file(path: &Path) -> Self {
        Self::new(path, "io", "this is not a regular file")
    }

    pub fn is_io(&self) -> bool {
        self.code == "io"
    }

    pub fn format(path: &Path, error: &checker_format::Error) -> Self {
        Self {
            position: error.position(),
            case: error.case(),
            ..Self::new(path, error.code(), error.to_string())
        }
    }

    pub fn place(&self) -> Place<'_> {
        Place(&self.path, self.position)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.place(), paint(BAD, "error:"), self.message)
    }
}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.code)?;
        map.serialize_entry("message", &self.message)?;
        map.serialize_entry("path", &JsonPath(&self.path))?;
        map.serialize_entry("line", &self.position.map(Position::line))?;
        map.serialize_entry("column", &self.position.map(Position::column))?;
        map.serialize_entry("case", &self.case)?;
        map.end()
    }
}

/// Displays as `path:line:column:`, which editors can jump to.
pub struct Place<'a>(pub &'a Path, pub Option<Position>);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.1.map(|position| format!(":{position}")).unwrap_or_default();
        write!(f, "{STRONG}{}{position}:{STRONG:#}", shown(self.0))
    }
}
