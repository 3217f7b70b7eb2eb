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
        for tests in ["tests/*.in", "tests/*"] {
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
fn a_folder_of_tests_is_no_argument() {
    for words in ["sh bad.sh --data tests/1.in extra", "--data tests/1.in extra -- ./bad"] {
        let ran = follow_advice(words, "this is test data", "all these tests");
        assert!(ran.exits(1).contains("wrong answer: "), "{ran}");
    }
}

#[test]
fn a_program_is_run_only_when_it_stands_alone() {
    let run = |words: &str| stress(&place(), &format!("--timeout 60 --budget 0.1 {words}"));
    let ran = run("--seed 1 --runs 2 subs/*");
    assert!(ran.has_notice(1, "subs/ana: ").contains("2 solutions: 1 passed, 1 failed"), "{ran}");
    for words in ["./good ./bad", "subs/ana.cpp bad"] {
        run(&format!("--data tests {words}")).fails_with("bad: error: checker builds only");
    }
}

#[test]
fn a_student_is_never_taken_for_a_program_on_the_path() {
    for student in ["rm/main.cpp", "rm"] {
        let place = with_stand_in(&[(student, RIGHT), ("sa.cpp", RIGHT), ("tb.cpp", RIGHT)]);
        let before = place.files();
        let ran = stress(&place, "*");
        ran.fails_with(": checker stress ./rm sa.cpp tb.cpp\n");
        ran.fails_with(": checker stress -- rm sa.cpp tb.cpp\n");
        assert_eq!(place.files(), before);
    }
    let place = with_stand_in(&[("sh/a.cpp", RIGHT), ("true", ""), ("right.sh", RIGHT)]);
    stress(&place, "true").fails_with("checker stress ./true\n");
    for words in ["sh", "./sh", "-- sh right.sh"] {
        stress(&place, &format!("--runs 1 --timeout 60 {words}")).exits(0);
    }
}

#[test]
fn a_command_takes_only_one_source_file() {
    let words = "--data tests sh subs/*.cpp";
    let error = "subs/bo.cpp: error: this file would not";
    let ran = follow_advice(words, error, "to judge each source file");
    assert!(ran.exits(1).contains("2 solutions: 1 passed, 1 failed"), "{ran}");
    follow_advice(words, error, "to run the whole command").exits(0);
    stress(&place(), "--data tests --timeout 60 sh subs/ana.cpp").exits(0);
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
