//! Which solutions the words on the command line stand for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::handed_in::HandedIn;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name};
use crate::testdata::natural_key;

/// A source file or a program, and its arguments.
pub type Submission = Vec<OsString>;

pub enum Submissions {
    One(Submission),
    /// Several source files, or those in a folder, in natural order.
    Class(Vec<PathBuf>),
}

impl Submissions {
    pub fn chosen_by(args: &args::Stress, report: &mut Report) -> Result<Self, CliError> {
        let (words, first) = (&args.command, Path::new(&args.command[0]));
        // `java Main` is a command, even beside a folder that is called `java`.
        let is_folder = first.is_dir() && (words.len() == 1 || which::which(first).is_err());
        if !(is_folder || is_source(first)) {
            return Ok(Self::One(words.clone()));
        }
        let exclusions = args.exclude.matcher()?;
        let (mut found, mut others) = (HandedIn::default(), Vec::new());
        for path in words.iter().map(Path::new) {
            let before = found.sources.len();
            if path.is_dir() {
                found.add_folder(path, &exclusions);
            } else if has_source_name(path) {
                // As an argument, a misspelled source file would seem to have passed.
                must_exist(path)?;
                found.sources.push(path.to_owned());
            }
            if found.sources.len() == before {
                others.push(path);
            }
        }
        found.tell(report);
        if found.sources.is_empty() {
            let message = format!("this folder has no source files in {LANGUAGES}");
            return Err(CliError::new(first, Code::Usage, message));
        }
        // Only a source file that stands alone can have arguments.
        let is_class = is_folder || found.sources.len() > 1;
        for path in others.into_iter().filter(|path| is_class || path.exists()) {
            must_exist(path)?;
            let message = format!(
                "this is not judged. checker builds {LANGUAGES}, and takes tests with --data."
            );
            report.notices([Notice::new(Topic::NotJudged, path, message)]);
        }
        if !is_class {
            return Ok(Self::One(words.clone()));
        }
        found.sources.sort_by_cached_key(|source| natural_key(source));
        found.sources.dedup();
        Ok(Self::Class(found.sources))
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

pub fn is_source(path: &Path) -> bool {
    has_source_name(path) && path.is_file()
}

fn must_exist(path: &Path) -> Result<(), CliError> {
    path.symlink_metadata().map(drop).map_err(|error| CliError::io(path, "open", &error))
}
