//! Every judge's way of naming an answer.

use crate::harness::*;

/// Each input with its answer, and whether a new answer file gets that name too.
pub const LAYOUTS: [(&str, &str, bool); 21] = [
    ("x.in", "x.ans", true),
    ("x.in", "x.out", false),
    ("01", "01.a", true),
    ("input/input0.txt", "output/output0.txt", true),
    ("x.in1", "x.out1", true),
    ("2.in.txt", "2.out.txt", true),
    ("2.txt", "2.out", false),
    ("x_input1.txt", "x_output1.txt", true),
    ("input1.in", "output1.out", false),
    ("in/x.in", "out/x.out", false),
    ("in/x", "out/x", true),
    ("in/01", "out/01", false),
    ("in/small/1.in", "out/small/1.out", false),
    ("x.in.1a", "x.out.1a", true),
    ("001.dat", "001.ans", true),
    ("Test01/X.INP", "Test01/X.OUT", true),
    ("x.in", "x.sol", false),
    ("I.1", "O.1", true),
    ("input.001", "output.001", true),
    ("test_inputs/1.txt", "test_answers/1.txt", false),
    ("case7", "case7.out", false),
];

#[test]
fn every_layout_pairs_in_any_letter_case_whether_found_or_named() {
    for case in [str::to_owned, str::to_uppercase, str::to_lowercase] {
        for (input, answer) in LAYOUTS.map(|(input, answer, _)| (case(input), case(answer))) {
            let place = scratch(&[(&input, SAMPLE), (&answer, WRONG)]);
            for path in [".", &input] {
                let ran = place.run(&format!("check --json {path}"));
                ran.exits(1);
                assert_eq!(ran.pairs(), [(input.clone(), answer.clone())]);
            }
            place.run(&format!("solve --write {input}")).exits(1);
            place.run("solve --write --force .").exits(0);
            assert_eq!((place.files().len(), &*place.read(&answer)), (2, ANSWERS), "{input}");
        }
    }
}

#[test]
fn a_new_answer_file_follows_the_layout() {
    for (input, answer, _) in LAYOUTS.into_iter().filter(|&(.., is_usual)| is_usual) {
        let place = scratch(&[(input, SAMPLE)]);
        place.run("solve --write .").exits(0);
        assert_eq!(place.read(answer), ANSWERS);
        assert!(place.run("check --strict .").exits(0).starts_with("1 input: 1 ok"), "{input}");
    }
    let place = scratch(&[
        ("in/a.in", SAMPLE),
        ("in/b.in", SAMPLE),
        ("out/a.out", ANSWERS),
        ("in.txt", SAMPLE),
    ]);
    place.run("solve --write in in.txt").exits(0);
    assert_eq!([place.read("out/b.out"), place.read("in.ans")], [ANSWERS; 2]);
}

#[test]
fn a_weak_name_needs_an_answer_or_the_text_of_an_input() {
    let place = scratch(&[
        ("1.txt", SAMPLE),
        ("b.txt", "damaged"),
        ("b.out", ANSWERS),
        ("about3.txt", "notes"),
        ("about4.txt", "notes"),
        ("about4.out", "more notes"),
        ("5.in", SAMPLE),
        ("5.txt", "about test 5"),
        ("5.out", ANSWERS),
    ]);
    let ran = place.run("check .");
    ran.fails_with("b.txt:1:1: error:");
    assert!(ran.stdout.ends_with("3 inputs: 1 ok, 0 wrong, 1 missing, 1 error\n"), "{ran}");
}

#[test]
fn an_input_is_not_lost_for_being_named_like_a_second_answer_file() {
    let tests = [("in/in/x.txt", "in/out/x.txt"), ("out/in/x.txt", "out/out/x.txt")];
    let place =
        scratch(&tests.map(|(input, answer)| [(input, SAMPLE), (answer, ANSWERS)]).concat());
    assert!(place.run("check .").stdout.starts_with("2 inputs: 2 ok"));
}

#[test]
fn tests_called_a_to_z_keep_their_own_answers() {
    let place = scratch(&[]);
    for letter in 'a'..='z' {
        place.write(format!("{letter}.in"), SAMPLE);
        place.write(format!("in/{letter}1.txt"), SAMPLE);
        if letter != 'i' {
            place.write(format!("{letter}.out"), ANSWERS);
            place.write(format!("out/{letter}1.txt"), ANSWERS);
        }
    }
    assert!(place.run("check .").exits(1).ends_with("50 ok, 0 wrong, 2 missing, 0 errors\n"));
}

#[test]
fn a_file_named_twice_counts_once() {
    let place = scratch(&[("d/e/1.in", SAMPLE), ("d/e/1.ans", ANSWERS)]);
    for paths in ["d/e/1.in ./d/e/1.in d/../d/e/1.in", "d ./d d/e ./d/e/1.in", "d/e d"] {
        assert!(place.run(&format!("check {paths}")).exits(0).starts_with("1 input:"), "{paths}");
        assert!(place.run(&format!("validate {paths}")).exits(0).starts_with("1 input:"));
    }
}

#[cfg(unix)]
#[test]
fn directories_that_link_to_each_other_are_visited_once() {
    let place = scratch(&[]);
    for from in 0..7 {
        place.write(format!("{from}/1.in"), SAMPLE);
        (0..7).for_each(|to| place.link(&format!("{from}/to{to}"), &format!("../{to}")));
    }
    assert!(place.run("validate .").exits(0).starts_with("7 inputs:"));
    assert!(!place.run("solve .").exits(0).contains("to"));
}

#[test]
fn a_lone_letter_in_a_folder_s_name_means_nothing() {
    for folder in ["a", "round-1-a", "o", "i1", "b"] {
        let place = scratch(&[("o1/1.out", WRONG)]);
        for (name, text) in [("1.in", SAMPLE), ("1.ans", ANSWERS), ("timelimit", "2\n")] {
            place.write(format!("{folder}/{name}"), text);
        }
        place.run(&format!("check --strict {folder}")).exits(0);
    }
}

#[test]
fn above_the_named_folder_a_whole_input_word_counts() {
    let place = scratch(&[("in/group1/1.in", SAMPLE), ("out/group1/1.out", WRONG)]);
    for path in ["in/group1", "in/group1/1.in"] {
        assert!(place.run(&format!("check {path}")).exits(1).contains("1 wrong"));
    }
}

#[test]
fn moving_a_tree_under_folders_of_any_other_name_changes_no_result() {
    // Each with a neighbour that could be taken for its folder of answers.
    let parents = [
        ("check-in", "check-out"),
        ("my_inputs", "my_outputs"),
        ("in2", "out2"),
        ("i1", "o1"),
        ("i", "o"),
        ("a", "b"),
        ("out", "in"),
        ("answers", "input"),
    ];
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..30 {
        let mut tree = vec![("timelimit", "2\n")];
        for _ in 0..random.usize(1..=3) {
            let (input, answer, _) = LAYOUTS[random.usize(..LAYOUTS.len())];
            tree.push((input, SAMPLE));
            tree.extend(
                random
                    .choice([ANSWERS, WRONG])
                    .filter(|_| random.bool())
                    .map(|text| (answer, text)),
            );
        }
        let results = |above: &str, decoy: &str| {
            let place = scratch(&[(&format!("{decoy}/p/x.out"), WRONG)]);
            tree.iter().for_each(|(path, text)| place.write(format!("{above}/p/{path}"), text));
            let commands =
                ["check", "solve --out-dir .new", "solve --write --force", "check --json"];
            let said =
                commands.map(|command| place.run(&format!("{command} {above}/p")).to_string());
            let mut files = Vec::from_iter(place.files().iter().map(|file| {
                file.replace(&format!("{above}/p/"), "").replace(&format!("{decoy}/p/"), "decoy/")
            }));
            files.sort();
            (said.concat().replace(&format!("{above}/p"), "p"), files)
        };
        let [(outer, _), (inner, neighbour)] =
            [(); 2].map(|()| parents[random.usize(..parents.len())]);
        let expected = results("first", "second");
        assert_eq!(results(&format!("{outer}/{inner}"), &format!("{outer}/{neighbour}")), expected);
        assert_eq!(results(&format!("{inner}/{outer}"), &format!("{neighbour}/{outer}")), expected);
    }
}

#[test]
fn a_damaged_answer_file_is_not_passed_over_for_a_right_one() {
    let without_mark = utf16(WRONG, u16::to_le_bytes).split_off(2);
    for damaged in [b"0\n1\n2\n6\n14\0\n".to_vec(), without_mark] {
        let place = scratch(&[("1.in", SAMPLE), ("1.out", ANSWERS)]);
        place.write("1.ans", &damaged);
        let ran = place.run("check .");
        assert!(ran.code == Some(2) && ran.stderr.starts_with("./1.ans:"), "{ran}");
        assert!(place.run("solve --write --force .").exits(0).contains("1 replaced"));
        place.write("1.out", &damaged);
        place.run("check .").has_notice(0, "1.out: notice: this file is wrong");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_with_two_folders_of_answers_is_checked_against_both() {
    let place = scratch(&[("a/in/1.in", SAMPLE), ("a/out/1.out", ANSWERS), ("b/out/1.out", WRONG)]);
    place.link("b/in", "../a/in");
    for paths in ["a/in b/in", "b/in a/in", ".", "b a", "a/in/1.in b/in/1.in", "a b/in/1.in"] {
        let ran = place.run(&format!("check {paths}"));
        assert!(ran.exits(1).contains("2 inputs: 1 ok, 1 wrong"), "{paths}: {ran}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_can_give_a_folder_its_answers() {
    let place = scratch(&[("all/1.in", SAMPLE), ("out/1.out", WRONG)]);
    place.link("in", "all");
    assert!(place.run("check .").exits(1).contains("1 input: 0 ok, 1 wrong"));
}

#[test]
fn a_compiled_program_with_a_number_for_its_name_is_no_input() {
    let place =
        scratch(&[("6305", BINARY), ("6305.in", SAMPLE), ("6305.out", ANSWERS), ("7", BINARY)]);
    assert!(place.run("check --strict .").exits(0).starts_with("1 input: 1 ok"));
    place.write("7.a", ANSWERS);
    place.run("check .").fails_with("./7:");
}

#[test]
fn a_new_answer_file_gets_the_word_that_its_folder_agrees_on() {
    let folders = [
        ("1.in 1.out 2.in 2.out", "3.in", "3.out"),
        ("1.in 1.out 2.in 2.ans", "3.in", "3.ans"),
        ("1.in 1.sol", "3.IN", "3.SOL"),
        ("in1.txt ans1.txt", "in2.txt", "ans2.txt"),
        ("1.txt 1.out", "2.txt", "2.out"),
        ("in/1.in out/1.ans", "in/2.in", "out/2.ans"),
        ("in/input1.in out/output1.out", "in/input2.in", "out/output2.out"),
        ("input1.txt output1.txt 01 01.a", "x.in", "x.ans"),
    ];
    for (old, input, answer) in folders {
        for path in [".", input] {
            let place = scratch(&[(input, SAMPLE)]);
            for (file, text) in old.split(' ').zip([SAMPLE, ANSWERS].into_iter().cycle()) {
                place.write(file, text);
            }
            place.run(&format!("solve --write --strict {path}")).exits(0);
            assert_eq!(place.read(answer), ANSWERS);
            place.run("check --strict .").exits(0);
        }
    }
    let place = scratch(&[("a.in", SAMPLE), ("a.out", BINARY), ("b.in", SAMPLE)]);
    place.run("solve --write .").exits(0);
    assert_eq!(place.files(), ["a.ans", "a.in", "a.out", "b.ans", "b.in"]);
}
