//! Folders of many tests, where the time goes into finding, opening and writing files.

use std::fs;
use std::path::Path;
use std::process::Command;

use checker_format::{CaseReader, InputText};

use super::timing::{Contender, Feed};
use super::workloads::make_once;
use crate::Result;

pub const TESTS: usize = 20_000;
pub const NEW_TESTS: usize = 2_000;

/// Makes the folder. Ratios are to ripgrep, which reads the same files, where it is installed.
pub fn prepare(checker: &str, baseline: Option<&str>, directory: &Path) -> Result<Vec<Contender>> {
    let folder = directory.join("folder");
    make_once(&folder, |draft| write_tests(checker, draft, TESTS, 3))?;
    let contender = |name: &str, words: &[&str]| Contender {
        answers: false,
        ..Contender::new(name, words, Feed::Argument(folder.clone()), TESTS)
    };
    let mut contenders = Vec::new();
    if Command::new("rg").arg("--version").output().is_ok() {
        contenders.push(contender("rg --no-ignore -c 1", &["rg", "--no-ignore", "-c", "1"]));
    }
    for words in [&["check"][..], &["solve", "--write"]] {
        let name = format!("checker {}", words.join(" "));
        contenders.push(contender(&name, &[&[checker], words].concat()));
        contenders
            .extend(baseline.map(|old| contender("  the baseline", &[&[old], words].concat())));
    }
    Ok(contenders)
}

/// Makes a folder of tests of 100 boards, whose answer files are written anew in every run.
pub fn prepare_first_write(
    checker: &str,
    baseline: Option<&str>,
    directory: &Path,
) -> Result<Vec<Contender>> {
    let folder = directory.join("first-write");
    make_once(&folder, |draft| write_tests(checker, draft, NEW_TESTS, 100))?;
    let contender = |name: &str, program: &str| {
        let feed = Feed::Argument(folder.clone());
        let plain = Contender::new(name, &[program, "solve", "--write"], feed, NEW_TESTS);
        Contender { answers: false, unanswered: Some(folder.clone()), ..plain }
    };
    let mut contenders = vec![contender("checker solve --write", checker)];
    contenders.extend(baseline.map(|old| contender("  the baseline", old)));
    Ok(contenders)
}

fn write_tests(checker: &str, folder: &Path, tests: usize, boards: usize) -> Result {
    let cases = (tests * boards).to_string();
    let options = ["gen", "--seed", "1", "--checkers", "1..10", "--cases", &cases];
    let mut reader = CaseReader::new();
    let mut cases = Vec::new();
    reader.feed(&Command::new(checker).args(options).output()?.stdout, &mut cases)?;
    reader.finish(&mut cases)?;
    fs::create_dir_all(folder)?;
    for (index, cases) in cases.chunks(boards).enumerate() {
        let input = InputText::new(cases).to_string();
        fs::write(folder.join(format!("{index}.ans")), checker_reference::solve(&input))?;
        fs::write(folder.join(format!("{index}.in")), input)?;
    }
    Ok(())
}
