//! The standard workloads. A seed's bytes never change, so files that exist are kept.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use checker_format::{CONTEST_CASES, CaseReader, InputText};

use super::timing::{Contender, Feed};
use crate::{Result, succeed};

pub const SAMPLE_BOARDS: usize = 2000;

pub struct Workload {
    pub name: &'static str,
    pub boards: usize,
    pub checkers: &'static str,
}

pub const WORKLOADS: [Workload; 5] = [
    Workload { name: "mix", boards: 200_000, checkers: "1..121" },
    Workload { name: "middling", boards: 200_000, checkers: "20..50" },
    Workload { name: "sparse", boards: 200_000, checkers: "1..10" },
    Workload { name: "contest", boards: 100, checkers: "1..121" },
    Workload { name: "huge", boards: 2_000_000, checkers: "1..121" },
];

impl Workload {
    pub fn file(&self, directory: &Path) -> PathBuf {
        directory.join(format!("{}.in", self.name))
    }

    /// The first boards of the workload, for slow programs.
    pub fn sample(&self, directory: &Path) -> PathBuf {
        directory.join(format!("{}-sample.in", self.name))
    }

    /// Makes the files, and returns the ways to run `checker` on them. Ratios are to the first.
    pub fn prepare(&self, checker: &str, directory: &Path) -> Result<Vec<Contender>> {
        fs::create_dir_all(directory)?;
        let file = self.file(directory);
        for (path, boards) in [(&file, self.boards), (&self.sample(directory), SAMPLE_BOARDS)] {
            make_once(path, |draft| {
                let options = [
                    "gen",
                    "--seed",
                    "1",
                    "--cases",
                    &boards.to_string(),
                    "--checkers",
                    self.checkers,
                ];
                succeed(Command::new(checker).args(options).stdout(File::create(draft)?))
            })?;
        }
        let solve = |jobs: &str, note: &str, feed| {
            Contender::new(
                &format!("checker solve {jobs}{note}"),
                &[checker, "solve", jobs],
                feed,
                self.boards,
            )
        };
        let mut contenders =
            Vec::from(["-j1", "-j2"].map(|jobs| solve(jobs, "", Feed::Argument(file.clone()))));
        if self.name == "contest" {
            contenders.push(Contender::new(
                "checker < file",
                &[checker],
                Feed::Redirect(file),
                self.boards,
            ));
        } else if self.name == "mix" {
            let crlf = directory.join("mix-crlf.in");
            let files = directory.join("mix-files");
            make_once(&crlf, |draft| {
                Ok(fs::write(draft, fs::read_to_string(&file)?.replace('\n', "\r\n"))?)
            })?;
            make_once(&files, |draft| split_into_contest_files(&file, draft))?;
            contenders.push(solve("-j1", ", CRLF", Feed::Argument(crlf)));
            contenders.push(solve("-j1", ", from a pipe", Feed::Pipe(file)));
            contenders.extend(
                ["-j1", "-j2"]
                    .map(|jobs| solve(jobs, ", 2000 files", Feed::Argument(files.clone()))),
            );
            let cases = self.boards.to_string();
            let others: [(_, &[&str], _); 2] = [
                (
                    "checker validate -j1, 2000 files",
                    &[checker, "validate", "-j1"],
                    Feed::Argument(files),
                ),
                ("checker gen", &[checker, "gen", "--seed", "1", "--cases", &cases], Feed::Nothing),
            ];
            contenders.extend(others.map(|(name, command, feed)| Contender {
                answers: false,
                ..Contender::new(name, command, feed, self.boards)
            }));
        }
        Ok(contenders)
    }
}

/// An interrupted run must not leave half a workload under its final name.
pub fn make_once(path: &Path, make: impl FnOnce(&Path) -> Result) -> Result {
    if !path.exists() {
        let draft = path.with_extension("draft");
        make(&draft)?;
        fs::rename(draft, path)?;
    }
    Ok(())
}

fn split_into_contest_files(file: &Path, directory: &Path) -> Result {
    let mut reader = CaseReader::new();
    let mut cases = Vec::new();
    reader.feed(&fs::read(file)?, &mut cases)?;
    reader.finish(&mut cases)?;
    fs::create_dir_all(directory)?;
    for (index, cases) in cases.chunks(CONTEST_CASES as usize).enumerate() {
        fs::write(directory.join(format!("{index}.in")), InputText::new(cases).to_string())?;
    }
    Ok(())
}
