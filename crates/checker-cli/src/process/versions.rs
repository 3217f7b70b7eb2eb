//! Finding a version of the language that accepts a source.

use super::compiler::Compiled;
use super::compiler_messages::first_error;
use crate::error::CliError;
use crate::text::shown;

/// Tries the `versions` in turn. If none accepts the source, this returns the run with the first
/// version that the compiler knows.
///
/// After an error that `is_typo`, the user need not wait for the other versions.
pub fn with_first_that_accepts(
    versions: &[&str],
    mut compile: impl FnMut(&str) -> Result<Compiled, CliError>,
    is_typo: impl Fn(&str) -> Result<bool, CliError>,
) -> Result<Compiled, CliError> {
    let mut first_refusal = None;
    let mut first_unknown = None;
    for &version in versions {
        let mut compiled = compile(version)?;
        if compiled.run.ended_well() {
            if let Some((_, reason)) = first_refusal.or(first_unknown) {
                compiled.notes.push(format!("It was built with {version}, because {reason}."));
            }
            return Ok(compiled);
        } else if !knows(&compiled, version) {
            first_unknown.get_or_insert((compiled, format!("the compiler has no {version}")));
        } else if first_refusal.is_none() {
            if is_typo(&first_error(&compiled.messages()).unwrap_or_default())? {
                return Ok(compiled);
            }
            first_refusal = Some((compiled, format!("it does not compile with {version}")));
        }
    }
    Ok(first_refusal.or(first_unknown).expect("a language has a version").0)
}

/// A compiler that refuses an option quotes its value, and says nothing of the source.
fn knows(refusal: &Compiled, option: &str) -> bool {
    let messages = refusal.messages();
    let value = option.rsplit('=').next().unwrap_or(option);
    !messages.contains(value) || messages.contains(&shown(&refusal.source))
}
