//! Which words are ours, and which are the solution's.

use super::*;

#[test]
fn the_double_dash_is_optional() {
    let flawed = format!("'{}' single-jumps", *FLAWED);
    for arguments in [
        format!("--json --timeout 60 {flawed}"),
        format!("{flawed} --json --timeout 60"),
        format!("--json --timeout 60 {flawed} -x"),
        format!("--json --timeout 60 {flawed} -jar"),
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
fn a_command_that_is_handed_one_of_our_options_gets_a_notice() {
    for ours in ["--runs", "--runs=1", "-j2"] {
        let arguments =
            format!("stress --seed 1 --timeout 60 '{}' single-jumps -x {ours}", *FLAWED);
        testdata()
            .run(&arguments)
            .has_notice(1, &format!("gets {ours} as an argument, because -x"));
    }
}

#[test]
fn a_misspelled_option_among_ours_after_a_source_is_an_error() {
    let place = scratch(&[("mine.cpp", ""), ("tests/1.in", SAMPLE)]);
    place
        .run("stress mine.cpp --data tests --timout 5 --json")
        .fails_with("Did you mean --timeout?");
    place.run("stress mine.cpp -DLOCAL --seed 1").fails_with("after `--`");
    place.run("stress mine.cpp yuors.cpp").fails_with("yuors.cpp: error: cannot open");
    place.run("stress tests").fails_with("no source files");
    place.run("stress . --save 1.in").fails_with("one solution only");
}
