//! The real binary, driven as a user would.

mod accounting;
#[cfg(unix)]
mod advice;
mod answer_files;
#[cfg(unix)]
mod as_root;
mod check;
mod contestants;
mod discovery;
#[cfg(unix)]
mod docs;
mod examples;
mod exclude;
mod explain;
mod generate;
mod harness;
mod layers;
mod notices;
#[cfg(unix)]
mod outputs;
mod packages;
mod pairing;
mod scripting;
mod solve;
mod stress;
#[cfg(unix)]
mod system;
#[cfg(unix)]
mod terminal;
mod validate;
#[cfg(windows)]
mod windows;
mod write;
