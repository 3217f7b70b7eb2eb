//! C and C++.

mod bits_header;
mod sanitized_options;
mod typo;
mod windows;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use checker_judge::source_file::SourceFile;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Compiled, Launch, Tool, words};
use crate::process::installation;
use crate::process::stack::TraceSignal;
use crate::process::variables::{command_in, paths_in};
use crate::process::versions::with_first_that_accepts;
use crate::text::excerpt;
use sanitized_options::sanitized_options;

/// C++23 comes second, because its headers take longer to read.
const CPP_STANDARDS: &[&str] = &[
    "-std=gnu++20",
    "-std=gnu++23",
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++11",
    "-std=gnu++98",
];
/// C23 comes last, because it refuses much contest code, and few judges have it.
const C_STANDARDS: &[&str] =
    &["-std=gnu17", "-std=gnu11", "-std=gnu99", "-std=gnu89", "-std=gnu2x"];

/// A compiler may call these programs, and a sanitized build may call the last one.
const HELPERS: &[&str] = &["as", "ld", "llvm-symbolizer"];
const SEARCH_PATHS: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];
/// A path may follow these without a space.
const PATH_OPTIONS: [&str; 8] =
    ["-I", "-L", "-B", "-idirafter", "-include", "-iquote", "-isystem", "@"];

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

/// The sanitized build starts beside the plain one, because both mostly read the same headers. It
/// may still be running when this returns.
pub fn build(build: &Build<'_>, dialect: Dialect) -> Result<Built, CliError> {
    let (variable, usual, extension, standards) = match dialect {
        Dialect::C => ("CC", ["gcc", "clang", "cc"], "c", C_STANDARDS),
        Dialect::Cpp => ("CXX", ["g++", "clang++", "c++"], "cpp", CPP_STANDARDS),
    };
    let chosen = command_in(variable)?;
    let chosen: Vec<&str> = chosen.iter().map(String::as_str).collect();
    let (compilers, options) = chosen.split_at_checked(1).unwrap_or((&usual, &[]));
    let compiler = Tool::find(compilers, build.source)?;
    // With `CXX='ccache g++'`, the compiler is among the options. A script may call a usual one.
    let name = compiler.name.to_string_lossy();
    let installation = installation::of_programs([&[&*name], options, &usual, HELPERS].concat());
    let confinement = build.confinement(&installation, &chosen_paths(options))?;
    let compiler = Tool { runs_in_users_folder: true, confinement, ..compiler };
    let alias = build.alias(&format!("submitted.{extension}"));
    build.add(&alias.name, build.text)?;
    build.add("bits/stdc++.h", bits_header::text())?;

    let link_words = if cfg!(windows) {
        let asked = compiler.start(&alias, options, &["-dumpmachine".into()])?;
        windows::link_words(build, extension, &asked.finish()?.messages())?
    } else {
        vec!["-lm".into()]
    };
    let for_sanitizers = sanitized_options(options);
    let for_sanitizers: Vec<&str> = for_sanitizers.iter().map(String::as_str).collect();
    let start = |flags: &[&str], output: &Path| {
        let mut rest = words(&["-DONLINE_JUDGE", "-idirafter"], &[build.folder.as_ref()]);
        rest.extend(words(&["-o"], &[output.as_ref(), alias.path().as_ref()]));
        if !flags.contains(&"-E") {
            rest.extend_from_slice(&link_words);
        }
        let mut options = options;
        if flags.starts_with(SANITIZE) {
            options = &for_sanitizers;
            rest.retain(|word| word != "-static");
        }
        compiler.start(&alias, &[options, flags].concat(), &rest)
    };
    // Without a sanitized build, the plain one has to give the warnings.
    let warns = !build.setting.wants_sanitizers && !options.contains(&"-Werror");
    let plain: &[&str] = if warns { &["-O2", "-Wall"] } else { &["-O2"] };
    let mut sanitized = None;
    let mut compile = |standard: &[&str]| {
        let compilation = start(&[plain, standard].concat(), &build.binary("solution"))?;
        if build.setting.wants_sanitizers {
            sanitized = Some(start(&[SANITIZE, standard].concat(), &build.binary("sanitized"))?);
        }
        let compiled = compilation.finish()?;
        if !compiled.run.ended_well() {
            sanitized = None;
        }
        Ok(compiled)
    };
    let compiled = if options.iter().any(names_standard) {
        compile(&[])?
    } else {
        let is_typo =
            |error: &str| typo::is_typo(error, dialect == Dialect::Cpp, build.folder, &start);
        with_first_that_accepts(standards, |standard| compile(&[standard]), is_typo)?
    };
    let launch = Launch {
        variables: SANITIZER_OPTIONS.map(|(name, value)| (name, value.into())).into(),
        trace_signal: Some(TraceSignal::Abort),
        ..Launch::of(build.binary("sanitized"))
    };
    let compiled = compiled.accepted()?;
    let sanitized = Some(launch).zip(sanitized);
    Ok(Built {
        alias,
        launch: Launch::of(build.binary("solution")),
        compiled,
        installation,
        sanitized,
    })
}

/// Whether this sanitized `program` has AddressSanitizer in it. `zig cc` silently leaves that out.
pub fn has_address_sanitizer(program: &Path) -> bool {
    fs::read(program).is_ok_and(|bytes| bytes.contains_str("__asan_"))
}

/// The files and folders that the user has told the compiler to use.
fn chosen_paths(options: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(SEARCH_PATHS.into_iter().flat_map(paths_in));
    for part in options.iter().flat_map(|option| option.split(['=', ','])) {
        let mut joined = PATH_OPTIONS.into_iter().filter_map(|option| part.strip_prefix(option));
        paths.push(joined.next().unwrap_or(part).into());
    }
    paths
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

fn names_standard(option: &&str) -> bool {
    matches!(option.split('=').next(), Some("-std" | "--std" | "-ansi"))
}
