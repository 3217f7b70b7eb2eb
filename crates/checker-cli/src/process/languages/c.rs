//! C and C++.

mod bits_header;
mod windows;

use std::collections::HashSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{self, Path};

use checker_judge::source_file::SourceFile;

use crate::error::{CliError, Code};
use crate::process::compiler::{Build, Built, Compiled, Launch, Tool, words};
use crate::process::stack::TraceSignal;
use crate::process::versions::with_first_that_accepts;
use crate::text::excerpt;

const CPP_STANDARDS: &[&str] =
    &["-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];
/// C23 comes last, because it refuses much contest code, and few judges have it.
const C_STANDARDS: &[&str] =
    &["-std=gnu17", "-std=gnu11", "-std=gnu99", "-std=gnu89", "-std=gnu2x"];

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

/// An abort gets a stack trace, and so a line.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

/// The sanitized build starts beside the plain one, and may still be running when this returns.
pub fn build(build: &Build<'_>, dialect: Dialect) -> Result<Built, CliError> {
    let (variable, usual, extension, standards, oldest) = match dialect {
        Dialect::C => ("CC", ["gcc", "clang", "cc"], "c", C_STANDARDS, "-std=gnu89"),
        Dialect::Cpp => ("CXX", ["g++", "clang++", "c++"], "cpp", CPP_STANDARDS, "-std=gnu++98"),
    };
    let chosen = command_in(variable)?;
    let chosen: Vec<&str> = chosen.iter().map(String::as_str).collect();
    let (compilers, options) = chosen.split_at_checked(1).unwrap_or((&usual, &[]));
    let compiler = Tool::find(compilers, build.source)?;
    let alias = build.alias(&format!("submitted.{extension}"));
    build.add(&alias.name, build.text)?;
    build.add("bits/stdc++.h", bits_header::text())?;

    let given: Vec<OsString> = options.iter().map(|option| with_whole_path(option)).collect();
    let mut includes = words(&["-idirafter", "."], &[]);
    includes.extend(build.neighbours.iter().flat_map(|&folder| ["-iquote".into(), folder.into()]));
    let link_words = if cfg!(windows) {
        let asked = compiler.start(&alias, [&given[..], &["-dumpmachine".into()]].concat())?;
        windows::link_words(build, extension, &asked.finish()?.messages())?
    } else {
        vec!["-lm".to_owned()]
    };
    let start = |flags: &[&str], standard: &[&str], binary: &str| {
        let mut arguments = given.clone();
        arguments.extend(words(&[flags, &["-DONLINE_JUDGE"], standard].concat(), &[]));
        arguments.extend_from_slice(&includes);
        arguments.extend(words(&["-o", &format!("{binary}{EXE_SUFFIX}"), &alias.name], &[]));
        // The sanitizers cannot be linked statically.
        let is_wanted = |word: &&String| flags != SANITIZE || *word != "-static";
        arguments.extend(link_words.iter().filter(is_wanted).map(OsString::from));
        compiler.start(&alias, arguments)
    };
    // Without a sanitized build, the plain one has to give the warnings.
    let warns = !build.wants_sanitizers && !options.contains(&"-Werror");
    let (plain, mut sanitized): (&[&str], _) =
        (if warns { &["-O2", "-Wall"] } else { &["-O2"] }, None);
    let mut compile = |standard: &[&str]| {
        let compilation = start(plain, standard, "solution")?;
        let second = build.wants_sanitizers.then(|| start(SANITIZE, standard, "sanitized"));
        let (second, compiled) = (second.transpose()?, compilation.finish()?);
        sanitized = second.filter(|_| compiled.run.ended_well());
        Ok(compiled)
    };
    let shows_too = |error: &str| {
        Ok(start(&["-fsyntax-only"], &[oldest], "solution")?.finish()?.messages().contains(error))
    };
    let compiled = if options.iter().any(names_standard) {
        compile(&[])?
    } else {
        with_first_that_accepts(standards, |standard| compile(&[standard]), shows_too)?
    };
    let launch = Launch {
        variables: SANITIZER_OPTIONS.map(|(name, value)| (name, value.into())).into(),
        trace_signal: Some(TraceSignal::Abort),
        ..build.binary("sanitized")
    };
    let (compiled, sanitized) = (Some(compiled.accepted()?), Some(launch).zip(sanitized));
    Ok(Built { alias, launch: build.binary("solution"), compiled, sanitized })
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

/// The compiler runs in another folder, so a path as in `-Iinclude` must be made whole.
fn with_whole_path(option: &str) -> OsString {
    let whole = |flag: &str| {
        let path = Some(option.strip_prefix(flag)?).filter(|path| Path::new(path).exists())?;
        Some(OsString::from_iter([flag.as_ref(), path::absolute(path).ok()?.as_os_str()]))
    };
    ["", "@", "-I", "-L", "-B", "-isystem", "-iquote"]
        .into_iter()
        .find_map(whole)
        .unwrap_or(option.into())
}
