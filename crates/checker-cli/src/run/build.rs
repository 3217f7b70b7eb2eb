//! Building a source file as a judge would.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::{Program, java, process};
use crate::error::{Code, Error};
use crate::judge::Ending;
use crate::text::{escaped, excerpt, listed};

/// In bytes. Judges let the stack grow to the memory limit.
pub const STACK: u64 = 512 << 20;
const BUILD_TIME: Duration = Duration::from_secs(120);
const COMPILER_LINES: usize = 40;

const SANITIZE: &[&str] = &[
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A failed assertion of the library gets a stack trace, and so a line.
const SANITIZER_OPTIONS: &[(&str, &str)] =
    &[("ASAN_OPTIONS", "handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];
/// On Windows, `python3` is often only a link to the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

/// What is built from it lasts until it is dropped.
pub struct Source<'a> {
    path: PathBuf,
    arguments: &'a [OsString],
    language: Language,
    folder: TempDir,
}

impl<'a> Source<'a> {
    /// `None` if these words are a command.
    pub fn named_by(words: &'a [OsString]) -> Result<Option<Self>, Error> {
        let path = Path::new(&words[0]);
        let extension = path.extension().unwrap_or_default();
        let language = match extension.to_ascii_lowercase().to_str() {
            Some("c") if extension == "c" => Language::C,
            Some("c" | "c++" | "cc" | "cpp" | "cxx") => Language::Cpp,
            Some("java") => Language::Java,
            Some("py") => Language::Python,
            Some("rs") => Language::Rust,
            _ => return Ok(None),
        };
        if !path.is_file() || is_script(path) {
            return Ok(None);
        }
        let folder = tempfile::Builder::new().prefix("checker-").tempdir();
        let folder =
            folder.map_err(|error| Error::io(&env::temp_dir(), "make a folder", &error))?;
        // A compiler takes these for an option and a list of options.
        let is_misread = matches!(words[0].as_encoded_bytes(), [b'-' | b'@', ..]);
        let path = if is_misread { Path::new(".").join(path) } else { path.into() };
        Ok(Some(Self { path, arguments: &words[1..], language, folder }))
    }

    /// The program, and the command that built it, unless it is interpreted.
    pub fn build(&self) -> Result<(Program, Option<Vec<OsString>>), Error> {
        let (source, folder) = (self.path.as_os_str(), self.folder.path());
        let binary = folder.join(format!("solution{EXE_SUFFIX}"));
        let read = |error| Error::io(&self.path, "prepare", &error);
        let (built_with, words) = match self.language {
            Language::C | Language::Cpp => {
                (Some(self.compile_c(&["-O2"], &binary)?), vec![binary.into()])
            }
            Language::Rust => {
                let flags = words(
                    &["-O", "--edition=2021", "--crate-name=solution", "-o"],
                    &[binary.as_ref(), source],
                );
                (Some(self.compile(&["rustc"], flags)?.0), vec![binary.into()])
            }
            Language::Java => {
                let source = java::under_its_class_name(&self.path, folder).map_err(read)?;
                let flags =
                    words(&["-encoding", "UTF-8", "-d"], &[folder.as_ref(), source.as_ref()]);
                let built_with = self.compile(&["javac"], flags)?.0;
                let class = java::main_class(folder, &source)
                    .ok_or_else(|| self.error("no class has a main method"))?;
                let java = ["java", "-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp"];
                (Some(built_with), words(&java, &[folder.as_ref(), class.as_ref()]))
            }
            Language::Python => {
                let parse = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";
                // A launcher or a version manager would add its own time to every run.
                let python = String::from_utf8_lossy(
                    &self.compile(PYTHONS, words(&["-c", parse], &[source]))?.1,
                )
                .into_owned()
                .into();
                (None, vec![python, "-B".into(), path::absolute(source).map_err(read)?.into()])
            }
        };
        Ok((self.program(words, &[]), built_with))
    }

    pub fn can_be_sanitized(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// `None` if the language or the compiler has no sanitizers.
    pub fn build_sanitized(&self) -> Result<Option<Program>, Error> {
        let binary = self.folder.path().join(format!("sanitized{EXE_SUFFIX}"));
        match self.can_be_sanitized().then(|| self.compile_c(SANITIZE, &binary)) {
            Some(Ok(_)) => Ok(Some(self.program(vec![binary.into()], SANITIZER_OPTIONS))),
            Some(Err(error)) if error.code != Code::Build => Err(error),
            _ => Ok(None),
        }
    }

    fn program(&self, mut words: Vec<OsString>, variables: &'static [(&str, &str)]) -> Program {
        words.extend_from_slice(self.arguments);
        Program { words, scratch: Some(self.folder.path().into()), variables }
    }

    fn compile_c(&self, flags: &[&str], binary: &Path) -> Result<Vec<OsString>, Error> {
        let (variable, usual) = match self.language {
            Language::C => ("CC", ["gcc", "clang", "cc"]),
            _ => ("CXX", ["g++", "clang++", "c++"]),
        };
        // As for make, the variable may hold options too.
        let chosen = env::var(variable).unwrap_or_default();
        let chosen: Vec<&str> = if Path::new(&chosen).is_file() {
            vec![&chosen]
        } else {
            chosen.split_whitespace().collect()
        };
        let (compilers, options) = chosen.split_at_checked(1).unwrap_or((&usual, &[]));
        let mut flags = [options, flags, &["-DONLINE_JUDGE"]].concat();
        if self.language == Language::Cpp
            && !options.iter().any(|option| option.starts_with("-std="))
        {
            flags.push("-std=gnu++20");
        }
        // There, the stack's size is part of the program.
        let stack = format!("-Wl,--stack,{STACK}");
        flags.extend(cfg!(windows).then_some(&*stack));
        let files = ["-o".as_ref(), binary.as_ref(), self.path.as_ref(), "-lm".as_ref()];
        Ok(self.compile(compilers, words(&flags, &files))?.0)
    }

    /// Runs the first of `compilers` that exists, and returns the whole command and its output.
    fn compile(
        &self,
        compilers: &[&str],
        arguments: Vec<OsString>,
    ) -> Result<(Vec<OsString>, Vec<u8>), Error> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            command.args(&arguments).stdin(Stdio::null());
            let run = match process::run(command, BUILD_TIME, 1 << 20) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => return Err(Error::io(compiler.as_ref(), "start", &error)),
                Ok(run) => run.ok_or_else(Error::interrupted)?,
            };
            let outcome = match run.ending {
                Ending::Exited(status) if status.success() => {
                    return Ok(([vec![compiler.into()], arguments].concat(), run.output));
                }
                Ending::TimedOut => "did not finish",
                _ => "failed",
            };
            let said = [run.errors, run.output].concat();
            let lines = said.trim_ascii_end().split(|&byte| byte == b'\n').take(COMPILER_LINES);
            let said: String =
                lines.map(|line| format!("\n{}", excerpt(line.trim_ascii_end(), 300))).collect();
            return Err(self.error(&format!("{} {outcome}:{said}", escaped(compiler.as_bytes()))));
        }
        let names = listed(compilers.iter().map(|name| escaped(name.as_bytes())));
        Err(self.error(&format!("found no compiler on the path; looked for {names}")))
    }

    fn error(&self, message: &str) -> Error {
        Error::new(&self.path, Code::Build, message)
    }
}

fn words(flags: &[&str], files: &[&OsStr]) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(files.iter().map(OsString::from)).collect()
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
