//! Reading what a compiler says. It has been told to speak English.

use crate::text::{counted, excerpt};

const LINES_SHOWN: usize = 40;
/// The lines before an error say where it is, as in "In function 'main'".
const LINES_BEFORE_ERROR: usize = 3;

/// The one line that says best why a source was refused.
pub fn first_error(messages: &str) -> Option<String> {
    let lines: Vec<&str> = messages.lines().collect();
    let index = index_of_error(&lines)?;
    // Rust gives the place on the next line.
    let place = lines.get(index + 1).and_then(|line| line.trim_start().strip_prefix("--> "));
    Some(place.map(|place| format!("{place}: ")).unwrap_or_default() + lines[index])
}

fn index_of_error(lines: &[&str]) -> Option<usize> {
    let has_any = |line: &str, marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
    let index = lines.iter().position(|line| has_any(line, &["error:", "error[", "Error:"]))?;
    // The linker gives its reason first. The compiler then only says that the linker failed.
    let is_summary = has_any(lines[index], &["ld returned", "linker command failed"]);
    Some(index.saturating_sub(is_summary.into()))
}

/// Warnings may come first, and must not push the error out of the lines that are shown.
pub fn from_first_error(messages: &str) -> String {
    let lines: Vec<&str> = messages.trim_end().lines().collect();
    let first_error = index_of_error(&lines).unwrap_or(lines.len());
    let last_start = lines.len().saturating_sub(LINES_SHOWN);
    let start = first_error.saturating_sub(LINES_BEFORE_ERROR).min(last_start);
    let skipped = (start > 0).then(|| format!("({} left out)", counted(start, "line")));
    let shown = lines[start..].iter().take(LINES_SHOWN).map(|line| excerpt(line.as_bytes(), 300));
    skipped.into_iter().chain(shown).map(|line| format!("\n{line}")).collect()
}

/// Whether memory or disk space ran out. An empty program may still build then.
pub fn blames_computer(messages: &str) -> bool {
    let marks = ["Killed signal terminated", "command: Killed", "No space left on device"];
    marks.iter().any(|mark| messages.contains(mark))
}

/// The linkers of GNU and of LLVM say this when a program's data has more than 2 GiB.
pub fn has_too_large_globals(messages: &str) -> bool {
    messages.contains("relocation truncated to fit") || messages.contains("PC32 out of range")
}
