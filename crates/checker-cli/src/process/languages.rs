//! How a judge builds and runs each language. A new language is a module and a value here.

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
use crate::testdata::name;
use c::Dialect;

pub const LANGUAGES: &str = "C, C++, Java, Python and Rust";

pub fn has_source_name(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// An editor may save an empty file with a byte order mark or a line break.
pub fn is_blank(text: &[u8]) -> bool {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii().is_empty()
}

/// It gets the compiler or the interpreter that was used.
type Advice = fn(&Path) -> Option<String>;
type Compile = fn(&Build<'_>) -> Result<Built, CliError>;

/// It remembers what became of its empty program, so that each try is made only once.
pub struct Language {
    compile: Compile,
    pub empty_program: &'static str,
    /// For a solution that is right, but too slow.
    pub advice_when_late: Advice,
    builds_without_trust: OnceLock<bool>,
    build_control: Control,
    pub run_control: Control,
}

static C: Language =
    Language::new(|build| c::build(build, Dialect::C), "int main(void) { return 0; }\n");
static CPP: Language = Language::new(|build| c::build(build, Dialect::Cpp), "int main() {}\n");
static JAVA: Language =
    Language::new(java::build, "class Main { public static void main(String[] args) {} }\n");
static PYTHON: Language =
    Language::new(python::build, "pass\n").with_advice_when_late(python::advice_when_late);
static RUST: Language = Language::new(rust::build, "fn main() {}\n");

impl Language {
    const fn new(compile: Compile, empty_program: &'static str) -> Self {
        Self {
            compile,
            empty_program,
            advice_when_late: |_| None,
            builds_without_trust: OnceLock::new(),
            build_control: Control::new("build"),
            run_control: Control::new("run"),
        }
    }

    const fn with_advice_when_late(mut self, advice: Advice) -> Self {
        self.advice_when_late = advice;
        self
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        let path = name::without_txt(path);
        let extension = path.extension()?;
        Some(match extension.to_ascii_lowercase().to_str()? {
            "c" if extension == "c" => &C,
            "c" | "c++" | "cc" | "cpp" | "cxx" => &CPP,
            "java" => &JAVA,
            "py" | "py3" => &PYTHON,
            "rs" => &RUST,
            _ => return None,
        })
    }

    /// A refusal is the source's fault only if this computer can build a program at all.
    pub fn build(&self, build: &Build<'_>) -> Result<Built, CliError> {
        let trusting = Build { trusts_compiler: true, ..*build };
        let mut result = (self.compile)(build);
        let mut control = Ok(());
        let try_without_trust = || self.build_empty_program(build, build.setting).is_ok();
        if result.is_err() && !self.builds_without_trust.get_or_init(try_without_trust) {
            // This is the last try, so its error says why the computer cannot build.
            let attempt = |setting: Setting<'_>| self.build_empty_program(&trusting, setting);
            control = self.build_control.check(build.source, build.setting, attempt);
            // Only an empty program decides this, so no source can make us trust its compiler.
            if control.is_ok() {
                result = (self.compile)(&trusting).map(with_note_on_trust);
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

    fn build_empty_program(&self, build: &Build<'_>, setting: Setting<'_>) -> Result<(), CliError> {
        let text = self.empty_program.as_bytes();
        let folder = empty_folder()?;
        let source = Path::new(EMPTY_NAME);
        let setting = Setting { wants_sanitizers: false, ..setting };
        (self.compile)(&Build { source, text, folder: folder.path(), setting, ..*build }).map(drop)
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
