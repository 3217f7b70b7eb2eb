//! How a judge builds and runs each language. A new language is a module here.

pub mod c;
mod java;
mod python;
mod rust;

use std::path::Path;

use super::compiler::{Build, Built};
use crate::error::CliError;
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
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub fn build(self, build: &Build<'_>) -> Result<Built, CliError> {
        match self {
            Self::C(dialect) => c::build(build, dialect),
            Self::Java => java::build(build),
            Self::Python => python::build(build),
            Self::Rust => rust::build(build),
        }
    }
}
