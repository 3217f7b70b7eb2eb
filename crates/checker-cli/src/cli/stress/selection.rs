//! Which solutions the words on the command line stand for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::archives::{Archives, unpack_into};
use super::class_folder::{Entry, Reader, Sort};
use super::roster::{Roster, TableLine};
use super::spare_words;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name, is_on_path};
use crate::testdata::{Exclusions, Input, real_path};

/// A source file or a program, and its arguments.
pub type SolutionWords = Vec<OsString>;

pub enum Selection {
    One(SolutionWords),
    Class(Class),
}

/// Several source files, or those in a folder.
pub struct Class {
    /// In natural order.
    pub lines: Vec<TableLine>,
    /// How many files or folders `--exclude` has skipped.
    pub excluded: usize,
}

impl Selection {
    pub fn chosen_by(
        args: &args::Stress,
        tests: &[Input],
        report: &mut Report,
    ) -> Result<Self, CliError> {
        let words = args.words();
        let first = Path::new(&words[0]);
        let named = args.data.iter().chain(&args.save).map(PathBuf::as_path);
        let left_out = named.chain(tests.iter().flat_map(Input::files)).map(real_path).collect();
        let mut reader = Reader::new(args.exclude.matcher()?, &left_out);
        if words.len() == 1 && first.is_dir() {
            let entries = reader.open(first)?;
            return Self::class(args, entries, reader, report);
        }
        if !is_source(first) && is_on_path(first) {
            let arguments = reader.words(args.solutions.get(1..).unwrap_or_default());
            spare_words::check_command(args, &arguments)?;
            return Ok(Self::One(words));
        }
        let mut entries = reader.words(&args.solutions);
        if words.len() > 1 {
            spare_words::check_files(args, &entries)?;
        }
        // Only a file that stands alone can have arguments.
        let stands_alone = !first.is_dir() && args.solutions.len() <= 1;
        if stands_alone && !is_source(first) {
            return Ok(Self::One(words));
        }
        if stands_alone {
            // Nothing is excluded yet, because for one solution the patterns would skip tests.
            let mut others = Reader::new(Exclusions::default(), &left_out).words(&words[1..]);
            others.retain(|entry| entry.path != first);
            if others.iter().all(|entry| entry.sources == 0) {
                let message = "this is only an argument of the solution; give tests with --data";
                for argument in others.iter().filter(|entry| entry.path.exists()) {
                    report.notices([Notice::new(Topic::NotJudged, &argument.path, message)]);
                }
                return Ok(Self::One(words));
            }
        }
        entries.extend(reader.words(&args.after_dashes));
        Self::class(args, entries, reader, report)
    }

    fn class(
        args: &args::Stress,
        mut entries: Vec<Entry>,
        Reader { reached, excluded, .. }: Reader<'_>,
        report: &mut Report,
    ) -> Result<Self, CliError> {
        Archives { reached, ..Archives::default() }.examine(&mut entries, Path::new(""));
        let Roster { lines, notices, .. } = Roster::of(&entries);
        report.notices(notices);
        if lines.is_empty() {
            let mut message = format!("there are no source files in {LANGUAGES} to judge");
            message.extend(args.exclude.summary(excluded).map(|words| format!("; {words}")));
            return Err(CliError::new(args.words()[0].as_ref(), Code::Usage, message));
        }
        Ok(Self::Class(Class { lines, excluded }))
    }
}

/// The source file, or else the whole command.
pub fn name_of(words: &SolutionWords) -> OsString {
    if is_source(words[0].as_ref()) { words[0].clone() } else { words.join(" ".as_ref()) }
}

/// A missing file counts too, unless it is the name of a program on the `PATH`.
pub fn is_source(path: &Path) -> bool {
    has_source_name(path) && (path.is_file() || !is_on_path(path))
}

/// Refuses an archive or a misnamed source, which could otherwise be taken for a program.
pub fn refuse_if_no_program(path: &Path) -> Result<(), CliError> {
    let entry = Entry::unopened(path);
    match entry.sort {
        Sort::Misnamed if path.is_file() => Err(entry.refusal()),
        Sort::Archive if path.is_file() => {
            let advice = unpack_into(&Archives::default().new_folder(path));
            let message = format!("this is an archive; {advice}, and judge that folder");
            Err(CliError::new(path, Code::Usage, message))
        }
        _ => Ok(()),
    }
}
