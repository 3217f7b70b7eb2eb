//! Which solutions the words on the command line stand for.

use std::ffi::OsString;
use std::path::Path;

use super::handed_in::HandedIn;
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name};
use crate::testdata::{Exclusions, natural_key};
use crate::text::shown;

/// A source file or a program, and its arguments.
pub type Submission = Vec<OsString>;

pub enum Submissions {
    One(Submission),
    /// Several source files, or those in a folder, in natural order.
    Class(Vec<Submission>),
}

impl Submissions {
    pub fn chosen_by(args: &args::Stress, report: &mut Report) -> Result<Self, CliError> {
        let (words, first) = (&args.command, Path::new(&args.command[0]));
        // `java Main` is a command, even beside a folder that is called `java`.
        let is_folder = first.is_dir() && (words.len() == 1 || which::which(first).is_err());
        if !(is_folder || is_source(first)) {
            return Ok(Self::One(words.clone()));
        }
        let (exclusions, mut class) = (args.exclude.matcher()?, Vec::<Submission>::new());
        let is_option = |word: &OsString| {
            matches!(word.as_encoded_bytes(), [b'-', _, ..]) && !is_source(word.as_ref())
        };
        // From the first option on, all words belong to the solution before it.
        let (named, rest) =
            words.split_at(1 + words[1..].iter().take_while(|word| !is_option(word)).count());
        let mut has_folder = false;
        for path in named.iter().map(Path::new) {
            let found = sources_at(path, &exclusions)?;
            found.tell(report);
            match class.last_mut() {
                Some(submission) if found.sources.is_empty() => {
                    report.notices(argument_notice(path, submission));
                    submission.push(path.into());
                }
                None if found.sources.is_empty() => {
                    let message = format!("this folder has no source files in {LANGUAGES}");
                    return Err(CliError::new(path, Code::Usage, message));
                }
                _ => {
                    has_folder |= path.is_dir();
                    class.extend(found.sources.into_iter().map(|source| vec![source.into()]));
                }
            }
        }
        if let Some(last) = class.last_mut() {
            let sources = rest.iter().map(Path::new).filter(|word| is_source(word));
            report.notices(sources.filter_map(|source| argument_notice(source, last)));
            last.extend_from_slice(rest);
        }
        if class.len() == 1 && !has_folder {
            return Ok(Self::One(class.remove(0)));
        }
        class.sort_by_cached_key(|submission| natural_key(submission[0].as_ref()));
        class.dedup();
        Ok(Self::Class(class))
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

fn sources_at(path: &Path, exclusions: &Exclusions) -> Result<HandedIn, CliError> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Ok(HandedIn::in_folder(path, exclusions)),
        // As an argument, a misspelled source file would seem to have passed.
        Err(error) if has_source_name(path) && !path.is_symlink() => {
            Err(CliError::io(path, "open", &error))
        }
        _ => Ok(HandedIn::named(path)),
    }
}

fn argument_notice(argument: &Path, submission: &Submission) -> Option<Notice> {
    let message = format!(
        "this is only an argument of {}, and is not judged. checker builds {LANGUAGES}, and takes \
         tests with --data.",
        shown(submission[0].as_ref())
    );
    argument.exists().then(|| Notice::new(Topic::NotJudged, argument, message))
}
