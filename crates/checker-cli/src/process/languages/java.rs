//! Java's rules about names, which judges handle for contestants.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::CliError;
use crate::process::compiler::{Build, Built, words};

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let folder = build.folder;
    let source =
        under_its_class_name(build.source, folder).map_err(|error| build.cannot_prepare(&error))?;
    let flags = words(&["-encoding", "UTF-8", "-d"], &[folder.as_ref(), source.as_ref()]);
    let (built_with, _) = build.compile(&["javac"], flags)?;
    let class =
        main_class(folder, &source).ok_or_else(|| build.error("no class has a main method"))?;
    let java = ["java", "-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp"];
    let words = words(&java, &[folder.as_ref(), class.as_ref()]);
    Ok(Built { words, built_with: Some(built_with) })
}

/// `javac` refuses `public class Main` in `sol.java`, so such a file is copied into `folder`.
fn under_its_class_name(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let text = fs::read(source)?;
    match public_class(&String::from_utf8_lossy(&text)) {
        Some(class) if source.file_stem() != Some(class.as_ref()) => {
            let copy = folder.join(class).with_extension("java");
            fs::write(&copy, &text).map(|()| copy)
        }
        _ => Ok(source.into()),
    }
}

fn public_class(text: &str) -> Option<&str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<&str> = words.filter(|word| !["", "final"].contains(word)).collect();
    words.windows(3).find(|words| words[..2] == ["public", "class"]).map(|words| words[2])
}

/// The compiled class below `folder` that has a `main`, with its package.
fn main_class(folder: &Path, source: &Path) -> Option<String> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
    paths.sort_by_key(|path| (path.file_stem() != source.file_stem(), path.clone()));
    paths.iter().find_map(|path| {
        let name = path.file_stem()?.to_str()?;
        if path.is_dir() {
            return Some(format!("{name}.{}", main_class(path, source)?));
        }
        // The method's name, as a class file's table of constants stores it.
        let constant = b"\x01\0\x04main";
        fs::read(path)
            .ok()?
            .windows(constant.len())
            .any(|bytes| bytes == constant)
            .then(|| name.into())
    })
}
