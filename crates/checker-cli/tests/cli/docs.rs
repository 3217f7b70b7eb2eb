//! The manual shows what the commands print. `cargo xtask snapshots` brings it up to date.

use similar::TextDiff;

use crate::examples::FLAWED;
use crate::harness::*;

/// With these limits, a busy machine changes no report.
const LIMITS: &str = " --timeout 60 --budget 600";

/// Fails with a diff if the file differs from `text`, or else rewrites it when snapshots are.
#[track_caller]
fn assert_current(path: &str, text: &str) {
    let repository = package("../..");
    let stored = repository.read(path);
    if stored == text {
        return;
    }
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        return repository.write(path, text);
    }
    let diff = TextDiff::from_lines(&*stored, text);
    panic!(
        "{path} is out of date; run `cargo xtask snapshots`\n{}",
        diff.unified_diff().header("shown", "printed")
    );
}

/// The page, with the output of each command in its `console` blocks as that is now.
fn with_fresh_output(page: &str) -> String {
    let place = scratch(&[]);
    for directory in ["crates", "testdata"] {
        place.link(directory, package("../..").root.join(directory).to_str().unwrap());
    }
    let mut fresh = String::new();
    let mut is_in_console = false;
    for line in page.split_inclusive('\n') {
        if line.starts_with("```") {
            is_in_console = line == "```console\n";
            fresh += line;
        } else if !is_in_console {
            fresh += line;
        } else if let Some(command) = line.trim_end().strip_prefix("$ ") {
            let command = command.replace("checker stress", &format!("checker stress{LIMITS}"));
            fresh += line;
            fresh += &place.shell(&format!("{{ {command}; }} 2>&1")).stdout.replace(LIMITS, "");
        }
    }
    fresh
}

#[test]
fn console_examples_are_true() {
    for path in ["docs/debugging.md", "docs/test-data.md", "docs/scripting.md"] {
        let page = package("../..").read(path);
        assert!(page.contains("```console\n$ "), "{path} has no example");
        assert_current(path, &with_fresh_output(&page));
    }
}

/// A slow test holds the same text to a solution in C++.
#[test]
fn the_shortened_report_in_the_readme_is_true() {
    let ran = testdata().run(&format!("stress --seed 1{LIMITS} -- '{}' mover-stays", *FLAWED));
    let report = ran.exits(1);
    let input = report.split("\n\n").find(|part| part.starts_with("input, ")).unwrap();
    let verdict = &report[report.find("wrong answer: ").unwrap()..report.find("repeat ").unwrap()];
    let readme = package("../..").read("README.md");
    let command = "$ checker stress mine.cpp --seed 1";
    let (before, rest) = readme.split_once(command).unwrap();
    let after = &rest[rest.find("```").unwrap()..];
    assert_current("README.md", &format!("{before}{command}\n...\n{input}\n...\n{verdict}{after}"));
}

#[test]
fn the_picture_in_the_readme_is_real() {
    let board = "checker gen --seed 3 --cases 1 --checkers 14 --shape chains";
    let ran = scratch(&[]).shell(&format!("{board} | checker explain --from 6,10 --svg -"));
    assert_current("docs/moves.svg", ran.exits(0));
}
