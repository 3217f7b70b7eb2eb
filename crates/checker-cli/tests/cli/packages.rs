//! Problem packages, whose negative tests are wrong on purpose.

use crate::harness::*;

fn assert_left_alone(mut files: Vec<(String, &str)>, folders: &[&str], roots: &[&str]) {
    for folder in folders {
        files.push((format!("{folder}/1.in"), "1\n1\n0 0\n"));
        files.push((format!("{folder}/2.in"), SAMPLE));
        files.push((format!("{folder}/2.ans"), WRONG));
    }
    let place = scratch(&[]);
    files.iter().for_each(|(path, text)| place.write(path, text));
    for root in roots {
        for command in ["check", "validate", "solve --write --force"] {
            assert!(
                place.run(&format!("{command} --strict {root}")).exits(0).starts_with("1 input:")
            );
        }
        place.run(&format!("solve {root}")).exits(0);
        place.run(&format!("stress --timeout 60 --data {root} -- '{}'", *CHECKER)).exits(0);
    }
    assert_eq!(place.files().len(), files.len());
    for folder in folders {
        assert_eq!(place.read(format!("{folder}/2.ans")), WRONG);
        assert!(
            place.run(&format!("check {folder}")).stdout.contains("1 wrong, 0 missing, 1 error")
        );
    }
}

#[test]
fn an_icpc_package() {
    let files = [
        ("p/problem.yaml", "name: x"),
        ("p/data/secret/bad/1.in", SAMPLE),
        ("p/data/secret/bad/1.ans", ANSWERS),
    ];
    let folders = [
        "p/attachments",
        "p/data/bad",
        "p/data/invalid_answer",
        "p/data/invalid_answers",
        "p/data/invalid_input",
        "p/data/invalid_inputs",
        "p/data/invalid_output",
        "p/data/invalid_outputs",
        "p/data/secret/bad/1.files",
        "p/generators",
        "p/input_format_validators/v/bad_inputs",
        "p/input_validators/v",
        "p/output_validator/tests",
    ];
    let files = files.map(|(path, text)| (path.to_owned(), text));
    assert_left_alone(files.into(), &folders, &[".", "p", "p/data", "p/data/secret/.."]);
}

#[test]
fn a_polygon_package() {
    let files =
        [("p/problem.xml", "<problem/>"), ("p/tests/01", SAMPLE), ("p/tests/01.a", ANSWERS)];
    let folders = ["p/files/tests/validator-tests", "p/stresses", "p/statements/english"];
    assert_left_alone(
        files.map(|(path, text)| (path.to_owned(), text)).into(),
        &folders,
        &[".", "p"],
    );
}

#[test]
fn outside_a_package_those_names_mean_nothing() {
    let place = scratch(&[
        ("data/bad/1.in", SAMPLE),
        ("files/1.in", SAMPLE),
        ("generators/1.in", SAMPLE),
        ("attachments/1.in", SAMPLE),
        ("x.in", SAMPLE),
        ("x.files/1.in", SAMPLE),
    ]);
    assert!(place.run("validate .").exits(0).starts_with("6 inputs:"));
}

#[test]
fn a_sample_s_copy_is_checked_if_it_reads_as_an_input() {
    for end in ["statement", "download"] {
        let (input, answer) = (format!("one.in.{end}"), format!("one.ans.{end}"));
        let place = scratch(&[
            ("one.in", SAMPLE),
            ("one.ans", ANSWERS),
            (&input, SAMPLE),
            (&answer, WRONG),
        ]);
        assert!(place.run("check .").exits(1).contains(&format!("{answer}:5:1: wrong")));
        std::fs::remove_file(place.root.join(&answer)).unwrap();
        for command in ["check --strict .", "solve --write --strict ."] {
            assert!(place.run(command).exits(0).starts_with("1 input:"));
        }
        assert_eq!(place.files().len(), 3);
        assert!(place.run("validate .").exits(0).starts_with("2 inputs:"));
        place.write(&answer, WRONG);
        place.run("solve --write --force .").exits(0);
        assert_eq!(place.read(&answer), ANSWERS);
        assert!(place.run("check --strict .").exits(0).starts_with("2 inputs: 2 ok"));
        assert!(!place.run("validate --coverage .").stderr.contains("same boards"));

        place.write(&input, "5\n1\n1 1\n...\n");
        place.write(&answer, WRONG);
        assert!(place.run("solve --write --force --strict .").exits(0).starts_with("1 input:"));
        assert_eq!(place.read(&answer), WRONG);
    }
}
