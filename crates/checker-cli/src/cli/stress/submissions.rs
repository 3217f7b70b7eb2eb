//! Which solutions the words on the command line stand for.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name, with_suffix};
use crate::testdata::{Content, Exclusions, content_of, files_below, natural_key};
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
        let is_folder = first.is_dir() && (words.len() == 1 || !is_on_path(first));
        if !(is_folder || is_source(first)) {
            report.notices(args.passed_on.as_ref().and_then(|options| options.to_command(first)));
            return Ok(Self::One(words.clone()));
        }
        report
            .notices(args.passed_on.as_ref().map(|options| options.to_source(first)).transpose()?);
        let (exclusions, mut class) = (args.exclude.matcher()?, Vec::<Submission>::new());
        let mut has_folder = false;
        for path in words.iter().map(Path::new) {
            let (sources, notices) = sources_at(path, &exclusions)?;
            match class.last_mut() {
                Some(submission) if sources.is_empty() => {
                    report.notices(argument_notice(path, submission));
                    submission.push(path.into());
                }
                None if sources.is_empty() => {
                    let message = format!("this folder has no source files in {LANGUAGES}");
                    return Err(CliError::new(path, Code::Usage, message));
                }
                _ => {
                    report.notices(notices);
                    has_folder |= path.is_dir();
                    class.extend(sources);
                }
            }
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

fn is_source(path: &Path) -> bool {
    has_source_name(path) && path.is_file()
}

fn is_on_path(program: &Path) -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| with_suffix(&folder.join(program)).is_file())
}

/// The sources that one word names, and a notice for each other text file among them.
fn sources_at(
    path: &Path,
    exclusions: &Exclusions,
) -> Result<(Vec<Submission>, Vec<Notice>), CliError> {
    let is_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let files = match path.metadata() {
        Ok(found) if found.is_dir() => files_below(path, exclusions)?,
        // As an argument, a misspelled source file would seem to have passed.
        Err(error) if has_source_name(path) && !is_option => {
            return Err(CliError::io(path, "open", &error));
        }
        _ => Vec::from_iter(is_source(path).then(|| path.to_owned())),
    };
    let (sources, mut others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| is_source(file));
    others.retain(|file| {
        !sources.is_empty() && matches!(content_of(file), Ok(Content::Text) | Err(_))
    });
    let message = format!("this file is not judged, because checker builds only {LANGUAGES}");
    let notices = others.iter().map(|file| Notice::new(Topic::NotJudged, file, &message)).collect();
    Ok((sources.into_iter().map(|source| vec![source.into()]).collect(), notices))
}

fn argument_notice(argument: &Path, submission: &Submission) -> Option<Notice> {
    let message = format!(
        "this is only an argument of {}, and is not judged. checker builds {LANGUAGES}, and takes \
         tests with --data.",
        shown(submission[0].as_ref())
    );
    argument.exists().then(|| Notice::new(Topic::NotJudged, argument, message))
}
