//! Standard output, standard error and the exit code.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use checker_format::Position;
use serde::Serialize;

use super::style::{BAD, NOTABLE, STRONG, paint};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::output::Progress;
use crate::output::destination::Destination;
use crate::testdata::write_all;
use crate::text;

/// How a command went, as its exit code. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Fine = 0,
    Finding = 1,
    Error = 2,
}

/// The line that `--json` prints for a file.
#[derive(Serialize)]
struct FileJson<'a, T> {
    path: text::JsonPath<'a>,
    #[serde(flatten)]
    fields: T,
}

/// Printing never fails at the call: the first failure is kept and settled by [`Report::finish`].
pub struct Report {
    out: BufWriter<Box<dyn Write>>,
    write_error: Option<io::Error>,
    pub is_terminal: bool,
    pub json: bool,
    pub progress: Progress,
    status: Exit,
    input_errors: usize,
    /// Whether a notice is a finding.
    pub strict: bool,
    notices: BTreeMap<Topic, usize>,
}

impl Report {
    /// For output that holds colour codes. They are dropped where they are not wanted.
    pub fn styled(json: bool) -> Self {
        // JSON has no colour, and the filter would drop a DEL from a file's name.
        if json { Self::plain(json) } else { Self::new(AutoStream::auto(io::stdout()), json) }
    }

    /// For bulk output, which is not worth searching for colour codes.
    pub fn plain(json: bool) -> Self {
        Self::new(AutoStream::new(io::stdout(), ColorChoice::AlwaysAnsi), json)
    }

    fn new(out: impl Write + 'static, json: bool) -> Self {
        Self {
            out: BufWriter::with_capacity(64 * 1024, Box::new(out)),
            write_error: None,
            is_terminal: io::stdout().is_terminal(),
            json,
            progress: Progress::new(),
            status: Exit::Fine,
            input_errors: 0,
            strict: false,
            notices: BTreeMap::new(),
        }
    }

    pub fn print(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.is_closed() {
            return;
        }
        let written = if self.is_terminal {
            self.progress.suspend(|| write(&mut self.out).and_then(|()| self.out.flush()))
        } else {
            write(&mut self.out)
        };
        self.write_error = written.err();
    }

    pub fn line(&mut self, line: impl fmt::Display) {
        self.print(|out| writeln!(out, "{line}"));
    }

    /// Prints a line at once. JSON keeps standard output to itself.
    pub fn say(&mut self, line: &str) {
        if self.json {
            self.aside(line);
        } else {
            self.line(line);
            self.flush();
        }
    }

    pub fn json_line(&mut self, value: impl Serialize) {
        self.print(|out| {
            serde_json::to_writer(&mut *out, &value)?;
            writeln!(out)
        });
    }

    /// Prints `fields`, which must serialize as a map, after the file's path.
    pub fn json_record(&mut self, path: &Path, fields: impl Serialize) {
        self.json_line(FileJson { path: text::JsonPath(path), fields });
    }

    pub fn note_finding(&mut self) {
        self.status = self.status.max(Exit::Finding);
    }

    pub fn note_error(&mut self) {
        self.status = Exit::Error;
    }

    /// Reports an error that ends the command.
    pub fn error(&mut self, error: &CliError) {
        self.note_error();
        self.aside(format_args!("{} {} {}", Place::of(error), paint(BAD, "error:"), error.message));
    }

    pub fn notices(&mut self, notices: impl IntoIterator<Item = impl Borrow<Notice>>) {
        for notice in notices {
            let Notice { topic, path, message } = notice.borrow();
            let count = self.notices.entry(*topic).or_default();
            *count += 1;
            if *count <= topic.most_shown() {
                let place =
                    path.as_ref().map(|path| format!("{} ", Place(path, None))).unwrap_or_default();
                self.aside(format_args!("{place}{} {message}", paint(NOTABLE, "notice:")));
            }
            if self.strict {
                self.note_finding();
            }
        }
    }

    /// Writes a line to standard error, in its place among the output.
    pub fn aside(&mut self, line: impl fmt::Display) {
        self.flush();
        // There is nowhere left to report that standard error failed.
        let _ = self.progress.suspend(|| writeln!(anstream::stderr(), "{line}"));
    }

    pub fn flush(&mut self) {
        self.print(|out| out.flush());
    }

    fn count_untold_notices(&mut self) {
        for (topic, count) in std::mem::take(&mut self.notices) {
            if count > topic.most_shown() {
                let more =
                    text::counted(count - topic.most_shown(), &format!("more {}", topic.noun()));
                self.aside(format_args!("{} and {more}", paint(NOTABLE, "notice:")));
            }
        }
    }

    /// Reports an error that ends the work on one input.
    pub fn input_error(&mut self, input: &Path, error: &CliError) {
        #[derive(Serialize)]
        struct ErrorJson<'a> {
            error: &'a CliError,
        }
        if self.json {
            self.json_record(input, ErrorJson { error });
        }
        self.input_errors += 1;
        self.error(error);
    }

    /// Ends a run over many inputs with how many had each outcome. JSON has no such line.
    pub fn summary(&mut self, counts: &[usize], outcomes: &[&str]) {
        self.count_untold_notices();
        if !self.json {
            let inputs = text::counted(counts.iter().sum::<usize>() + self.input_errors, "input");
            let parts: String = counts
                .iter()
                .zip(outcomes)
                .map(|(count, outcome)| format!("{count} {outcome}, "))
                .collect();
            self.line(format_args!(
                "{inputs}: {parts}{}",
                text::counted(self.input_errors, "error")
            ));
        }
    }

    /// Writes the text that the user asked for in a file, or prints it if that is standard output.
    pub fn write_to(
        &mut self,
        output: Destination<'_>,
        text: impl fmt::Display,
    ) -> Result<(), CliError> {
        self.flush();
        let (path, written) = match output {
            Destination::File(permit) => return write_all(&[(permit, text)]),
            Destination::Stdout => {
                self.print(|out| write!(out, "{text}"));
                return Ok(());
            }
            Destination::Stderr => (Path::new("<stderr>"), write!(io::stderr(), "{text}")),
            Destination::Stream(path) => {
                let file = File::options().append(true).open(path);
                (path, file.and_then(|mut file| file.write_all(text.to_string().as_bytes())))
            }
        };
        written.map_err(|error| CliError::io(path, "write", &error))
    }

    /// Whether output goes nowhere. A command that only prints can then stop; one that writes files
    /// or reaches a verdict goes on, so that its exit code stays true.
    pub fn is_closed(&self) -> bool {
        self.write_error.is_some()
    }

    pub fn finish(mut self) -> Exit {
        self.progress.clear();
        self.count_untold_notices();
        self.flush();
        if let Some(error) =
            self.write_error.as_ref().filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            self.error(&CliError::io(Path::new("<stdout>"), "write", error));
        }
        self.status
    }
}

/// Displays as `path:line:column:`, which editors can jump to.
pub struct Place<'a>(pub &'a Path, pub Option<Position>);

impl<'a> Place<'a> {
    pub fn of(error: &'a CliError) -> Self {
        Self(&error.path, error.position)
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.1.map(|position| format!(":{position}")).unwrap_or_default();
        write!(f, "{STRONG}{}{position}:{STRONG:#}", text::shown(self.0))
    }
}
