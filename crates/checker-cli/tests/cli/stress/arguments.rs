//! Which words are ours, and which are the solution's.

use super::*;

#[test]
fn our_options_may_stand_on_either_side_of_a_solution() {
    let flawed = format!("'{}'", *FLAWED);
    for (arguments, verdict) in [
        (format!("--json --timeout 60 {flawed}"), "passed"),
        (format!("{flawed} --json --timeout 60 -- single-jumps"), "wrong-answer"),
        (format!("--json --timeout 60 -- {flawed} single-jumps -x --seed"), "wrong-answer"),
    ] {
        let ran = testdata().run(&format!("stress --seed 1 --runs 5 {arguments}"));
        assert_eq!(ran.json()[0]["verdict"], verdict);
    }
    testdata().run(&format!("stress --sede 1 {flawed}")).fails_with("--seed");
    testdata().run(&format!("stress {flawed} --timeout soon")).fails_with("number of seconds");
}

#[test]
fn an_unknown_option_is_an_error() {
    let place = scratch(&[("mine.cpp", ""), ("tests/1.in", SAMPLE)]);
    place.run("stress mine.cpp --timelimit 1").fails_with("unexpected argument '--timelimit'");
    place.run("stress mine.cpp --data tests --timout 5 --json").fails_with("'--timeout'");
    place.run("stress python -O mine.py").fails_with("unexpected argument '-O'");
    place.run("stress mine.cpp yuors.cpp").fails_with("yuors.cpp: error: cannot open");
    place.run("stress tests").fails_with("use it as test data with --data");
    scratch(&[("README.md", "")]).run("stress .").fails_with("no source files");
}
