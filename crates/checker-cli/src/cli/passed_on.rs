//! Options after a solution that go to the solution, although the user wrote no `--`.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ContextKind;

use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::escaped;

/// Everything here is safe for a terminal.
pub struct PassedOn {
    /// The first option that is not ours.
    unknown: String,
    /// The option of ours that it may be a misspelling of.
    meant: Option<String>,
    /// The first option of ours that goes along with it.
    ours: Option<String>,
}

impl PassedOn {
    /// `None` if all options among `words` belong to `stress`. `refusal` is what clap said of them.
    pub fn among(
        words: &[OsString],
        stress: &clap::Command,
        refusal: &clap::Error,
    ) -> Option<Self> {
        let is_ours = |word: &String| match word.strip_prefix("--") {
            Some(long) => {
                let name = long.split('=').next();
                name == Some("help") || stress.get_arguments().any(|ours| ours.get_long() == name)
            }
            None => matches!(
                word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '='),
                "-j" | "-h"
            ),
        };
        let options = (words.iter().map(|word| escaped(word.as_encoded_bytes())))
            .take_while(|word| word != "--")
            .filter(|word| word.starts_with('-') && word != "-");
        let (ours, unknown): (Vec<_>, Vec<_>) = options.partition(is_ours);
        Some(Self {
            unknown: unknown.into_iter().next()?,
            meant: refusal.get(ContextKind::SuggestedArg).map(ToString::to_string),
            ours: ours.into_iter().next(),
        })
    }

    /// A source file seldom takes options, so a mix of ours and others is most likely a typo.
    pub fn to_source(&self, source: &Path) -> Result<Notice, CliError> {
        let Self { unknown, meant, ours } = self;
        let guess = meant.iter().map(|meant| format!(" Did you mean {meant}?")).collect::<String>();
        if ours.is_some() {
            let message = format!(
                "checker has no option {unknown}.{guess} If it is for the solution, write it last, \
                 after `--`. Options for the compiler go in $CXX or $CC."
            );
            return Err(CliError::new(source, Code::Usage, message));
        }
        let message = format!(
            "checker has no option {unknown}, so the solution gets it as an argument.{guess} \
             Options for the compiler go in $CXX or $CC, as in CXX='g++ -DLOCAL'."
        );
        Ok(Notice::new(Topic::PassedOn, source, message))
    }

    pub fn to_command(&self, program: &Path) -> Option<Notice> {
        let message = format!(
            "this command gets {} as an argument, because {} is not an option of checker. Write \
             checker's options first, then `--`, and then the command.",
            self.ours.as_ref()?,
            self.unknown
        );
        Some(Notice::new(Topic::PassedOn, program, message))
    }
}
