//! Words before `--` that would not be judged. Each is an error that shows the right command.
//!
//! A contest solution ignores its arguments. So it would pass, and nobody would notice that such a
//! word was a test, or another solution.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Sort};
use super::repeat;
use crate::cli::args::Stress;
use crate::error::{CliError, Code};
use crate::process::{is_on_path, is_program};
use crate::testdata::{Exclusions, is_input_file, name};
use crate::text::shell;

/// `starts_with_program` says that the first word is neither a source file nor a folder.
pub fn check(
    args: &Stress,
    starts_with_program: bool,
    exclusions: &Exclusions,
) -> Result<(), CliError> {
    if args.solutions.is_empty() || args.words().len() == 1 {
        return Ok(());
    }
    let is_command = starts_with_program && is_on_path(args.solutions[0].as_ref());
    // The first word of a command is no path.
    let paths = args.solutions.iter().skip(is_command.into());
    let entries = Vec::from_iter(paths.map(|word| Entry::read(word.as_ref(), exclusions)));
    if let Some(test) = entries.iter().find(|entry| has_tests(entry)) {
        return Err(test_among_words(args, test, &entries));
    }
    if is_command || args.solutions.len() == 1 {
        return Ok(());
    }
    let (judged, spare): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| matches!(entry.sort, Sort::Source | Sort::Folder));
    for entry in spare {
        let mut error = if let Err(cause) = entry.path.symlink_metadata() {
            CliError::io(&entry.path, "open", &cause)
        } else if entry.sort == Sort::Other && is_program(&entry.path) {
            let alone =
                [Path::new(".").join(entry.path.strip_prefix(".").unwrap_or(&entry.path)).into()];
            let message = format!(
                "a program is run only when it stands alone, because it is not confined\n{}",
                offer(args, "to judge it alone", &alone)
            );
            CliError::new(&entry.path, Code::Usage, message)
        } else if judged.len() < 2 {
            entry.refusal()
        } else {
            // In a class, this file gets a line of the table.
            continue;
        };
        if !judged.is_empty() {
            let sources = Vec::from_iter(judged.iter().map(|entry| entry.path.clone().into()));
            error.message += &format!("\n{}", offer(args, "to judge only the sources", &sources));
        }
        if judged.len() < 2 && entries[0].sort != Sort::Folder {
            let command = [vec!["--".into()], args.words()].concat();
            let purpose = "to give the other words to the first as arguments";
            error.message += &format!("\n{}", offer(args, purpose, &command));
        }
        return Err(error);
    }
    Ok(())
}

fn has_tests(entry: &Entry) -> bool {
    entry.is_test_data() && entry.files().iter().any(|file| is_input_file(&file.path))
}

fn test_among_words(args: &Stress, test: &Entry, entries: &[Entry]) -> CliError {
    let (mut words, mut data) = (args.solutions.clone(), args.data.clone());
    // `--data tests/*` gives an answer file first.
    data.retain(|path| path.is_dir() || !name::has_answer_extension(path.as_os_str()));
    for entry in entries.iter().filter(|entry| entry.is_test_data()) {
        words.retain(|word| *word != entry.path);
        if has_tests(entry) {
            data.push(entry.path.clone());
        }
    }
    if !args.after_dashes.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.after_dashes);
    }
    let message = format!(
        "this is test data, and not a solution; give --data a folder, or repeat it for each test\n{}",
        shell::offer("to use all these tests", &[options(args, &data), words].concat())
    );
    CliError::new(&test.path, Code::Usage, message)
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
    words.extend(args.json.then(|| "--json".into()));
    words
}
