#[cfg(unix)]
mod unruly;

use std::fs;
use std::process::Command;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::flawed::FLAWED;
use crate::harness::*;

type Cases = Vec<Vec<reference::Cell>>;

/// A generous time-out, so that a busy machine changes no verdict.
fn stress(place: &Place, options: &str, fault: &str) -> Ran {
    let mut ran =
        place.run(&format!("stress --timeout 60 --budget 600 {options} -- '{}' {fault}", *FLAWED));
    ran.stdout = ran.stdout.replace(&FLAWED.replace('\\', "/"), "./flawed");
    ran
}

fn fails_on(fault: &str, cases: &Cases) -> bool {
    let cells = |case: &Vec<_>| {
        case.iter().map(|(row, column)| format!("{row} {column}\n")).collect::<String>()
    };
    let input = cases.iter().fold(format!("{}\n", cases.len()), |text, case| {
        format!("{text}{}\n{}", case.len(), cells(case))
    });
    let place = scratch(&[("input", &input)]);
    let output = Command::new(&*FLAWED)
        .arg(fault)
        .stdin(fs::File::open(place.root.join("input")).unwrap())
        .output()
        .unwrap();
    output.stdout != reference::solve(&input).as_bytes()
}

/// Asserts that the fault is caught, and shrunk to a valid input from which nothing can go.
/// Returns that, and the kinds of the causes.
fn catch(fault: &str) -> (Cases, Vec<Value>) {
    let place = scratch(&[]);
    let ran = stress(&place, "--seed 1 --save small.in --json", fault);
    ran.exits(1);
    place.run("validate small.in").exits(0);
    let json = &ran.json()[0];
    assert_eq!(json["input"], place.read("small.in"));
    let cases = reference::parse(&place.read("small.in"));
    assert!(fails_on(fault, &cases));
    for case in 0..cases.len() {
        let mut fewer = cases.clone();
        let checkers = fewer.remove(case).len();
        assert!(!fails_on(fault, &fewer), "{fault} without case {case}");
        for checker in (0..checkers).filter(|_| checkers > 1) {
            let mut fewer = cases.clone();
            fewer[case].remove(checker);
            assert!(!fails_on(fault, &fewer), "{fault} without checker {checker}");
        }
    }
    (cases, json["causes"].as_array().unwrap().iter().map(|cause| cause["kind"].clone()).collect())
}

#[test]
fn a_right_solution_passes_with_its_time_and_memory() {
    let ran = stress(&testdata(), "--seed 3 --runs 20", "");
    assert!(
        ran.exits(0)
            .starts_with("passed: the solution is right on 20 inputs (seed 3)\nslowest run ")
    );
    assert_eq!(ran.stdout.ends_with(" MiB\n"), cfg!(unix));
    let ran = stress(&testdata(), "--data boards --data accept", "");
    assert!(ran.exits(0).starts_with("passed: the solution is right on 15 inputs\n"));
    let json = &stress(&testdata(), "--seed 3 --runs 2 --json", "").json()[0];
    assert_eq!(
        [&json["verdict"], &json["seed"], &json["input"], &json["causes"]],
        [&json!("passed"), &json!(3), &Value::Null, &json!([])]
    );
}

#[test]
fn each_known_misreading_is_named() {
    let misreadings = [
        "adjacent-pivot",
        "mover-stays",
        "ignores-beyond-pivot",
        "ignores-before-pivot",
        "lands-behind-pivot",
        "single-jumps",
        "steps-count",
        "origin-counts",
        "return-counts",
    ];
    for fault in misreadings {
        let (cases, kinds) = catch(fault);
        assert_eq!(kinds, [fault]);
        assert!(cases.len() == 1 && cases[0].len() <= 3, "{cases:?}");
    }
}

#[test]
fn other_faults_are_caught_and_get_their_own_causes() {
    let faults: [(_, _, &[&str]); 5] = [
        ("jump-limit-5", 1, &["jump-limit"]),
        ("chain-cap", 1, &["search-limit"]),
        ("small-array", 1, &["answer-limit"]),
        ("full-board-crash", 1, &[]),
        ("stale-board", 2, &["state-across-cases"]),
    ];
    for (fault, cases, causes) in faults {
        let (shrunk, kinds) = catch(fault);
        assert!(kinds == causes && shrunk.len() == cases, "{fault}: {kinds:?}, {shrunk:?}");
    }
}

#[test]
fn the_double_dash_is_optional() {
    let flawed = format!("'{}' single-jumps", *FLAWED);
    for arguments in [
        format!("--json --timeout 60 {flawed}"),
        format!("{flawed} --json --timeout 60"),
        format!("--json --timeout 60 {flawed} -x --seed"),
    ] {
        assert_eq!(
            testdata().run(&format!("stress {arguments}")).json()[0]["verdict"],
            "wrong-answer"
        );
    }
    testdata().run(&format!("stress --sede 1 {flawed}")).fails_with("--seed");
}

#[test]
fn the_account_of_a_failure() {
    let runs = [
        ("--seed 1", "ignores-beyond-pivot"),
        ("--seed 1 --runs 5", "stale-board"),
        ("--data boards", "jump-limit-5"),
        ("--seed 1", "narrow-grid"),
        ("--seed 1 --json", "mover-stays"),
    ];
    assert_snapshot!(
        runs.map(|(options, fault)| stress(&testdata(), options, fault).to_string()).join("\n")
    );
}

#[test]
fn the_printed_seed_repeats_the_run_on_any_number_of_threads() {
    let first = stress(&testdata(), "-j3", "small-array");
    let seed = first.exits(1).split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(
        stress(&testdata(), &format!("-j1 --seed {seed}"), "small-array").stdout,
        first.stdout.replace("-j3", "-j1")
    );
}

#[test]
fn what_cannot_be_run_or_read_is_an_error() {
    let place = scratch(&[("1.in", SAMPLE), ("2.in", "1")]);
    place.run("stress -- ./absent").fails_with("./absent: error: cannot start");
    place.run("stress -- 1.in").fails_with("to run the file in this directory");
    stress(&place, "--data .", "").fails_with("2.in:1:1: error:");
    stress(&place, "--data . --save 1.in", "single-jumps").fails_with("not overwritten");
}
