//! How a judge builds and runs each language. A new language is a module here.

pub mod c;
mod java;
pub mod python;
mod rust;

use std::env;
use std::path::Path;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::compiler::{Build, Built, Setting};
use super::confinement::can_confine;
use super::control::{Control, EMPTY_NAME};
use crate::error::{CliError, Code};
use c::Dialect;

pub const LANGUAGES: &str = "C, C++, Java, Python and Rust";

pub fn has_source_name(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// An editor may save an empty file with a byte order mark or a line break.
pub fn is_blank(text: &[u8]) -> bool {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii().is_empty()
}

#[derive(Clone, Copy)]
pub enum Language {
    C(Dialect),
    Java,
    Python,
    Rust,
}

impl Language {
    pub const COUNT: usize = 5;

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
        let trusting = Build { trusts_compiler: true, ..*build };
        let mut result = self.compile(build);
        let mut control = Ok(());
        if result.is_err() && !self.can_build_empty_program(build) {
            control = self.check_computer(&trusting);
            // Only an empty program decides this, so no source can make us trust its compiler.
            if control.is_ok() {
                result = self.compile(&trusting).map(with_note_on_trust);
            }
        }
        match result {
            // Without a compiler, the control adds nothing.
            Err(error) if error.code == Code::NoCompiler => Err(error),
            Err(error) if error.code == Code::Compile && is_blank(build.text) => {
                control.and(Err(CliError::new(build.source, Code::Compile, "this file is empty")))
            }
            // UTF-16 has a NUL byte in each ASCII letter.
            Err(error) if error.code == Code::Compile && build.text.contains(&0) => {
                control.and(Err(build.not_utf8()))
            }
            result => control.and(result),
        }
    }

    /// Gives a number below [`COUNT`](Self::COUNT), and a program that does nothing.
    pub fn empty_program(self) -> (usize, &'static [u8]) {
        match self {
            Self::C(dialect) => (dialect as usize, b"int main(void) { return 0; }\n"),
            Self::Java => (2, b"class Main { public static void main(String[] args) {} }\n"),
            Self::Python => (3, b"pass\n"),
            Self::Rust => (4, b"fn main() {}\n"),
        }
    }

    /// Each language is tried only once.
    fn can_build_empty_program(self, build: &Build<'_>) -> bool {
        static RESULTS: [OnceLock<bool>; Language::COUNT] = [const { OnceLock::new() }; _];
        let (index, _) = self.empty_program();
        *RESULTS[index].get_or_init(|| self.build_empty_program(build, build.setting).is_ok())
    }

    /// This is the last try, so its error says why the computer cannot build.
    fn check_computer(self, build: &Build<'_>) -> Result<(), CliError> {
        static CONTROLS: [Control; Language::COUNT] = [const { Control::new("build") }; _];
        let (index, _) = self.empty_program();
        let attempt = |setting: Setting<'_>| self.build_empty_program(build, setting);
        CONTROLS[index].check(build.source, build.setting, attempt)
    }

    fn build_empty_program(self, build: &Build<'_>, setting: Setting<'_>) -> Result<(), CliError> {
        let (_, text) = self.empty_program();
        let (folder, source) = (empty_folder()?, Path::new(EMPTY_NAME));
        let setting = Setting { wants_sanitizers: false, ..setting };
        self.compile(&Build { source, text, folder: folder.path(), setting, ..*build }).map(drop)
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

fn with_note_on_trust(mut built: Built) -> Built {
    let note = if can_confine() {
        "The compiler needs your own files or variables, so only the tests and the other \
         solutions were hidden from it."
    } else {
        "The compiler needs your own variables, so it got all of them."
    };
    built.compiled.notes.push(note.to_owned());
    built
}

pub fn empty_folder() -> Result<TempDir, CliError> {
    let folder = tempfile::Builder::new().prefix("checker-").tempdir();
    folder.map_err(|error| CliError::io(&env::temp_dir(), "make a folder", &error))
}
