//! Telling quickly that no other standard will accept a source.

use std::fs;
use std::path::Path;

use crate::error::CliError;
use crate::process::compiler::Compilation;

/// Starts the compiler with these flags and this output file.
type Start<'a> = &'a dyn Fn(&[&str], &Path) -> Result<Compilation, CliError>;

/// A missing sign or an unknown name is a typo if the oldest standard gives the same `error`, and
/// the name is not new in C++23.
pub fn is_typo(
    error: &str,
    is_cpp: bool,
    folder: &Path,
    start: Start<'_>,
) -> Result<bool, CliError> {
    let is_about_name = error.contains("was not declared") || error.contains("undeclared");
    if !is_about_name && !error.contains("error: expected ") {
        return Ok(false);
    }
    let oldest = if is_cpp { "-std=gnu++98" } else { "-std=gnu89" };
    let check = start(&["-fsyntax-only", oldest], &folder.join("unused"))?;
    if is_about_name
        && is_cpp
        && let Some(name) =
            error.rsplit("error: ").next().and_then(|text| text.split(['\'', '‘', '’']).nth(1))
    {
        // Only the preprocessor runs here, which is ten times quicker than a build.
        let mentions = |standard: &str| -> Result<usize, CliError> {
            let output = folder.join(standard);
            start(&["-E", "-P", standard], &output)?.finish()?;
            let text = fs::read(output).unwrap_or_default();
            let words = text.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
            Ok(words.filter(|&word| word == name.as_bytes()).count())
        };
        if mentions("-std=gnu++23")? > mentions("-std=gnu++20")? {
            return Ok(false);
        }
    }
    Ok(check.finish()?.messages().contains(error))
}
