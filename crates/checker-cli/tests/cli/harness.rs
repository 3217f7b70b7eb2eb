//! Running `checker` in a scratch directory or in `testdata`.

use std::io::{BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

pub use checker_reference as reference;
use tempfile::TempDir;

/// Whole, with its drive on Windows, so that it holds in any working directory.
pub static CHECKER: LazyLock<String> = LazyLock::new(|| {
    std::path::absolute(env!("CARGO_BIN_EXE_checker")).unwrap().display().to_string()
});
pub const SAMPLE: &str = include_str!("../../../../testdata/boards/sample.in");
pub const ANSWERS: &str = include_str!("../../../../testdata/boards/sample.ans");

/// The smallest valid input. Its answer is 0.
pub const ONE_CHECKER: &str = "1\n1\n1 1\n";

pub const WRONG: &str = "0\n1\n2\n6\n14\n";

/// The start of a compiled program.
pub const BINARY: &str = "\x7fELF\x02\x01\0\0";

pub struct Place {
    pub root: PathBuf,
    _scratch: Option<TempDir>,
}

/// A directory of the checkout, by its path from this package.
pub fn package(path: &str) -> Place {
    Place { root: Path::new(env!("CARGO_MANIFEST_DIR")).join(path), _scratch: None }
}

pub fn testdata() -> Place {
    package("../../testdata")
}

/// A new directory that holds these files.
pub fn scratch(files: &[(&str, &str)]) -> Place {
    let directory = TempDir::new().unwrap();
    // A folder's name can matter, so it must not be a random one.
    let place = Place { root: directory.path().join("scratch"), _scratch: Some(directory) };
    fs::create_dir(&place.root).unwrap();
    files.iter().for_each(|(path, content)| place.write(path, content));
    place
}

impl Place {
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Every file below the root, hidden ones too, in order.
    pub fn files(&self) -> Vec<String> {
        let entries =
            walkdir::WalkDir::new(&self.root).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        files
            .map(|file| {
                file.path().strip_prefix(&self.root).unwrap().to_string_lossy().replace('\\', "/")
            })
            .collect()
    }

    /// Any program, with an environment that does not ask for colour.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .stdin(Stdio::null())
            .current_dir(&self.root)
            .env("CHECKER", &*CHECKER)
            .env("TERM", "xterm")
            .env("COLUMNS", "100");
        for variable in
            ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RUST_BACKTRACE", "CC", "CXX", "PYTHON"]
        {
            command.env_remove(variable);
        }
        command
    }

    /// Runs `checker` with arguments split as a shell would.
    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
        Ran::of(self.command(&CHECKER).args(shlex::split(arguments).unwrap()).stdin(stdin))
    }

    /// Runs a script in which `checker` is the binary under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let script = format!("checker() {{ \"$CHECKER\" \"$@\"; }}; {script}");
        Ran::of(self.command("sh").args(["-c", &script]))
    }

    #[cfg(unix)]
    pub fn link(&self, link: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.root.join(link)).unwrap();
    }

    /// What a terminal would show for these commands, for a snapshot.
    pub fn session(&self, commands: &[&str]) -> String {
        commands
            .iter()
            .map(|command| format!("$ checker {command}\n{}\n", self.run(command)))
            .collect()
    }
}

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// The notices that Landlock is missing. They depend on the system, so they are not in `stderr`.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub landlock_notices: usize,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()).into()
    }

    /// Asserts the exit code, and returns standard output.
    #[track_caller]
    pub fn exits(&self, code: i32) -> &str {
        assert_eq!(self.code, Some(code), "{self}");
        assert_eq!(self.stderr.is_empty(), code != 2, "{self}");
        &self.stdout
    }

    /// Asserts the exit code, and returns the notices: all that standard error may hold.
    #[track_caller]
    pub fn notices(&self, code: i32) -> Vec<&str> {
        assert_eq!(self.code, Some(code), "{self}");
        assert!(self.stderr.lines().all(|line| line.contains("notice: ")), "{self}");
        self.stderr.lines().collect()
    }

    /// Asserts the exit code, and that there is one notice, which holds `words`.
    #[track_caller]
    pub fn has_notice(&self, code: i32, words: &str) -> &str {
        assert!(matches!(self.notices(code)[..], [notice] if notice.contains(words)), "{self}");
        &self.stdout
    }

    /// Each input of `--json` output with its answer file.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let text = |record: &serde_json::Value, key: &str| {
            record[key].as_str().unwrap().trim_start_matches("./").to_owned()
        };
        self.json()
            .iter()
            .map(|record| (text(record, "path"), text(record, "answer_path")))
            .collect()
    }

    #[track_caller]
    pub fn fails_with(&self, message: &str) {
        self.exits(2);
        assert!(self.stderr.contains(message), "{self}");
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| with_slashes(String::from_utf8(bytes).unwrap());
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        let (landlock, others): (Vec<_>, Vec<_>) =
            stderr.split_inclusive('\n').partition(|line| line.contains("has no Landlock"));
        let code = output.status.code();
        let stderr = others.concat();
        Self { code, stdout, stderr, landlock_notices: landlock.len() }
    }
}

/// So that one expectation serves every system. Our own escapes, `\u{1b}` and JSON's, stay.
fn with_slashes(text: String) -> String {
    let mend = |line: &str| {
        let separator = if line.starts_with('{') { r"\\" } else { r"\" };
        line.replace(separator, "/").replace("/u{", &format!("{separator}u{{"))
    };
    if cfg!(windows) { text.split_inclusive('\n').map(mend).collect() } else { text }
}

impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stdout)?;
        self.stderr
            .lines()
            .try_for_each(|line| writeln!(f, "{}", format!("[stderr] {line}").trim_end()))?;
        writeln!(f, "[exit {}]", self.code.unwrap_or(-1))
    }
}

/// No test needs nearly this long, even on a busy machine. A child that does is stuck.
const DEADLINE: Duration = Duration::from_secs(600);

/// Waits for something that `child` will do, and fails if it ends without doing it.
#[track_caller]
pub fn wait_for(child: &mut Child, has_happened: impl Fn() -> bool) {
    wait_until(child, |has_ended| {
        let has_happened = has_happened();
        assert!(has_happened || !has_ended, "the process ended first");
        has_happened
    });
}

/// Waits for `child` to end, and returns what it wrote to its pipes.
#[track_caller]
pub fn finish(mut child: Child) -> Output {
    fn drain(pipe: Option<impl Read + Send + 'static>) -> thread::JoinHandle<Vec<u8>> {
        thread::spawn(|| {
            pipe.into_iter()
                .flat_map(|pipe| BufReader::new(pipe).bytes())
                .map(Result::unwrap)
                .collect()
        })
    }
    let (stdout, stderr) = (drain(child.stdout.take()), drain(child.stderr.take()));
    wait_until(&mut child, |has_ended| has_ended);
    let status = child.wait().unwrap();
    Output { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() }
}

#[track_caller]
fn wait_until(child: &mut Child, is_done: impl Fn(bool) -> bool) {
    let start = Instant::now();
    while !is_done(child.try_wait().unwrap().is_some()) {
        if start.elapsed() > DEADLINE {
            child.kill().unwrap();
            panic!("the process is stuck");
        }
        thread::sleep(Duration::from_millis(1));
    }
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// FNV-1a, since the standard hasher may change.
pub fn fingerprint(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf29ce484222325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    });
    format!("{:6} bytes, {hash:016x}", text.len())
}
