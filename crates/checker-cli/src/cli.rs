//! The flags, one module a command, and the way from the command line to an exit code.

mod args;
mod check;
mod explain;
mod generate;
mod solve;
mod stress;
mod tally;
mod validate;
mod wildcards;
mod write;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::Parser;

use crate::error::CliError;
use crate::output::{Exit, Report};
use crate::text::escaped;
pub use args::definition;
use args::{Cli, Command};

/// Runs the command line, and returns the exit code.
pub fn run() -> u8 {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let mut command = match Cli::try_parse_from(&arguments).map(|cli| cli.command) {
        Ok(Some(command)) => command,
        Ok(None) if io::stdin().is_terminal() => return show(args::definition().render_help()),
        Ok(None) => Command::Solve(args::Solve::default()),
        Err(help) if !help.use_stderr() => return show(help.render()),
        Err(usage) => {
            // clap echoes an argument as it is, so it is asked again with harmless ones.
            let harmless = arguments.iter().map(|argument| escaped(argument.as_encoded_bytes()));
            let _ = Cli::try_parse_from(harmless).err().unwrap_or(usage).print();
            return Exit::Error as u8;
        }
    };
    if cfg!(windows) {
        wildcards::expand_in(&mut command);
    }
    let status = match &command {
        Command::Solve(args) if args.write || args.out_dir.is_some() => {
            reporting(Report::styled(args.batch.json), |report| write::run(args, report))
        }
        Command::Solve(args) => {
            reporting(Report::plain(args.batch.json), |report| solve::run(args, report))
        }
        Command::Check(args) => {
            reporting(Report::styled(args.batch.json), |report| check::run(args, report))
        }
        Command::Validate(args) => {
            reporting(Report::styled(args.batch.json), |report| validate::run(args, report))
        }
        Command::Explain(args) => {
            reporting(Report::styled(args.json), |report| explain::run(args, report))
        }
        Command::Generate(args) => {
            reporting(Report::plain(false), |report| generate::run(args, report))
        }
        Command::Stress(args) => {
            reporting(Report::styled(args.json), |report| stress::run(args, report))
        }
        Command::Completions { shell } => {
            // The generator panics if its writer fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut args::definition(), "checker", &mut script);
            return show(String::from_utf8_lossy(&script).into_owned().into());
        }
    };
    let is_icpc = matches!(
        command,
        Command::Validate(args::Validate { icpc: true, .. })
            | Command::Check(args::Check { icpc: true, .. })
    );
    match status {
        Exit::Fine if is_icpc => 42,
        Exit::Finding if is_icpc => 43,
        _ => status as u8,
    }
}

fn reporting(
    mut report: Report,
    command: impl FnOnce(&mut Report) -> Result<(), CliError>,
) -> Exit {
    if let Err(error) = command(&mut report) {
        report.error(&error);
    }
    report.finish()
}

fn show(text: clap::builder::StyledStr) -> u8 {
    let mut report = Report::styled(false);
    report.print(|out| write!(out, "{}", text.ansi()));
    report.finish() as u8
}
