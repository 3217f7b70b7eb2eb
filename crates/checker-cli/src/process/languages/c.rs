//! C and C++.

use std::env;
use std::path::Path;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, words};
use crate::process::stack;

const SANITIZE: &[&str] = &[
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// A failed assertion of the library gets a stack trace, and so a line.
pub const SANITIZER_OPTIONS: &[(&str, &str)] =
    &[("ASAN_OPTIONS", "handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

pub fn build(build: &Build<'_>, dialect: Dialect) -> Result<Built, CliError> {
    compile(build, dialect, &["-O2"], &build.binary("solution"))
}

pub fn build_sanitized(build: &Build<'_>, dialect: Dialect) -> Result<Built, CliError> {
    compile(build, dialect, SANITIZE, &build.binary("sanitized"))
}

fn compile(
    build: &Build<'_>,
    dialect: Dialect,
    flags: &[&str],
    binary: &Path,
) -> Result<Built, CliError> {
    let (variable, usual) = match dialect {
        Dialect::C => ("CC", ["gcc", "clang", "cc"]),
        Dialect::Cpp => ("CXX", ["g++", "clang++", "c++"]),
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
    if dialect == Dialect::Cpp && !options.iter().any(|option| option.starts_with("-std=")) {
        flags.push("-std=gnu++20");
    }
    // There, the stack's size is part of the program.
    let stack = format!("-Wl,--stack,{}", stack::SIZE);
    flags.extend(cfg!(windows).then_some(&*stack));
    let files = ["-o".as_ref(), binary.as_ref(), build.source.as_ref(), "-lm".as_ref()];
    let (built_with, _) = build.compile(compilers, words(&flags, &files))?;
    Ok(Built { words: vec![binary.into()], built_with: Some(built_with) })
}
