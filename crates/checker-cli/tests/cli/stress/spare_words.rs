//! Each word before `--` is judged, or it is an error that shows the right command.

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

/// `bad` passes the first test, and fails the second.
fn place() -> Place {
    let place = with_stand_in(&[
        ("bad.sh", "#!/bin/sh\necho 0"),
        ("subs/ana.cpp", RIGHT),
        ("subs/bo.cpp", "echo 0"),
        ("tests/1.in", ONE_CHECKER),
        ("tests/1.ans", "0\n"),
        ("tests/2.in", SAMPLE),
        ("tests/2.ans", ANSWERS),
        ("extra/3.in", SAMPLE),
    ]);
    place
        .shell("cp bad.sh bad; chmod +x bad; ln -s \"$CHECKER\" good; cp -P good subs/ana")
        .exits(0);
    place
}

/// Runs `stress`, which must refuse, and then the command that it offers for this `purpose`.
#[track_caller]
fn follow_advice(words: &str, error: &str, purpose: &str) -> Ran {
    let place = place();
    let ran = stress(&place, &format!("--timeout 60 --budget 0.1 {words}"));
    ran.fails_with(error);
    assert_eq!(ran.stdout, "");
    let start = format!("{purpose}: checker stress ");
    let offer = ran.stderr.lines().find_map(|line| Some(line.split_once(&start)?.1));
    place.shell(&stress_command(offer.unwrap_or_else(|| panic!("{ran}"))))
}

#[test]
fn a_test_is_no_argument() {
    for solution in ["./bad", "subs/bo.cpp", "sh bad.sh"] {
        for tests in ["tests/*.in", "tests/*", "tests/1.in extra"] {
            for words in
                [format!("{solution} --data {tests}"), format!("--data {tests} -- {solution}")]
            {
                let ran = follow_advice(&words, "this is test data", "all these tests");
                assert!(ran.exits(1).contains("wrong answer: "), "{ran}");
            }
        }
    }
}

#[test]
fn a_program_is_run_only_when_it_stands_alone() {
    let ran = follow_advice("--seed 1 --runs 2 subs/*", "subs/ana: error: a program", "sources");
    assert!(ran.exits(1).contains("2 solutions: 1 passed, 1 failed (seed 1)"), "{ran}");
    follow_advice("--data tests ./good ./bad", "./good: error: a program", "alone").exits(0);
    follow_advice("--data tests subs/ana.cpp bad", "bad: error: a program", "alone").exits(1);
}

#[test]
fn a_misspelled_word_is_no_argument() {
    let words = "--data tests subs/ana.cpp submisions";
    follow_advice(words, "submisions: error: cannot open", "as arguments").exits(0);
}

#[test]
fn a_command_keeps_its_arguments_and_so_does_anything_after_the_dashes() {
    for words in ["sh bad.sh x", "-- ./bad tests/2.in", "-- sh bad.sh tests/2.in", "./bad -- x"] {
        stress(&place(), &format!("--timeout 60 --data tests/1.in {words}")).exits(0);
    }
}
