//! The environment variables that we read, and those that compilers and submissions get.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{CliError, Code};

/// A submission gets only these of the user's variables. They lead to programs and libraries.
pub const PASSED_ON: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "SYSTEMROOT"];
/// Compilers and solutions get English and UTF-8, whatever the computer's language is.
pub const ENGLISH: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("LANGUAGE", "C")];
/// The variables that say where temporary files go.
pub const TEMPORARY_FOLDER: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// Removes the user's other variables. `is_kept` gets each name in capitals, as Windows compares it.
pub fn keep_variables(command: &mut Command, is_kept: fn(&str) -> bool) {
    let kept = env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy().to_uppercase()));
    command.env_clear().envs(kept);
}

/// The folders that a variable such as `CPATH` lists.
pub fn paths_in(variable: &str) -> Vec<PathBuf> {
    env::var_os(variable).iter().flat_map(env::split_paths).collect()
}

/// The program that a variable such as `CXX` chooses. As for make, it may hold options too.
pub fn command_in(variable: &str) -> Result<Vec<String>, CliError> {
    let text = env::var(variable).unwrap_or_default();
    if Path::new(&text).is_file() {
        return Ok(vec![text]);
    }
    // On Windows a backslash separates folders, and escapes nothing.
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    let words = shlex::split(&text).ok_or_else(|| {
        CliError::new(format!("${variable}").as_ref(), Code::NoCompiler, "a quote is not closed")
    })?;
    Ok(words.into_iter().map(with_home_expanded).collect())
}

/// The shell leaves `~` as it is inside the quotes of `CXX='g++ -I ~/lib'`.
fn with_home_expanded(word: String) -> String {
    match (word.strip_prefix('~'), env::home_dir()) {
        (Some(rest), Some(home)) if rest.is_empty() || rest.starts_with('/') => {
            format!("{}{rest}", home.display())
        }
        _ => word,
    }
}
