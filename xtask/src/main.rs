//! Project chores, run as `cargo xtask`.

mod bench;
mod snapshots;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Project chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Update all expected output: the snapshots, the manual's examples and its picture
    Snapshots,
    /// Time whole processes on the standard workloads
    Bench {
        /// Another solution to time; it reads standard input
        #[arg(long, value_name = "COMMAND")]
        peer: Vec<String>,
        /// Another build of `checker`, to time in each way beside this one
        #[arg(long, value_name = "PROGRAM")]
        baseline: Option<String>,
        /// Only the workloads whose name contains this
        #[arg(long, value_name = "TEXT", default_value = "")]
        only: String,
    },
    /// Write the man pages to target/man
    Man,
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Snapshots => snapshots::regenerate(),
        Task::Bench { peer, baseline, only } => bench::run(&peer, baseline.as_deref(), &only),
        Task::Man => write_man_pages(),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn write_man_pages() -> Result {
    let directory = target_dir().join("man");
    fs::create_dir_all(&directory)?;
    clap_mangen::generate_to(checker_cli::definition(), &directory)?;
    println!("wrote the man pages to {}", directory.display());
    Ok(())
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

fn succeed(command: &mut Command) -> Result {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} ended with {status}").into()),
        Err(error) => Err(format!("cannot start {command:?}: {error}").into()),
    }
}
