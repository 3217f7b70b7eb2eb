//! The command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use checker_core::{Cell, CellError};
use checker_format::MAX_CASES;
use checker_judge::generate::Shape;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};

use crate::error::{CliError, Code};
use crate::testdata::{Exclusions, name};
use crate::text::escaped;

/// Every command and flag, for help, completions and the man pages.
pub fn definition() -> clap::Command {
    Cli::command()
}

/// Solve, check, explain and stress-test the ICPC problem "Chinese Checker"
#[derive(Parser)]
#[command(
    name = "checker",
    bin_name = "checker",
    version,
    after_help = "\
Examples:
  checker solve sample.in    Print the answers
  checker stress mine.cpp    Find out why a solution is wrong

The exit code is 0 if all is fine, 1 if something is wrong with the tests or the solution, and 2
after an error."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print or write the answers to inputs
    #[command(after_help = "\
Examples:
  checker solve sample.in
  checker solve --write tests")]
    Solve(Solve),

    /// Compare answer files with the right answers
    #[command(after_help = "\
Examples:
  checker check tests
  checker check 1.in --answer mine.txt")]
    Check(Check),

    /// Check that inputs have the exact form of the contest
    #[command(after_help = "\
Examples:
  checker validate --coverage tests
  checker validate --icpc 01.in")]
    Validate(Validate),

    /// Draw boards and list their moves
    #[command(
        after_help = "Example:\n  checker explain sample.in --case 5 --from 3,3 --svg moves.svg"
    )]
    Explain(Explain),

    /// Generate one input, or a whole set of tests
    #[command(
        name = "gen",
        after_help = "\
Examples:
  checker gen --seed 1 --cases 10 --checkers 2..5
  checker gen --seed 1 --suite tests"
    )]
    Generate(Generate),

    /// Find a small input that a solution gets wrong, and look for the bug
    #[command(after_help = "\
If Linux has Landlock, a source file cannot read the tests, your home or the current folder, and can
write only in its own folder. Otherwise it has all your rights, as a command always has.
Write `--` before a solution that takes arguments.
For several solutions, --exclude skips only their files, and never a test.

Examples:
  checker stress mine.cpp --save failing.in
  checker stress export.zip --data tests --save reports
  checker stress --data tests -- python -O mine.py")]
    Stress(Stress),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  checker completions bash > checker.bash")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct Jobs {
    /// Use this many threads [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

#[derive(Args, Default)]
pub struct Exclude {
    /// Skip the files and folders that match, as in .gitignore. You can repeat this
    #[arg(long = "exclude", value_name = "GLOB")]
    pub patterns: Vec<String>,
}

impl Exclude {
    pub fn matcher(&self) -> Result<Exclusions, CliError> {
        let error = |error: ignore::Error| escaped(error.to_string().as_bytes());
        Exclusions::new(&self.patterns)
            .map_err(|cause| CliError::new("--exclude".as_ref(), Code::Usage, error(cause)))
    }

    /// Says that `count` entries were skipped. `None` without this option.
    pub fn summary(&self, count: usize) -> Option<String> {
        let noun = if count == 1 { "file or folder" } else { "files or folders" };
        (!self.patterns.is_empty()).then(|| format!("--exclude skipped {count} {noun}"))
    }
}

/// What the commands that go through many files share.
#[derive(Args, Default)]
pub struct Batch {
    /// Print one line of JSON for each input
    #[arg(long)]
    pub json: bool,
    /// Exit with 1 after any notice, such as one about a file that was not read
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub exclude: Exclude,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(Args, Default)]
#[command(group = clap::ArgGroup::new("to_files").multiple(true).requires("paths"))]
pub struct Solve {
    /// Input files and folders. With no path, or with `-`, standard input is read
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Write answer files, such as 1.ans for 1.in, instead of printing the answers
    #[arg(long, group = "to_files")]
    pub write: bool,
    /// Write the answer files below DIR, in the same subfolders as their inputs
    #[arg(long, value_name = "DIR", group = "to_files")]
    pub out_dir: Option<PathBuf>,
    /// Replace answer files that hold other answers
    #[arg(long, requires = "to_files")]
    pub force: bool,
    /// Give new answer files this extension [default: that of the other answer files, or ans]
    #[arg(long, value_name = "EXT", requires = "to_files", value_parser = extension)]
    pub answer_ext: Option<String>,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub struct Check {
    /// Input files and folders
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Take the answers to one input from this file. `-` means standard input
    #[arg(long, value_name = "FILE")]
    pub answer: Option<PathBuf>,
    /// Exit with 42 if the answers are right and in the exact form, and with 43 if not
    #[arg(long)]
    pub icpc: bool,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub struct Validate {
    /// Input files and folders. With no path, or with `-`, standard input is read
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Exit with 42 if the input is valid and with 43 if not, as in an ICPC package
    #[arg(long)]
    pub icpc: bool,
    /// Also list the limits that the tests never reach, and the common bugs that would pass
    #[arg(long, conflicts_with = "icpc")]
    pub coverage: bool,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub struct Explain {
    /// The input file. With no file, or with `-`, standard input is read
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
    /// Show only this case, counting from 1
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// Show only this checker's moves, and mark them on the board
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub from: Option<Cell>,
    /// Also draw the boards and jumps into this SVG file. `-` prints the SVG instead
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Print one line of JSON for each case
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Generate {
    /// The seed of the random numbers. The same arguments always give the same bytes
    #[arg(long, value_name = "S")]
    pub seed: u64,
    /// The number of cases. The contest allows up to 100
    #[arg(long, value_name = "T", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_CASES)))]
    pub cases: u32,
    /// The number of checkers in a case, from LO to HI [default: depends on the shape]
    #[arg(long, value_name = "LO..HI", value_parser = checker_range)]
    pub checkers: Option<RangeInclusive<usize>>,
    /// The kind of board
    #[arg(long, value_name = "NAME", default_value = "uniform")]
    pub shape: ShapeName,
    /// Write a complete set of tests, with their answers, into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["cases", "checkers", "shape"])]
    pub suite: Option<PathBuf>,
    /// Give the answer files this extension [default: that of the other answer files, or ans]
    #[arg(long, value_name = "EXT", requires = "suite", value_parser = extension)]
    pub answer_ext: Option<String>,
}

/// A [`Shape`], with its name and help.
#[derive(Clone, Copy, ValueEnum)]
pub enum ShapeName {
    /// All cells are equally likely (1..121 checkers)
    Uniform,
    /// Checkers on the tips and the longest lines, with a long jump (2..24 checkers)
    Lines,
    /// One move needs many jumps (25..50 checkers)
    Chains,
    /// Very many moves, up to the maximum of 930 (57..64 checkers)
    Max,
    /// One checker has billions of paths to a few cells (80..86 checkers)
    Lattice,
}

impl From<ShapeName> for Shape {
    fn from(name: ShapeName) -> Self {
        match name {
            ShapeName::Uniform => Self::Uniform,
            ShapeName::Lines => Self::Lines,
            ShapeName::Chains => Self::Chains,
            ShapeName::Max => Self::Max,
            ShapeName::Lattice => Self::Lattice,
        }
    }
}

#[derive(Args)]
pub struct Stress {
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The number of inputs to try
    #[arg(long, value_name = "N", default_value_t = Stress::RUNS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// The processor time allowed for one input
    #[arg(long, value_name = "SECONDS", default_value = Stress::TIMEOUT, value_parser = seconds)]
    pub timeout: Duration,
    /// The memory that a solution may use
    #[arg(long, value_name = "MIB", default_value_t = Stress::MEMORY_LIMIT)]
    #[arg(value_parser = value_parser!(u32).range(16..))]
    pub memory_limit: u32,
    /// The time for making a failing input smaller. Finding the cause gets the same time again
    #[arg(long, value_name = "SECONDS", default_value = Stress::BUDGET, value_parser = seconds)]
    pub budget: Duration,
    /// Save the failing input to this file. `-` prints it. For several solutions, this is a new or
    /// empty folder. It gets a spreadsheet, and the report and the input of each one that fails
    #[arg(long, value_name = "PATH")]
    pub save: Option<PathBuf>,
    /// Use the inputs in this file or folder instead of generated ones. You can repeat this
    #[arg(long, value_name = "PATH", conflicts_with_all = ["seed", "runs"])]
    pub data: Vec<PathBuf>,
    #[command(flatten)]
    pub exclude: Exclude,
    /// Do not check C and C++ for wrong array indices and other undefined behaviour
    #[arg(long)]
    pub no_sanitizers: bool,
    /// Print one line of JSON for each solution
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub jobs: Jobs,
    /// Source files in C, C++, Java, Python or Rust, folders or zips of them, or one program
    #[arg(required_unless_present = "after_dashes", value_name = "SOLUTION")]
    pub solutions: Vec<OsString>,
    /// One source file or program, and its arguments
    #[arg(last = true, value_name = "COMMAND")]
    pub after_dashes: Vec<OsString>,
}

impl Stress {
    pub const RUNS: u32 = 100;
    pub const TIMEOUT: &str = "1";
    pub const MEMORY_LIMIT: u32 = 1024;
    pub const BUDGET: &str = "10";

    /// All words that are no options, before and after `--`. There is at least one.
    pub fn words(&self) -> Vec<OsString> {
        [&self.solutions[..], &self.after_dashes].concat()
    }
}

fn extension(text: &str) -> Result<String, &'static str> {
    let text = text.strip_prefix('.').unwrap_or(text);
    let is_word = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_answer = is_word && !name::has_input_word(text.as_ref());
    is_answer
        .then(|| text.to_owned())
        .ok_or("expected an extension of letters or digits, such as out, that inputs do not use")
}

fn cell(text: &str) -> Result<Cell, CellError> {
    let inside = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inside.unwrap_or(text).parse()
}

fn checker_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.parse()) {
        (Ok(low), Ok(high)) if 1 <= low && low <= high && high <= Cell::COUNT => Ok(low..=high),
        _ => Err("expected N or LO..HI, with 1 <= LO <= HI <= 121"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}
