//! Which solutions the words on the command line stand for.

use std::ffi::OsString;
use std::path::Path;

use super::class_folder::{Entry, Sort};
use super::handed_in::{HandIn, HandedIn};
use super::spare_words;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name, is_on_path};
use crate::testdata::{Exclusions, natural_key, real_path};

/// A source file or a program, and its arguments.
pub type Submission = Vec<OsString>;

pub enum Submissions {
    One(Submission),
    /// Several source files, or those in a folder, in natural order.
    Class(Vec<HandIn>),
}

impl Submissions {
    pub fn chosen_by(args: &args::Stress, report: &mut Report) -> Result<Self, CliError> {
        let words = args.words();
        let first = Path::new(&words[0]);
        // `java Main` is a command, even beside a folder that is called `java`.
        let is_folder = first.is_dir() && (words.len() == 1 || !is_on_path(first));
        let is_program = !is_folder && !is_source(first);
        let exclusions = args.exclude.matcher()?;
        spare_words::check(args, is_program, &exclusions)?;
        if is_program && (args.solutions.len() <= 1 || is_on_path(first)) {
            return Ok(Self::One(words));
        }
        let mut named =
            Vec::from_iter(words.iter().map(|word| Entry::read(word.as_ref(), &exclusions)));
        // Only a source file that stands alone can have arguments.
        if !is_folder && args.solutions.len() <= 1 && !named[1..].iter().any(Entry::has_source) {
            for argument in named[1..].iter().filter(|entry| entry.path.exists()) {
                let message = "this is only an argument of the solution; give tests with --data";
                report.notices([Notice::new(Topic::NotJudged, &argument.path, message)]);
            }
            return Ok(Self::One(words));
        }
        if let Some(reports) = &args.save {
            named.iter_mut().for_each(|entry| entry.leave_out(&real_path(reports)));
        }
        let mut found = HandedIn::default();
        match &named[..] {
            [folder] if !folder.entries.is_empty() => found.add_class(folder),
            _ => named.iter().for_each(|entry| found.add_named(entry)),
        }
        if found.hand_ins.is_empty() {
            let message = format!("this folder has no source files in {LANGUAGES}");
            return Err(CliError::new(first, Code::Usage, message));
        }
        report.notices(&found.notices);
        found.hand_ins.sort_by_cached_key(|hand_in| natural_key(&hand_in.path));
        found.hand_ins.dedup_by(|one, other| one.path == other.path);
        Ok(Self::Class(found.hand_ins))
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
    let entry = Entry::read(path, &Exclusions::default());
    if path.is_file() && matches!(entry.sort, Sort::Archive | Sort::Misnamed) {
        return Err(entry.refusal());
    }
    Ok(())
}
