//! What a file that was found, rather than named, may be.

use std::ffi::OsStr;
use std::path::Path;

use super::words::{
    extension, has_input_word, is, is_any, is_input_folder, is_number, usual_answer_word,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameKind {
    /// An input, whatever it holds.
    Input,
    /// An input if its answer is there or its text reads as one.
    Weak,
    /// An input only if its answer is there.
    Bare,
    /// An ICPC package's copy of a sample, for the statement or for download. It may be shortened,
    /// so it is an input only if its text reads as one.
    SampleCopy,
    /// No input, but its text may be worth a notice.
    Unknown,
    Archive,
    /// A document, a source, configuration or a backup.
    NotData,
}

const SAMPLE_COPIES: &[&str] = &["download", "statement"];
const ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "txz", "xz", "zip", "zst"];
const DOCUMENTS: &[&str] =
    &["cmakelists", "input_format", "licence", "license", "makefile", "readme"];
const NOT_DATA: &[&str] =
    &["bak", "cfg", "conf", "ini", "json", "md", "orig", "tex", "toml", "xml", "yaml", "yml"];
const SOURCES: &[&str] = &[
    "c", "cc", "cpp", "cxx", "c++", "h", "hpp", "java", "py", "py2", "py3", "rs", "cs", "dart",
    "go", "hs", "jl", "js", "kt", "lua", "ml", "nim", "pas", "php", "pl", "rb", "scala", "sh",
    "swift", "ts", "zig",
];

pub fn kind(folder: &OsStr, name: &OsStr) -> NameKind {
    let extension = extension(name);
    let digits = extension.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let unnumbered = &extension[..extension.len() - digits];
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_text = is(extension, "txt");
    if is_any(unnumbered, &["in", "inp"]) || is_number(name) {
        NameKind::Input
    } else if is_any(extension, SAMPLE_COPIES) {
        if is_sample_copy(name) { NameKind::SampleCopy } else { NameKind::NotData }
    } else if is_archive(name) {
        NameKind::Archive
    } else if is_any(extension, NOT_DATA)
        || is_source(name)
        || DOCUMENTS.iter().any(|word| stem.starts_with(word))
    {
        NameKind::NotData
    } else if is_text && (folder.eq_ignore_ascii_case("in") || is_numbered_input(&stem)) {
        NameKind::Input
    } else if is_text || usual_answer_word(unnumbered).is_some() {
        NameKind::Weak
    } else if extension.first().is_some_and(|first| !first.is_ascii_digit()) {
        NameKind::Unknown
    } else if has_input_word(name) || is_input_folder(folder) {
        NameKind::Weak
    } else {
        NameKind::Bare
    }
}

pub fn is_sample_copy(name: &OsStr) -> bool {
    let stem = || Path::new(name).file_stem().unwrap_or_default();
    is_any(extension(name), SAMPLE_COPIES) && is(extension(stem()), "in")
}

pub fn is_archive(name: &OsStr) -> bool {
    is_any(extension(name), ARCHIVES)
}

/// Whether it is source code, in any language that contestants use.
pub fn is_source(name: &OsStr) -> bool {
    is_any(extension(name), SOURCES)
}

/// `input`, `input7` or `ex_input7`.
fn is_numbered_input(stem: &str) -> bool {
    let number = stem.strip_prefix("ex_").unwrap_or(stem).strip_prefix("input");
    number.is_some_and(|number| number.chars().all(|c| c.is_ascii_digit() || "_-.".contains(c)))
}

/// Hidden files, and what archivers and editors leave behind.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    matches!(name, [b'.', ..] | [b'~', b'$', ..] | [.., b'~'] | [b'#', .., b'#'])
        || is(name, "__MACOSX")
}
