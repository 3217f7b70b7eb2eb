//! Timing one program on one input.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::{Result, succeed};

/// How a program gets its input.
pub enum Feed {
    Nothing,
    Argument(PathBuf),
    Redirect(PathBuf),
    Pipe(PathBuf),
}

pub struct Contender {
    pub name: String,
    pub command: Vec<String>,
    pub feed: Feed,
    pub boards: usize,
    /// Whether its output is the answers.
    pub answers: bool,
    /// A folder whose answer files are deleted before each run.
    pub unanswered: Option<PathBuf>,
    pub times: Vec<Duration>,
    pub peak_kib: Option<f64>,
}

impl Contender {
    pub fn new(name: &str, command: &[impl ToString], feed: Feed, boards: usize) -> Self {
        let command = command.iter().map(ToString::to_string).collect();
        Self {
            name: name.to_owned(),
            command,
            feed,
            boards,
            answers: true,
            unanswered: None,
            times: Vec::new(),
            peak_kib: None,
        }
    }

    pub fn time(&self, output: &Path) -> Result<Duration> {
        self.run_under(&[], output)
    }

    /// The best and the median time, in microseconds a board.
    pub fn per_board(&self) -> (f64, f64) {
        let mut times = self.times.clone();
        times.sort();
        let per_board = |time: Duration| time.as_secs_f64() * 1e6 / self.boards as f64;
        (per_board(times[0]), per_board(times[times.len() / 2]))
    }

    /// Needs GNU time; without it there is no figure.
    pub fn measure_memory(&mut self, output: &Path) {
        let figure = output.with_extension("kib");
        let measured =
            self.run_under(&["time", "-f", "%M", "-o", &figure.to_string_lossy()], output);
        self.peak_kib =
            measured.ok().and_then(|_| fs::read_to_string(figure).ok()?.trim().parse().ok());
    }

    fn run_under(&self, wrapper: &[&str], output: &Path) -> Result<Duration> {
        if let Some(folder) = &self.unanswered {
            delete_answers(folder)?;
        }
        let mut words = wrapper.iter().copied().chain(self.command.iter().map(String::as_str));
        let mut command = Command::new(words.next().expect("a program"));
        command.args(words).stdout(File::create(output)?);
        let start = Instant::now();
        let mut writer = None;
        match &self.feed {
            Feed::Nothing => &mut command,
            Feed::Argument(path) => command.arg(path),
            Feed::Redirect(path) => command.stdin(File::open(path)?),
            Feed::Pipe(path) => {
                let cat =
                    writer.insert(Command::new("cat").arg(path).stdout(Stdio::piped()).spawn()?);
                command.stdin(cat.stdout.take().expect("piped"))
            }
        };
        let ran = succeed(&mut command).map(|()| start.elapsed());
        // Our end of the pipe must close before `cat` can be sure to end.
        drop(command);
        writer.map(|mut cat| cat.wait()).transpose()?;
        ran
    }
}

fn delete_answers(folder: &Path) -> Result {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension() == Some("ans".as_ref()) {
            fs::remove_file(path)?;
        }
    }
    // Otherwise the next run would pay for storing these changes.
    if cfg!(unix) { succeed(&mut Command::new("sync")) } else { Ok(()) }
}
