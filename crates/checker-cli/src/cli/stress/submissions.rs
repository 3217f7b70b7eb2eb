//! Which solutions the words on the command line stand for.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Reader, Sort};
use super::handed_in::{HandIn, HandedIn};
use super::spare_words;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name, is_on_path};
use crate::testdata::{Input, natural_key, real_path};

/// A source file or a program, and its arguments.
pub type Submission = Vec<OsString>;

pub enum Submissions {
    One(Submission),
    Class(Class),
}

/// Several source files, or those in a folder.
pub struct Class {
    /// In natural order.
    pub hand_ins: Vec<HandIn>,
    /// How many entries `--exclude` has skipped, in words. `None` without that option.
    pub excluded: Option<String>,
}

impl Submissions {
    pub fn chosen_by(
        args: &args::Stress,
        tests: &[Input],
        report: &mut Report,
    ) -> Result<Self, CliError> {
        let words = args.words();
        let first = Path::new(&words[0]);
        let named = args.data.iter().chain(&args.save).map(PathBuf::as_path);
        let left_out = named.chain(tests.iter().flat_map(Input::files)).map(real_path).collect();
        let mut reader = Reader { exclusions: args.exclude.matcher()?, left_out, excluded: 0 };
        if words.len() == 1 && first.is_dir() {
            let entries = reader.open(first)?;
            return Self::class(args, &entries, reader.excluded, report);
        }
        let mut read = |words: &[OsString]| {
            Vec::from_iter(words.iter().filter_map(|word| reader.word(word.as_ref())))
        };
        if !is_source(first) && is_on_path(first) {
            let arguments = read(args.solutions.get(1..).unwrap_or_default());
            spare_words::check_command(args, &arguments)?;
            return Ok(Self::One(words));
        }
        let mut entries = read(&args.solutions);
        if words.len() > 1 {
            spare_words::check_files(args, &entries)?;
        }
        // Only a file that stands alone can have arguments.
        let stands_alone = !first.is_dir() && args.solutions.len() <= 1;
        if stands_alone && !is_source(first) {
            return Ok(Self::One(words));
        }
        entries.extend(read(&args.after_dashes));
        let others = || entries.iter().filter(|entry| entry.path != first);
        if stands_alone && others().all(|entry| entry.sources == 0) {
            for argument in others().filter(|entry| entry.path.exists()) {
                let message = "this is only an argument of the solution; give tests with --data";
                report.notices([Notice::new(Topic::NotJudged, &argument.path, message)]);
            }
            return Ok(Self::One(words));
        }
        Self::class(args, &entries, reader.excluded, report)
    }

    fn class(
        args: &args::Stress,
        entries: &[Entry],
        excluded: usize,
        report: &mut Report,
    ) -> Result<Self, CliError> {
        let mut found = HandedIn::default();
        found.add_all(entries);
        let HandedIn { mut hand_ins, notices } = found;
        report.notices(notices);
        let noun = if excluded == 1 { "file or folder" } else { "files or folders" };
        let excluded = (!args.exclude.patterns.is_empty())
            .then(|| format!("--exclude skipped {excluded} {noun}"));
        if hand_ins.is_empty() {
            let mut message = format!("there are no source files in {LANGUAGES} to judge");
            message.extend(excluded.map(|words| format!("; {words}")));
            return Err(CliError::new(args.words()[0].as_ref(), Code::Usage, message));
        }
        // If two words lead to one file, the line with the longer list is kept.
        hand_ins
            .sort_by_cached_key(|line| (natural_key(&line.path), Reverse(line.also_here.len())));
        hand_ins.dedup_by(|one, other| one.path == other.path);
        Ok(Self::Class(Class { hand_ins, excluded }))
    }
}

/// The source file, or else the whole command.
pub fn name_of(submission: &Submission) -> OsString {
    if is_source(submission[0].as_ref()) {
        submission[0].clone()
    } else {
        submission.join(" ".as_ref())
    }
}

/// A missing file counts too, unless it is the name of a program on the `PATH`.
pub fn is_source(path: &Path) -> bool {
    has_source_name(path) && (path.is_file() || !is_on_path(path))
}

/// Refuses a file that is neither a source file nor a program, with the advice that a class gets.
pub fn refuse_if_no_program(path: &Path) -> Result<(), CliError> {
    let entry = Entry::unopened(path);
    if path.is_file() && matches!(entry.sort, Sort::Archive | Sort::Misnamed) {
        return Err(entry.refusal());
    }
    Ok(())
}
