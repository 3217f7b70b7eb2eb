//! C and C++.

use std::collections::HashSet;
use std::env;
use std::path::Path;

use checker_judge::source_file::SourceFile;

use crate::error::{CliError, Code};
use crate::process::compiler::{Build, Built, Compiled, is_error_line, with_newest, words};
use crate::process::stack;
use crate::text::excerpt;

const STANDARDS: [&str; 5] =
    ["-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];

const SANITIZE: &[&str] = &[
    "-O1",
    "-g1",
    "-Wall",
    "-Wno-error",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // The containers check their indices: those of GCC's library, and those of libc++.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/// A failed assertion of the library gets a stack trace, and so a line.
pub const SANITIZER_OPTIONS: &[(&str, &str)] =
    &[("ASAN_OPTIONS", "handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// The warnings of GCC and clang that mean undefined behaviour.
const SERIOUS_WARNINGS: [&str; 12] = [
    "aggressive-loop-optimizations",
    "array-bounds",
    "div-by-zero",
    "division-by-zero",
    "format",
    "return-local-addr",
    "return-stack-address",
    "return-type",
    "sequence-point",
    "shift-count-overflow",
    "uninitialized",
    "unsequenced",
];
const WARNINGS_SHOWN: usize = 3;

const NO_BITS_HEADER: &str = "
Only GCC has bits/stdc++.h. Include the standard headers that you use, or install GCC and name it \
in CXX. On macOS, run `brew install gcc`, and set CXX to its numbered name, such as g++-15.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

/// The sanitized build starts beside the plain one, and may still be running when this returns.
pub fn build(build: &Build<'_>, dialect: Dialect) -> Result<Built, CliError> {
    let (variable, usual) = match dialect {
        Dialect::C => ("CC", ["gcc", "clang", "cc"]),
        Dialect::Cpp => ("CXX", ["g++", "clang++", "c++"]),
    };
    let chosen = command_in(variable)?;
    let chosen: Vec<&str> = chosen.iter().map(String::as_str).collect();
    let (compilers, options) = chosen.split_at_checked(1).unwrap_or((&usual, &[]));
    // On Windows, the stack's size is part of the program.
    let stack = format!("-Wl,--stack,{}", stack::size());
    let stack: &[&str] = if cfg!(windows) { &[&stack] } else { &[] };
    let start = |flags: &[&str], standard: &[&str], binary: &Path| {
        let flags = [options, flags, &["-DONLINE_JUDGE"], standard, stack].concat();
        let files = ["-o".as_ref(), binary.as_ref(), build.source.as_ref(), "-lm".as_ref()];
        build.start(compilers, words(&flags, &files))
    };
    let (plain, mut sanitized) = (build.binary("solution"), None);
    let mut compile = |standard: &[&str]| {
        // This stops the sanitized build with the standard that has just failed.
        sanitized = None;
        let compilation = start(&["-O2"], standard, &plain)?;
        if build.wants_sanitizers {
            let binary = build.binary("sanitized");
            sanitized = Some((binary.clone(), start(SANITIZE, standard, &binary)?));
        }
        compilation.finish()
    };
    let compiled = if dialect == Dialect::Cpp && !options.iter().any(names_standard) {
        with_newest(&STANDARDS, |standard| compile(&[standard]))?
    } else {
        compile(&[])?
    };
    let advice = if lacks_bits_header(&compiled) { NO_BITS_HEADER } else { "" };
    let compiled = compiled.accepted().map_err(|mut error| {
        error.message += advice;
        error
    })?;
    Ok(Built { words: vec![plain.into()], compiled: Some(compiled), sanitized, other_name: None })
}

/// A sentence for each of the first lines of `source` that got a serious warning.
pub fn warnings<'a>(
    builds: impl Iterator<Item = &'a Compiled>,
    source: &SourceFile,
) -> Vec<String> {
    let messages: String = builds.map(Compiled::messages).collect();
    let mut places = HashSet::new();
    let sentence = |line: &str| {
        let (place, rest) = line.split_once(": warning: ")?;
        let (text, name) = rest.rsplit_once(" [-W")?;
        let is_serious = SERIOUS_WARNINGS.contains(&name.split([']', '=']).next()?);
        let place =
            source.place_in(place).filter(|place| is_serious && places.insert(place.clone()))?;
        Some(format!("The compiler warns at {place}: {}.", excerpt(text.as_bytes(), 200)))
    };
    messages.lines().filter_map(sentence).take(WARNINGS_SHOWN).collect()
}

/// As for make, the variable may hold options too.
fn command_in(variable: &str) -> Result<Vec<String>, CliError> {
    let text = env::var(variable).unwrap_or_default();
    if Path::new(&text).is_file() {
        return Ok(vec![text]);
    }
    // On Windows a backslash separates folders, and escapes nothing.
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    shlex::split(&text).ok_or_else(|| {
        CliError::new(format!("${variable}").as_ref(), Code::Build, "a quote is not closed")
    })
}

fn names_standard(option: &&str) -> bool {
    matches!(option.split('=').next(), Some("-std" | "--std" | "-ansi"))
}

fn lacks_bits_header(compiled: &Compiled) -> bool {
    let names_header =
        |line: &str| line.split("error").skip(1).any(|rest| rest.contains("stdc++.h"));
    compiled.messages().lines().find(|line| is_error_line(line)).is_some_and(names_header)
}
