//! Expanding `*` and `?` in paths, which no shell does on Windows.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

use super::args::Command;
use crate::file_tree::archive_around;
use crate::process::has_source_name;

pub fn expand_in(command: &mut Command) {
    let all =
        |paths: &mut Vec<PathBuf>| *paths = paths.iter().flat_map(|path| expand(path)).collect();
    let one = |path: &mut PathBuf| {
        if let [only] = &expand(path)[..] {
            *path = only.clone();
        }
    };
    match command {
        Command::Solve(args) => all(&mut args.paths),
        Command::Validate(args) => all(&mut args.paths),
        Command::Check(args) => {
            all(&mut args.paths);
            args.answer.iter_mut().for_each(one);
        }
        Command::Explain(args) => one(&mut args.file),
        Command::Stress(args) => {
            all(&mut args.data);
            for given in [&mut args.solutions, &mut args.after_dashes] {
                let mut words = given.iter().map(PathBuf::from).collect();
                all(&mut words);
                let Some(first) = words.first() else { continue };
                // A command's arguments are its own. A pattern as the first word is no command.
                let is_folder = first.is_dir() || archive_around(first).is_some();
                if has_source_name(first) || is_folder || *first != given[0] {
                    *given = words.into_iter().map(Into::into).collect();
                }
            }
        }
        Command::Generate(_) | Command::Completions { .. } => {}
    }
}

/// A name that exists stands for itself, and so does one that matches nothing.
fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // Brackets are common in the names of folders, so they are not wild.
    let found = pattern.and_then(|pattern| glob_with(&pattern.replace('[', "[[]"), options).ok());
    let found: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if found.is_empty() { vec![path.into()] } else { found }
}

#[test]
fn only_stars_and_question_marks_are_wild() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("[EC2022] H");
    std::fs::create_dir(&folder).unwrap();
    for name in ["a1.in", "a[1].in", "B2.IN"] {
        std::fs::write(folder.join(name), "").unwrap();
    }
    let patterns: [(_, &[_]); 5] = [
        ("*.in", &["B2.IN", "a1.in", "a[1].in"]),
        ("a?.in", &["a1.in"]),
        ("a[1]*", &["a[1].in"]),
        ("a[1].in", &["a[1].in"]),
        ("*.ans", &["*.ans"]),
    ];
    for (pattern, names) in patterns {
        assert_eq!(
            expand(&folder.join(pattern)),
            Vec::from_iter(names.iter().map(|name| folder.join(name)))
        );
    }
}
