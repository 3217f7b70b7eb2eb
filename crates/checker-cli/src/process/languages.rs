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
use super::confinement::{WAY_OUT, can_confine};
use crate::error::{CliError, Code};
use crate::text::shown;
use c::Dialect;

pub const LANGUAGES: &str = "C, C++, Java, Python and Rust";
/// What messages call the empty program.
pub const EMPTY_NAME: &str = "<empty>";

/// What became of an empty program. It is tried only once.
pub type Control = OnceLock<Result<(), CliError>>;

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
        if result.is_err() && self.build_empty_program(build).is_err() {
            control = self.build_empty_program(&trusting);
            // Only an empty program decides this, so no source can make us trust its compiler.
            if control.is_ok() {
                result = self.compile(&trusting).map(with_note_on_trust);
            }
        }
        match result {
            // A compiler that is missing has never run, so the control adds nothing.
            Err(error) if error.code == Code::Usage => Err(error),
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

    /// Each language is tried once in each way. An error is reported against the source of `build`.
    fn build_empty_program(self, build: &Build<'_>) -> Result<(), CliError> {
        static RESULTS: [[Control; 2]; Language::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        let (index, text) = self.empty_program();
        let result = RESULTS[index][usize::from(build.trusts_compiler)].get_or_init(|| {
            let (folder, source) = (empty_folder()?, Path::new(EMPTY_NAME));
            let setting = Setting { wants_sanitizers: false, ..build.setting };
            self.compile(&Build { source, text, folder: folder.path(), setting, ..*build })
                .map(drop)
        });
        let is_confined = matches!(self, Self::C(_) | Self::Rust);
        result.clone().map_err(|error| blame_computer("build", is_confined, error, build.source))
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

/// The error for `source`, when the empty program gave this `error`.
pub fn blame_computer(verb: &str, is_confined: bool, error: CliError, source: &Path) -> CliError {
    if error.code == Code::Interrupted {
        return error;
    }
    let mut message = format!("this computer cannot {verb} even an empty program: ");
    // The path tells the user which program or disk is at fault.
    if error.path != Path::new(EMPTY_NAME) {
        message += &format!("{}: ", shown(&error.path));
    }
    message += &error.message;
    if is_confined && can_confine() {
        message += &format!("\nThe confinement may be the cause: it hides your files. {WAY_OUT}");
    }
    CliError::new(source, Code::Build, message)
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
