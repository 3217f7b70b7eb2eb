//! The `checker` command.

mod args;
mod commands;
mod comparison;
mod coverage;
mod files;
mod generator;
mod misreading;
mod picture;
mod report;
mod solver;
mod stress;
mod threads;

fn main() -> std::process::ExitCode {
    commands::run().into()
}
