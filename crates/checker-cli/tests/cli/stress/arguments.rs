//! Which words are ours, and which are the solution's.

use super::*;

#[test]
fn the_double_dash_is_optional() {
    let flawed = format!("'{}' single-jumps", *FLAWED);
    for arguments in [
        format!("--json --timeout 60 {flawed}"),
        format!("{flawed} --json --timeout 60"),
        format!("--json --timeout 60 -- {flawed} -x --seed"),
    ] {
        let ran = testdata().run(&format!("stress --seed 1 {arguments}"));
        ran.exits(1);
        assert_eq!(ran.json()[0]["verdict"], "wrong-answer");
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
    place.run("stress tests").fails_with("no source files");
    place.run("stress . --save 1.in").fails_with("one solution only");
}
