//! Each command that a message suggests does what the message says.

use crate::examples::FLAWED;
use crate::harness::*;
use crate::stress::archives::zip;

/// The command at the end of the line that has these words.
fn command_after<'a>(words: &str, text: &'a str) -> &'a str {
    text.split_once(words).unwrap_or_else(|| panic!("{text}")).1.lines().next().unwrap()
}

#[test]
fn the_advised_suite_closes_the_gaps_in_coverage() {
    let place = scratch(&[("1.in", SAMPLE)]);
    place.shell(command_after("with: ", &place.run("validate --coverage .").stderr)).exits(0);
    place.run("validate --coverage --strict .").exits(0);
}

#[test]
fn the_advised_command_rewrites_one_badly_saved_answer_file() {
    let marked = format!("\u{feff}{ANSWERS}");
    let place = scratch(&[("-it's.in", SAMPLE), ("-it's.ans", &marked), ("2.ans", WRONG)]);
    let ran = place.run("check -- \"-it's.in\"");
    place.shell(command_after("rewrite it with: ", &ran.stderr)).exits(0);
    assert_eq!([place.read("-it's.ans"), place.read("2.ans")], [ANSWERS, WRONG]);
}

#[test]
fn the_advice_for_another_language_runs_it() {
    let place = scratch(&[("my solution.sh", "#!/bin/sh\n\"$CHECKER\"")]);
    let ran = place.shell("chmod +x 'my solution.sh'; checker stress 'my solution.sh'");
    for words in ["needs `./`: ", "needs its interpreter: "] {
        let command = command_after(words, &ran.stderr);
        let command = command.replace("INTERPRETER", "sh").replace(" -- ", " --timeout 60 -- ");
        assert!(place.shell(&command).exits(0).starts_with("passed"));
    }
}

#[test]
fn the_command_below_a_table_shows_its_first_failure() {
    let wrong = package("examples").read("flawed.rs").replace("_ => moves,", "_ => moves + 1,");
    let place = scratch(&[("class/a b.rs", &wrong), ("tests/1.in", SAMPLE)]);
    let table = place.run("stress class --data tests --timeout 60 --budget 600");
    let ran = place.shell(command_after("in full with: ", table.exits(1)));
    assert!(ran.exits(1).contains("cause: It always counts the start cell"), "{ran}");
}

#[test]
fn the_examples_in_the_help_run() {
    let place = scratch(&[]);
    for name in ["sample.in", "1.in", "01.in"] {
        place.write(name, SAMPLE);
    }
    place.write("mine.txt", ANSWERS);
    place.write("mine.py", "");
    place.write("mine.rs", package("examples").read("flawed.rs"));
    place.write("export.zip", zip(&[("a.rs", place.read("mine.rs"))]));
    place.write("bin/.keep", "");
    place.link("bin/python", &FLAWED);
    let mut tried = 0;
    // `gen` comes first, because it makes the tests for the others.
    for command in ["gen", "", "solve", "check", "validate", "explain", "stress", "completions"] {
        let help = place.run(&format!("{command} --help")).stdout;
        for line in help.lines().filter(|line| line.starts_with("  checker ")) {
            let example = line.trim().split("  ").next().unwrap();
            // Rust is the one language that every machine has.
            let example = example.replace(".cpp", ".rs").replace("stress", "stress --timeout 60");
            let code = if example.contains("--icpc") { 42 } else { 0 };
            place.shell(&format!("PATH=$PWD/bin:$PATH; {example}")).exits(code);
            tried += 1;
        }
    }
    assert_eq!(tried, 15);
}
