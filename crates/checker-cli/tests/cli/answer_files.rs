//! Only answers are overwritten, and only where the user asked.

use crate::harness::*;

const EDITORIAL: &str = "Lift the mover, and then search.\n";

#[test]
fn answers_go_straight_into_an_out_dir_that_is_named_like_the_inputs() {
    for (inputs, answers) in [("in", "out"), ("input", "output")] {
        let input = format!("{inputs}/1.in");
        let place = scratch(&[(&input, "1 0")]);
        place.run(&format!("solve --out-dir {answers} {inputs}")).exits(0);
        place.write(&input, SAMPLE);
        place.run(&format!("solve --out-dir {answers} --force {inputs}")).exits(0);
        assert_eq!(place.files(), [input, format!("{answers}/1.ans")]);
        assert_eq!(place.read(format!("{answers}/1.ans")), ANSWERS);
    }
}

#[test]
fn a_command_that_is_run_twice_finds_its_own_files() {
    let inputs =
        ["in/1.in", "in/a.txt", "in/01", "in/x.in1", "in/g/2.in", "in/g/input3.txt", "4.in"];
    let places = [
        "--write",
        "--out-dir out",
        "--out-dir out/g",
        "--out-dir .",
        "--out-dir in/new",
        "--out-dir ans",
    ];
    for options in places.iter().flat_map(|to| {
        ["", "--answer-ext out", "--answer-ext res"].map(|end| format!("{to} {end}"))
    }) {
        for paths in [".", "in", "in/g", "in/1.in in/a.txt"] {
            let place = scratch(&inputs.map(|input| (input, SAMPLE)));
            let command = format!("solve --json --force {options} {paths}");
            let first = place.run(&command);
            let files = place.files();
            let second = place.run(&command);
            assert_eq!((first.code, second.code), (Some(0), Some(0)), "{command}: {first}{second}");
            assert_eq!(second.stdout, first.stdout.replace("written", "unchanged"), "{command}");
            assert_eq!((place.files(), &*second.stderr), (files, ""), "{command}");
        }
    }
}

#[test]
fn other_text_under_a_doubtful_name_is_no_answer_file() {
    let late_text = "1\n".repeat(10_000) + EDITORIAL;
    let pairs = [
        ("notes.in", "notes.sol"),
        ("01", "01.expected"),
        ("in/2.txt", "sol/2.txt"),
        ("in/x.in", "out/x.ok"),
    ];
    for ((input, other), text) in pairs.into_iter().zip([EDITORIAL, &late_text].into_iter().cycle())
    {
        let place = scratch(&[(input, SAMPLE), (other, text)]);
        assert!(place.run("check .").exits(1).contains("1 missing"));
        assert!(place.run("solve --write --force .").stdout.contains("1 written"), "{input}");
        assert!(place.run("check .").stdout.contains("1 ok"), "{input}");
        assert_eq!(place.read(other), text);
    }
    let place = scratch(&[("d/notes.in", SAMPLE), ("o/notes.sol", EDITORIAL)]);
    place.run("solve --force --out-dir o d").exits(0);
    assert_eq!([place.read("o/notes.sol"), place.read("o/notes.ans")], [EDITORIAL, ANSWERS]);
}

#[test]
fn other_text_in_the_place_of_a_new_answer_file_is_never_replaced() {
    for extension in ["tex", "sol", "cpp"] {
        let other = format!("x.{extension}");
        let place = scratch(&[("x.in", SAMPLE), (&other, EDITORIAL)]);
        assert!(place.run("check .").stdout.contains("1 missing"));
        let ran = place.run(&format!("solve --write --force --answer-ext {extension} ."));
        ran.fails_with("is not its answer file, so it is not overwritten");
        assert_eq!(place.read(other), EDITORIAL);
    }
}

#[test]
fn a_broken_file_under_an_answer_s_name_is_reported_and_replaced() {
    let pairs = [
        ("x.in", "x.ans"),
        ("x.in", "X.OUT"),
        ("01", "01.a"),
        ("input1.txt", "output1.txt"),
        ("input/input1.txt", "output/output1.txt"),
        ("in/x.txt", "out/x.txt"),
        ("mine.txt", "mine.out"),
        ("in/1.in", "out/1.out"),
        ("X.INP", "X.OUT"),
        ("I.1", "O.1"),
        ("x_input1.txt", "x_output1.txt"),
        ("x.in1", "x.out1"),
        ("001.dat", "001.ans"),
    ];
    for (input, answer) in pairs {
        let place = scratch(&[(input, SAMPLE), (answer, "Case #1: 0")]);
        place.run(&format!("check {input}")).fails_with("expected an answer");
        place.run("check .").fails_with("expected an answer");
        assert!(
            place.run(&format!("solve --write --force {input}")).exits(0).contains("1 replaced")
        );
        assert_eq!((place.files().len(), &*place.read(answer)), (2, ANSWERS));
    }
}

#[test]
fn a_binary_is_no_answer_file_and_is_never_replaced() {
    let place = scratch(&[("b.in", SAMPLE), ("b.out", BINARY), ("b.sol", BINARY)]);
    assert!(place.run("check .").exits(1).contains("1 missing"));
    place.run("solve --write --force --answer-ext out b.in").fails_with("is not text");
    place.run("solve --out-dir .new .").exits(0);
    assert_eq!(place.read(".new/b.ans"), ANSWERS);
    place.run("solve --write --force --strict .").exits(0);
    assert_eq!(["b.out", "b.sol", "b.ans"].map(|name| place.read(name)), [BINARY, BINARY, ANSWERS]);
}

#[test]
fn the_writer_mends_whatever_an_answer_validator_refuses() {
    let edits =
        [("\n", "\r\n"), ("13\n", "13"), ("13", "13\n"), ("6", " 6"), ("2\n", "2 "), ("6", "06")];
    for (from, to) in edits {
        let place = scratch(&[("1.in", SAMPLE), ("1.ans", &ANSWERS.replace(from, to))]);
        assert!(place.run("check --icpc .").exits(43).contains("0 ok, 1 wrong"));
        assert_eq!(place.run("check --icpc --json .").json()[0]["status"], "wrong");
        assert!(place.run("solve --write --force .").stdout.contains("1 unchanged"));
        assert!(place.run("solve --write --strict --force .").exits(0).contains("1 replaced"));
        assert!(place.run("check --icpc .").exits(42).contains("1 ok"));
    }
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", ANSWERS), ("more.zip", "")]);
    assert!(place.run("check --icpc .").has_notice(42, "archive").contains("1 ok"));
}

#[test]
fn a_chosen_extension_goes_before_the_folder_s_own() {
    let place = scratch(&[("d/1.in", SAMPLE), ("d/1.out", ANSWERS), ("d/2.in", SAMPLE)]);
    place.run("solve --out-dir o d").exits(0);
    assert!(place.run("solve --out-dir o --answer-ext ans d").exits(0).contains("2 unchanged"));
    place.run("solve --write --answer-ext .ans d").exits(0);
    assert_eq!(place.files(), ["d/1.in", "d/1.out", "d/2.ans", "d/2.in", "o/1.out", "o/2.out"]);
    for extension in ["in", "a/b", "''"] {
        place.run(&format!("solve --write --answer-ext {extension} d")).fails_with("such as out");
    }
}

#[test]
fn a_suite_follows_its_folder_too() {
    let place = scratch(&[("d/1.in", SAMPLE), ("d/1.out", ANSWERS)]);
    for options in ["d", "new", "chosen --answer-ext out"] {
        place.run(&format!("gen --seed 1 --suite {options}")).exits(0);
    }
    for path in ["d/07-maximum.out", "chosen/07-maximum.out"] {
        assert_eq!(place.read(path), place.read("new/07-maximum.ans"));
    }
    assert_eq!(place.files().len(), 2 + 3 * 32);
}
