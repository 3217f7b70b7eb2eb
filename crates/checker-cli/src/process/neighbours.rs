//! The hints for a source that may need another file, which a judge would not have.
//!
//! We never look for that file. In a class, it may be another student's.

mod java;

use bstr::ByteSlice;

use crate::text::escaped;

/// A hint, if the compiler's `messages` miss a class, a header or a module that the `source` names.
pub fn missed_by_compiler(messages: &str, source: &[u8]) -> Option<String> {
    if let Some(class) = java::missing_class(messages, &source.to_str_lossy()) {
        return Some(format!("Check the spelling and the import of `{class}`. {}", hint(class)));
    }
    let gcc = named_between(messages, "fatal error: ", ": No such file");
    let clang = named_between(messages, "fatal error: '", "' file not found");
    // A header in angle brackets is the system's.
    let header = gcc.or(clang).filter(|header| source.contains_str(format!("\"{header}\"")));
    header.or_else(|| named_between(messages, "file not found for module `", "`")).map(hint)
}

/// A hint, if Python's `errors` miss a module.
pub fn missed_by_run(errors: &str) -> Option<String> {
    named_between(errors, "No module named '", "'").map(hint)
}

fn hint(name: &str) -> String {
    format!(
        "If `{}` is in another of your files, copy its code into this one. \
         A judge gets only one file.",
        escaped(name.as_bytes())
    )
}

fn named_between<'a>(messages: &'a str, before: &str, after: &str) -> Option<&'a str> {
    messages.lines().find_map(|line| Some(line.split_once(before)?.1.split_once(after)?.0))
}
