//! Paths and other text from users, made safe to show.

pub mod shell;

use std::path::Path;

use checker_judge::text::decode;
pub use checker_judge::text::{counted, escaped, excerpt, listed};
use serde::{Serialize, Serializer};

/// The path that means standard input.
pub const STDIN: &str = "-";

/// Whether it means a standard stream instead of a file.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new(STDIN)
}

/// A path for a terminal.
pub fn shown(path: &Path) -> String {
    if is_dash(path) { "<stdin>".to_owned() } else { escaped(path.as_os_str().as_encoded_bytes()) }
}

/// A path for JSON, which has its own escapes for everything but bytes that are not UTF-8.
pub struct JsonPath<'a>(pub &'a Path);

impl Serialize for JsonPath<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&decode(self.0.as_os_str().as_encoded_bytes(), |_| false))
    }
}
