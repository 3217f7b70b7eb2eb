//! Finding a version of the language that accepts a source.

use super::compiler::Compiled;
use super::compiler_messages::first_error;
use crate::error::CliError;
use crate::text::shown;

/// How compilers word a missing sign or a misspelled name.
const TYPOS: [&str; 3] = ["error: expected ", "was not declared", "undeclared"];

/// Tries the `versions` in turn. If none accepts the source, this returns the run with the first
/// version that the compiler knows.
///
/// `shows_too` says whether the oldest version gives the same error. A typo that both give is no
/// matter of versions, so the user need not wait for the others.
pub fn with_first_that_accepts(
    versions: &[&str],
    mut compile: impl FnMut(&str) -> Result<Compiled, CliError>,
    shows_too: impl Fn(&str) -> Result<bool, CliError>,
) -> Result<Compiled, CliError> {
    let (mut first_refusal, mut first_unknown, mut reason) = (None, None, None);
    for &version in versions {
        let mut compiled = compile(version)?;
        if compiled.run.ended_well() {
            compiled.note =
                reason.map(|why| format!("It was built with {version}, because {why}."));
            return Ok(compiled);
        } else if knows(&compiled, version) {
            reason = Some(format!("it does not compile with {version}"));
            if first_refusal.is_none()
                && let Some(error) = first_error(&compiled.messages())
                && TYPOS.iter().any(|typo| error.contains(typo))
                && shows_too(&error)?
            {
                return Ok(compiled);
            }
            first_refusal.get_or_insert(compiled);
        } else if first_refusal.is_none() {
            reason = Some(format!("the compiler has no {version}"));
            first_unknown.get_or_insert(compiled);
        }
    }
    Ok(first_refusal.or(first_unknown).expect("a language has a version"))
}

/// A compiler that refuses an option quotes its value, and says nothing of the source.
fn knows(refusal: &Compiled, option: &str) -> bool {
    let (messages, value) = (refusal.messages(), option.rsplit('=').next().unwrap_or(option));
    !messages.contains(value) || messages.contains(&shown(&refusal.source))
}
