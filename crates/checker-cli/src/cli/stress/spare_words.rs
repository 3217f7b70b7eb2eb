//! Words before `--` that would not be judged. Each is an error that shows the right command.
//!
//! A contest solution ignores its arguments. So it would pass, and nobody would notice that such a
//! word was a test, or another solution.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_entry::ClassEntry;
use super::repeat;
use crate::cli::args::Stress;
use crate::error::{CliError, Code};
use crate::file_tree::Shape;
use crate::process::has_source_name;
use crate::testdata::name;
use crate::text::shell;

/// For a first word that is a program on the `PATH`. The `arguments` are the others before `--`.
pub fn check_command(args: &Stress, arguments: &[ClassEntry]) -> Result<(), CliError> {
    let Some(program) = args.solutions.first().map(Path::new) else { return Ok(()) };
    // `stress *` must not run `rm`, just because a student has these initials.
    if program.symlink_metadata().is_ok() {
        let mut files = args.words();
        files[0] = Path::new(".").join(program).into();
        let message = format!(
            "this name is in the current folder, and it is also a program on the PATH\n{}\n{}",
            offer(args, "to judge what is in this folder", &files),
            whole_command(args, "to run the program on the PATH")
        );
        return Err(CliError::new(program, Code::Usage, message));
    }
    refuse_tests(args, arguments.iter())?;
    let mut sources = args.solutions[1..].to_vec();
    sources.retain(|word| has_source_name(word.as_ref()));
    if let [_, second, ..] = &sources[..] {
        let message = format!(
            "this file would not be judged, because a command is only one solution\n{}\n{}",
            offer(args, "to judge each source file", &sources),
            whole_command(args, "to run the whole command")
        );
        return Err(CliError::new(second.as_ref(), Code::Usage, message));
    }
    Ok(())
}

/// For several words that start with a file or a folder. The `entries` are those before `--`.
pub fn check_files(args: &Stress, entries: &[ClassEntry]) -> Result<(), CliError> {
    // In a class, a folder with only a test may be a student's, so it gets a line.
    let is_class = args.solutions.len() > 1;
    refuse_tests(args, entries.iter().filter(|entry| !is_class || entry.shape == Shape::File))?;
    let entries = Vec::from_iter(entries.iter().filter(|entry| !entry.is_named_by_an_option()));
    for entry in entries.iter().filter(|entry| !entry.is_packed && entry.source_count() == 0) {
        if is_class && let Err(cause) = entry.path.symlink_metadata() {
            let mut error = CliError::io(&entry.path, "open", &cause);
            let has_one_source = entries[1..].iter().all(|other| other.source_count() == 0);
            if entries[0].shape == Shape::File && has_one_source {
                let purpose = "to give the other words to the first as arguments";
                error.message += &format!("\n{}", whole_command(args, purpose));
            }
            return Err(error);
        }
    }
    Ok(())
}

fn refuse_tests<'a>(
    args: &Stress,
    words: impl Iterator<Item = &'a ClassEntry>,
) -> Result<(), CliError> {
    let tests = words.filter(|entry| {
        entry.holds_a_test() && entry.source_count() == 0 && !entry.is_named_by_an_option()
    });
    let tests = Vec::from_iter(tests.map(|entry| entry.path.clone()));
    let Some(test) = tests.first() else { return Ok(()) };
    // `--data tests/*` gives answer files too.
    let is_answer = |path: &Path| path.is_file() && name::has_answer_extension(path.as_os_str());
    let mut words = args.solutions.clone();
    let mut data = [&args.data[..], &tests].concat();
    data.retain(|path| !is_answer(path));
    words.retain(|word| !is_answer(word.as_ref()) && !tests.iter().any(|test| test == word));
    if !args.after_dashes.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.after_dashes);
    }
    let message = format!(
        "this is test data, and not a solution; give --data a folder, or repeat it for each test\n{}",
        shell::offer("to use all these tests", &[options(args, &data), words].concat())
    );
    Err(CliError::new(test, Code::Usage, message))
}

/// The user's options, and all the words after `--`.
fn whole_command(args: &Stress, purpose: &str) -> String {
    offer(args, purpose, &[vec!["--".into()], args.words()].concat())
}

/// The user's options, with these `words` as the solutions.
fn offer(args: &Stress, purpose: &str, words: &[OsString]) -> String {
    shell::offer(purpose, &[&options(args, &args.data), words].concat())
}

/// The user's command with these tests, and without its solutions.
fn options(args: &Stress, data: &[PathBuf]) -> Vec<OsString> {
    let inputs = match args.seed {
        Some(seed) if data.is_empty() => repeat::seed_option(seed),
        _ => repeat::data_options(data),
    };
    let mut words = repeat::start(args, inputs);
    for pattern in &args.exclude.patterns {
        words.push(format!("--exclude={pattern}").into());
    }
    if let Some(path) = &args.save {
        words.extend(["--save".into(), path.into()]);
    }
    if args.json {
        words.push("--json".into());
    }
    words
}
