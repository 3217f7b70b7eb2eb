//! A solution that is given as a source file.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;

use super::Program;
use super::compiler::Build;
use super::languages::{Language, c};
use crate::error::{CliError, Code};

/// What is built from it lasts until it is dropped.
pub struct Source<'a> {
    path: PathBuf,
    arguments: &'a [OsString],
    language: Language,
    folder: TempDir,
}

impl<'a> Source<'a> {
    /// `None` if these words are a command.
    pub fn named_by(words: &'a [OsString]) -> Result<Option<Self>, CliError> {
        let path = Path::new(&words[0]);
        let Some(language) = Language::of(path).filter(|_| path.is_file() && !is_script(path))
        else {
            return Ok(None);
        };
        let folder = tempfile::Builder::new().prefix("checker-").tempdir();
        let folder =
            folder.map_err(|error| CliError::io(&env::temp_dir(), "make a folder", &error))?;
        // A compiler takes these for an option and a list of options.
        let is_misread = matches!(words[0].as_encoded_bytes(), [b'-' | b'@', ..]);
        let path = if is_misread { Path::new(".").join(path) } else { path.into() };
        Ok(Some(Self { path, arguments: &words[1..], language, folder }))
    }

    /// The program, and the command that built it, unless it is interpreted.
    pub fn build(&self) -> Result<(Program, Option<Vec<OsString>>), CliError> {
        let built = self.language.build(&self.site())?;
        Ok((self.program(built.words, &[]), built.built_with))
    }

    pub fn can_be_sanitized(&self) -> bool {
        matches!(self.language, Language::C(_))
    }

    /// `None` if the language or the compiler has no sanitizers.
    pub fn build_sanitized(&self) -> Result<Option<Program>, CliError> {
        let Language::C(dialect) = self.language else { return Ok(None) };
        match c::build_sanitized(&self.site(), dialect) {
            Ok(built) => Ok(Some(self.program(built.words, c::SANITIZER_OPTIONS))),
            Err(error) if error.code == Code::Build => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn site(&self) -> Build<'_> {
        Build { source: &self.path, folder: self.folder.path() }
    }

    fn program(&self, mut words: Vec<OsString>, variables: &'static [(&str, &str)]) -> Program {
        words.extend_from_slice(self.arguments);
        Program { words, scratch: Some(self.folder.path().into()), variables }
    }
}

/// `./mine.py` with `#!` and the right to run names its own interpreter.
fn is_script(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(windows)]
    let may_run = false;
    let mut start = [0; 3];
    may_run
        && path.components().count() > 1
        && fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start.starts_with(b"#!")
        && start != *b"#!["
}
