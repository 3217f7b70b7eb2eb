//! How a judge builds and runs each language. A new language is a module here.

pub mod c;
mod java;
mod python;
mod rust;

use std::env;
use std::path::Path;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::compiler::{Build, Built, Setting};
use crate::error::{CliError, Code};
use c::Dialect;

pub const LANGUAGES: &str = "C, C++, Java, Python and Rust";

pub fn has_source_name(path: &Path) -> bool {
    Language::of(path).is_some()
}

#[derive(Clone, Copy)]
pub enum Language {
    C(Dialect),
    Java,
    Python,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Some(match extension.to_ascii_lowercase().to_str()? {
            "c" if extension == "c" => Self::C(Dialect::C),
            "c" | "c++" | "cc" | "cpp" | "cxx" => Self::C(Dialect::Cpp),
            "java" => Self::Java,
            "py" | "py3" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// A refusal is the source's fault only if this computer can build a program at all.
    pub fn build(self, build: &Build<'_>) -> Result<Built, CliError> {
        self.compile(build).or_else(|error| {
            if error.code == Code::Compile {
                self.build_empty_program(build)?;
                // UTF-16 has a NUL byte in each ASCII letter.
                if build.text.contains(&0) {
                    return Err(build.not_utf8());
                }
            }
            Err(error)
        })
    }

    /// Each language is tried once. An error is reported against the source of `build`.
    fn build_empty_program(self, build: &Build<'_>) -> Result<(), CliError> {
        static RESULTS: [OnceLock<Result<(), CliError>>; 5] = [const { OnceLock::new() }; _];
        let (index, text) = match self {
            Self::C(dialect) => (dialect as usize, "int main(void) { return 0; }\n"),
            Self::Java => (2, "class Main { public static void main(String[] args) {} }\n"),
            Self::Python => (3, "pass\n"),
            Self::Rust => (4, "fn main() {}\n"),
        };
        let result = RESULTS[index].get_or_init(|| {
            let (folder, source, text) = (empty_folder()?, Path::new("<empty>"), text.as_bytes());
            let setting = Setting { wants_sanitizers: false, ..build.setting };
            self.compile(&Build { source, text, folder: folder.path(), setting }).map(drop)
        });
        result.clone().map_err(|error| match error.code {
            Code::Interrupted => error,
            _ => {
                let message = format!("this computer cannot build even an empty program: {error}");
                CliError::new(build.source, Code::Build, message)
            }
        })
    }

    fn compile(self, build: &Build<'_>) -> Result<Built, CliError> {
        match self {
            Self::C(dialect) => c::build(build, dialect),
            Self::Java => java::build(build),
            Self::Python => python::build(build),
            Self::Rust => rust::build(build),
        }
    }
}

pub fn empty_folder() -> Result<TempDir, CliError> {
    let folder = tempfile::Builder::new().prefix("checker-").tempdir();
    folder.map_err(|error| CliError::io(&env::temp_dir(), "make a folder", &error))
}
