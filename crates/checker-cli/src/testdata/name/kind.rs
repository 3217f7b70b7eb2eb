//! What a file in a folder may be, going by its name.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::words::{
    answer_for, extension, has_extension, has_input_word, is_any, is_input_folder, is_number,
    last_word,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An input, whatever it holds: `x.in`, `input1.txt` or `in/x.txt`.
    Input,
    /// A Polygon input such as `01`, or else a compiled program.
    Number,
    /// It may be an input: `2.txt`, `001.dat`, `x.in.1a` or `in/x`.
    Doubtful,
    /// An ICPC package's copy of a sample. It may be shortened for the statement.
    SampleCopy,
    Archive,
    /// A document, a source file, settings or a backup.
    NotData,
    Unknown,
}

const SAMPLE_COPIES: &[&str] = &["download", "statement"];
const ARCHIVES: &[&str] = &["7z", "bz2", "gz", "rar", "tar", "tgz", "txz", "xz", "zip", "zst"];
const DOCUMENTS: &[&str] =
    &["cmakelists", "input_format", "licence", "license", "makefile", "readme"];
const NOT_DATA: &[&str] =
    &["bak", "cfg", "conf", "ini", "json", "md", "orig", "tex", "toml", "xml", "yaml", "yml"];
const SOURCES: &[&str] = &[
    "c", "cc", "cpp", "cxx", "c++", "java", "py", "py2", "py3", "rs", "cs", "dart", "go", "hs",
    "ipynb", "jl", "js", "kt", "lua", "ml", "nim", "pas", "php", "pl", "rb", "scala", "swift",
    "ts", "zig",
];
const HEADERS: &[&str] = &["h", "hpp"];
const SHELL_SCRIPTS: &[&str] = &["sh"];

pub fn kind(folder: &OsStr, name: &OsStr) -> Kind {
    let extension = extension(name);
    let last_word = last_word(name);
    if is_any(last_word, &["in", "inp"]) {
        return Kind::Input;
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_text = is_any(extension, &["txt"]);
    if is_number(name) {
        Kind::Number
    } else if is_sample_copy(name) {
        Kind::SampleCopy
    } else if is_archive(name) {
        Kind::Archive
    } else if [NOT_DATA, SOURCES, HEADERS, SHELL_SCRIPTS, SAMPLE_COPIES]
        .iter()
        .any(|list| is_any(extension, list))
        || is_project_file(name)
    {
        Kind::NotData
    } else if is_text && (folder.eq_ignore_ascii_case("in") || is_numbered_input(&stem)) {
        Kind::Input
    } else if is_text
        || answer_for(last_word).is_some()
        || last_word.is_empty() && (has_input_word(name) || is_input_folder(folder))
    {
        Kind::Doubtful
    } else {
        Kind::Unknown
    }
}

/// Whether it is like `input`, `input7` or `ex_input7`.
fn is_numbered_input(stem: &str) -> bool {
    let number = stem.strip_prefix("ex_").unwrap_or(stem).strip_prefix("input");
    number.is_some_and(|number| number.chars().all(|c| c.is_ascii_digit() || "_-.".contains(c)))
}

pub fn is_sample_copy(name: &OsStr) -> bool {
    has_extension(name, SAMPLE_COPIES)
        && Path::new(name).file_stem().is_some_and(|stem| has_extension(stem, &["in"]))
}

/// Whether it is a README, or another file that a project has for its readers or its build.
fn is_project_file(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    DOCUMENTS.iter().any(|start| name.get(..start.len()).is_some_and(|ours| is_any(ours, &[start])))
}

pub fn is_archive(name: &OsStr) -> bool {
    has_extension(name, ARCHIVES)
}

/// Whether it is the source of a whole program, in a language that contestants use.
pub fn is_source_in_any_language(name: &OsStr) -> bool {
    has_extension(without_txt(name.as_ref()).as_os_str(), SOURCES)
}

pub fn is_header(name: &OsStr) -> bool {
    has_extension(name, HEADERS)
}

pub fn is_shell_script(name: &OsStr) -> bool {
    has_extension(name, SHELL_SCRIPTS)
}

/// `main.c` for `main.c.txt`. Notepad and some learning platforms add that ending to a source.
pub fn without_txt(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while has_extension(path.as_os_str(), &["txt"]) {
        path.set_extension("");
    }
    path
}

/// Whether it is hidden, or was left behind by an archiver, an editor, Python or Windows.
pub fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || is_backup(name) || is_from_a_system(name)
}

pub fn is_backup(name: &OsStr) -> bool {
    matches!(name.as_encoded_bytes(), [b'~', b'$', ..] | [.., b'~'] | [b'#', .., b'#'])
}

/// Whether macOS, Python or Windows has made it.
pub fn is_from_a_system(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    is_any(name, &["__MACOSX", "__pycache__", "desktop.ini", "Thumbs.db"])
        || name.ends_with(b"Zone.Identifier")
}
