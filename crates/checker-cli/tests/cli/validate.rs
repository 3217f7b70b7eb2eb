use insta::assert_snapshot;

use crate::harness::*;

#[test]
fn only_the_exact_form_is_valid() {
    let commands = [
        "validate boards",
        "validate accept",
        "validate reject",
        "validate --json boards/sample.in accept/crlf.in",
    ];
    assert_snapshot!(testdata().session(&commands));
}

#[test]
fn each_rule_has_its_position_and_name() {
    let endless = format!("100\n{}", "1\n1 1\n".repeat(99_999));
    let cases = [
        ("0\n", "1:1", "case-count"),
        ("101\n", "1:1", "case-count"),
        ("1\n0\n", "2:1", "checker-count"),
        ("1\n1\n1  1\n", "3:3", "spacing"),
        ("1\n1\n1 1 \n", "3:4", "spacing"),
        ("1\n1\n+1 1\n", "3:1", "sign"),
        ("1\n01\n1 1\n", "2:1", "leading-zero"),
        ("1\n1\n1 1\n\n", "4:1", "blank-line"),
        (&endless, "202:1", "trailing-data"),
    ];
    for (input, position, rule) in cases {
        let ran = testdata().feed("validate", input);
        let line = ran.exits(1).lines().next().unwrap();
        assert!(
            line.starts_with(&format!("<stdin>:{position}: invalid:"))
                && line.ends_with(&format!("[{rule}]")),
            "{line}"
        );
    }
}

#[test]
fn an_icpc_validator_exits_42_or_43() {
    testdata().feed("validate --icpc", SAMPLE).exits(42);
    testdata().feed("validate --icpc", SAMPLE.trim_end()).exits(43);
    testdata().run("validate --icpc absent.in").fails_with("cannot open");
}

#[test]
fn coverage_names_what_the_data_never_exercises() {
    let commands = [
        "validate --coverage boards/sample.in",
        "validate --coverage --json boards/sample.in",
        "validate --coverage boards",
    ];
    assert_snapshot!(testdata().session(&commands));
}

#[test]
fn coverage_counts_only_valid_inputs() {
    let gaps = |input: &str| testdata().feed("validate --coverage --json", input).json()[1].clone();
    assert_eq!(gaps(&SAMPLE.replace('\n', "\r\n")), gaps("x"));
    assert_ne!(gaps("x"), gaps(SAMPLE));
}

#[test]
fn coverage_notices_two_inputs_with_the_same_boards() {
    let place = scratch(&[
        ("1.in", "2\n2\n1 1\n2 1\n1\n9 5\n"),
        ("2.in", "2\n1\n9 5\n2\n2 1\n1 1\n"),
        ("3.in", "1\n1\n9 5\n"),
    ]);
    let ran = place.run("validate --coverage .");
    assert!(matches!(
        ran.notices(1)[..],
        ["./2.in: notice: this input has the same boards as ./1.in", _]
    ));
    place.run("validate --strict .").exits(0);
}

#[test]
fn a_damaged_file_among_inputs_is_an_input() {
    let neighbours = [
        ("1.txt", "2.txt"),
        ("case.txt", "Case12.txt"),
        ("001.dat", "002.dat"),
        ("in/a", "in/b"),
        ("input/a.in", "input/b.txt"),
        ("input/a.txt", "input/notes.txt"),
        ("test_inputs/a.txt", "test_inputs/b.txt"),
    ];
    for (valid, damaged) in neighbours {
        for text in ["1\n1\n9,4\n", "2\n1\n9 4\n", ""] {
            let place = scratch(&[(valid, SAMPLE), (damaged, text)]);
            place.write("notes.txt", "Lift the checker first.");
            for folder in [".", "input", "test_inputs"] {
                place.write(format!("{folder}/README.txt"), "Lift the checker first.");
                place.write(format!("{folder}/3.txt"), BINARY);
            }
            let ran = place.run("validate --strict .");
            assert!(ran.exits(1).contains("2 inputs: 1 valid, 1 invalid"), "{damaged}: {ran}");
            assert!(ran.stdout.starts_with(&format!("./{damaged}:")), "{ran}");
        }
    }
    let place = scratch(&[("check-in/1.in", SAMPLE), ("check-in/plan.txt", "Write more tests.")]);
    place.run("validate --strict .").exits(0);
}
