//! The inside of the `checker` command. It is a library only so that the man pages can be built
//! from it, and is no promised API.

// The layers, from the top. A module uses only its own layer and those below, and never in a cycle.

// Flags and wiring: the only layer that knows clap.
mod args;
mod commands;

// Text and JSON for people and scripts.
mod report;

// Disks, threads and processes.
mod files;
mod interrupt;
mod progress;
mod run;
mod solver;
mod threads;

// Pure logic: no I/O and no colour.
mod boards;
mod comparison;
mod content;
mod coverage;
mod diagnosis;
mod generator;
mod investigation;
mod judge;
mod naming;
mod pace;
mod rules;
mod sanitizer;
mod shrink;

// What every layer shares.
mod error;
mod notice;
mod text;

#[doc(hidden)]
pub use {args::definition, commands::run};
