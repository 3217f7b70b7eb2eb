//! A folder of many tiny tests, where the time goes into finding and opening files.

use std::fs;
use std::path::Path;
use std::process::Command;

use checker_format::{CaseReader, InputText};

use super::timing::{Contender, Feed};
use super::workloads::make_once;
use crate::Result;

pub const TESTS: usize = 20_000;

/// Makes the folder. Ratios are to ripgrep, which reads the same files, where it is installed.
pub fn prepare(checker: &str, baseline: Option<&str>, directory: &Path) -> Result<Vec<Contender>> {
    let folder = directory.join("folder");
    make_once(&folder, |draft| write_tests(checker, draft))?;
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

fn write_tests(checker: &str, folder: &Path) -> Result {
    let options =
        ["gen", "--seed", "1", "--checkers", "1..10", "--cases", &(3 * TESTS).to_string()];
    let (mut reader, mut cases) = (CaseReader::new(), Vec::new());
    reader.feed(&Command::new(checker).args(options).output()?.stdout, &mut cases)?;
    reader.finish(&mut cases)?;
    fs::create_dir_all(folder)?;
    for (index, cases) in cases.chunks(3).enumerate() {
        let input = InputText::new(cases).to_string();
        fs::write(folder.join(format!("{index}.ans")), checker_reference::solve(&input))?;
        fs::write(folder.join(format!("{index}.in")), input)?;
    }
    Ok(())
}
