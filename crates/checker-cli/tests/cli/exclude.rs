use crate::harness::*;

fn package_root() -> Place {
    scratch(&[
        ("p/tests/1.in", SAMPLE),
        ("p/tests/1.ans", ANSWERS),
        ("p/tests/gen/2.in", SAMPLE),
        ("p/tests/gen/2.ans", ANSWERS),
        ("p/gen/3.in", SAMPLE),
        ("p/unit/4.in", SAMPLE),
        ("p/unit/4.ans", WRONG),
    ])
}

#[test]
fn patterns_match_as_in_a_gitignore_in_the_named_folder() {
    let place = package_root();
    let patterns: [(_, &[_]); 8] = [
        ("gen unit", &[1]),
        ("/gen/ unit/", &[1, 2]),
        ("./gen ./unit/", &[1, 2]),
        ("gen '!./gen'", &[3, 1, 4]),
        ("tests/gen", &[3, 1, 4]),
        ("'**/gen/*.in'", &[1, 4]),
        ("'*.in' '![12].in'", &[1, 2]),
        ("1.in/ p", &[3, 1, 2, 4]),
    ];
    for (patterns, numbers) in patterns {
        let ran = place.run(&format!(
            "validate --json --strict p --exclude {}",
            patterns.replace(' ', " --exclude ")
        ));
        let paths =
            ran.exits(0).split(".in\"").filter_map(|start| start.chars().last()?.to_digit(10));
        assert_eq!(Vec::from_iter(paths), numbers, "{patterns}");
    }
}

#[test]
fn every_command_that_searches_takes_it() {
    let place = package_root();
    let stress = format!("stress --timeout 60 '{}' --data", *CHECKER);
    place.write("p/gen/3.in", "broken");
    for command in ["check --strict", "validate", "solve", "solve --write --force", &stress] {
        place.run(&format!("{command} p --exclude /gen --exclude unit")).exits(0);
    }
    assert_eq!((place.files().len(), &*place.read("p/unit/4.ans")), (7, WRONG));
}

#[test]
fn a_named_file_is_used_and_an_excluded_answer_is_not_replaced() {
    let place = package_root();
    assert!(
        place.run("validate p/tests p/tests/1.in --exclude 1.in").exits(0).starts_with("2 inputs")
    );
    place.run("solve --write --force p/unit --exclude '*.ans'").fails_with("not overwritten");
    assert_eq!(place.read("p/unit/4.ans"), WRONG);
    place.run("solve p --exclude '*'").fails_with("no inputs");
    place.run("solve p --exclude '[z-a]'").fails_with("--exclude: error:");
}
