//! The table of a class shows what it has passed over.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::hand_ins::class;
use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

pub const OPTIONS: &str = "--data 1.in --timeout 60 --no-sanitizers";

/// Each line, with the paths that are listed with it. All paths are given from the class's folder.
pub fn table(ran: &Ran) -> BTreeMap<String, Vec<String>> {
    let path = |value: &serde_json::Value| value.as_str().unwrap()["d/".len()..].to_owned();
    let line = |object: &serde_json::Value| {
        let listed = object["also_here"].as_array().unwrap_or_else(|| panic!("{ran}"));
        (path(&object["solution"]), listed.iter().map(path).collect())
    };
    ran.json().iter().map(line).collect()
}

#[track_caller]
fn assert_table(files: &[&str], code: i32, mut expected: serde_json::Value) {
    // With only one entry, `d/*` would be one word, and that folder would be opened.
    let place = class(&[files, &["zoe.cpp"]].concat());
    expected["zoe.cpp"] = json!([]);
    for words in ["d", "d/*"] {
        let ran = stress(&place, &format!("{OPTIONS} --json {words}"));
        ran.exits(code);
        assert_eq!(json!(table(&ran)), expected, "{words}");
    }
}

#[test]
fn what_belongs_to_a_line_is_listed_with_it_and_is_never_cut() {
    let essays = Vec::from_iter((1..=60).map(|number| format!("essay {number}.pdf")));
    let place = class(&["A/ana/a.cpp", "A/bo/a.cpp", "late/cy.cpp", "late/di.pdf"]);
    essays.iter().for_each(|essay| place.write(format!("d/A/ana/{essay}"), "text"));
    let ran = stress(&place, &format!("{OPTIONS} d"));
    let lines = Vec::from_iter(ran.exits(0).lines());
    assert_eq!(lines[2], format!("    also here, not judged: {}", essays.join(", ")));
    assert!(lines[4].starts_with("d/late/cy.cpp "), "{ran}");
    assert_eq!(lines[5], "    also here, not judged: di.pdf");
}

#[test]
fn a_name_that_is_not_beside_the_source_has_its_whole_path_and_stays_text() {
    let place = class(&["s/ana/a.cpp", "s/ana/\x1b[2J", "s/bo/essay.pdf"]);
    let ran = stress(&place, &format!("{OPTIONS} d"));
    assert!(ran.exits(0).contains("not judged: \\u{1b}[2J, d/s/bo\n"), "{ran}");
}

#[test]
fn a_folder_without_a_source_or_an_archive_stands_for_all_that_it_holds() {
    let files = ["ana/src/a.cpp", "ana/src/b.sh", "ana/docs/1.pdf", "ana/docs/2.pdf", "ana/old/"];
    let unnamed = ["ana/README.md", "ana/src/a.h", "ana/src/a.exe*", "ana/.idea/a.xml"];
    let expected = json!({ "ana/src/a.cpp": ["ana/docs", "ana/old", "ana/src/b.sh"] });
    assert_table(&[&files[..], &unnamed].concat(), 0, expected);
}

#[test]
fn an_archive_or_a_source_in_another_language_in_a_section_gets_its_own_line() {
    let files = ["1/ana/a.cpp", "1/bo/hw.zip", "1/cy/main.go", "2/di/a.cpp", "2/ed/a.cpp"];
    assert_table(&files, 2, json!(BTreeMap::from(files.map(|file| (file, [""; 0])))));
}

#[test]
fn each_archive_below_a_wrapper_gets_a_line() {
    let files = ["HW/ana/hw.zip", "HW/bo/hw.zip", "HW/bo/essay.pdf", "HW/cy/hw.zip", "HW/di/a.pdf"];
    let expected = json!({
        "HW/ana/hw.zip": ["HW/di"],
        "HW/bo/hw.zip": ["HW/bo/essay.pdf"],
        "HW/cy/hw.zip": [],
    });
    assert_table(&files, 2, expected);
}

#[test]
fn the_line_of_an_archive_makes_no_error_of_the_rest_of_the_folder() {
    let files = ["ana/a.cpp", "ana/essay.pdf", "ana/old/1.zip", "ana/old/notes.pdf", "bo/a.js"];
    let expected = json!({
        "ana/a.cpp": ["ana/essay.pdf"],
        "ana/old/1.zip": ["ana/old/notes.pdf"],
        "bo/a.js": ["bo/essay.pdf"],
    });
    assert_table(&[&files[..], &["bo/essay.pdf"]].concat(), 2, expected);
}

#[test]
fn a_source_that_is_named_twice_keeps_its_list() {
    let place = class(&["ana/a.cpp", "ana/essay.pdf"]);
    let ran = stress(&place, &format!("{OPTIONS} --json d/ana/a.cpp d/ana"));
    assert_eq!(json!(table(&ran)), json!({ "ana/a.cpp": ["ana/essay.pdf"] }));
}

#[test]
fn exclude_never_skips_a_test_of_several_solutions() {
    let place = with_stand_in(&[("d/a.cpp", "echo 0"), ("d/a.txt", "text"), ("t/2.txt", SAMPLE)]);
    let options = "--data t --exclude '*.txt' --timeout 60 --budget 0.1";
    assert!(stress(&place, &format!("d {options}")).exits(1).contains(" 0/1 "));
    place.write("t/1.in", ONE_CHECKER);
    for words in ["d", "d/*"] {
        let ran = stress(&place, &format!("{words} {options}"));
        assert!(ran.exits(1).contains(" 1/2 "), "{ran}");
        let offer = ran.stdout.split_once("in full with: checker stress ").unwrap().1;
        let repeated = place.shell(&stress_command(offer));
        assert!(repeated.exits(1).contains("failed: t/2.txt"), "{repeated}");
    }
    let alone = stress(&place, &format!("d/a.cpp {options}"));
    assert!(alone.exits(0).contains("right on 1 input\n"), "{alone}");
}

#[test]
fn an_excluded_source_never_makes_one_solution_of_several() {
    let files = [("no.cpp", "echo 0"), ("d/a.cpp", RIGHT), ("t/1.in", ONE_CHECKER)];
    let place = with_stand_in(&[&files[..], &[("t/2.txt", SAMPLE)]].concat());
    let options = "--data t --exclude '*.txt' --exclude a.cpp --timeout 60 --budget 0.1";
    for words in ["-- no.cpp d/a.cpp", "no.cpp -- d/a.cpp", "no.cpp d/a.cpp", "-- no.cpp d"] {
        let ran = stress(&place, &format!("{options} {words}"));
        assert!(ran.code != Some(0) && ran.stdout.contains(" 1/2 "), "{words}: {ran}");
    }
}

#[test]
fn the_result_of_one_solution_counts_what_exclude_has_skipped() {
    let tests = [("t/1.in", ONE_CHECKER), ("t/2.txt", SAMPLE), ("t/.3.txt", SAMPLE)];
    let place = with_stand_in(&[&tests[..], &[("d/no.cpp", "echo 0")]].concat());
    let run = |options: &str| stress(&place, &format!("--timeout 60 --budget 0.1 {options} d/*"));
    let note = "--exclude skipped 1 file or folder.";
    assert!(run("--data t --exclude '*.txt'").exits(0).contains(note));
    assert!(run("--data t --exclude 1.in").exits(1).contains(note));
    assert_eq!(
        run("--data t --exclude '*.txt' --json --no-sanitizers").json()[0]["notes"],
        json!([note])
    );
    assert!(run("--data t --data t/2.txt --exclude '*.txt'").exits(1).contains("skipped 0 files"));
    assert!(!run("--data t/1.in").exits(0).contains("--exclude"));
}

#[test]
fn a_student_s_environment_is_named_whatever_it_holds() {
    for mark in ["late/bo/conda-meta/", "late/bo/pyvenv.cfg"] {
        let files = [mark, "late/bo/essay.pdf", "late/ana/a.cpp"];
        assert_table(&files, 0, json!({ "late/ana/a.cpp": ["late/bo"] }));
    }
}

#[test]
fn what_exclude_has_skipped_is_counted() {
    let place = class(&["ana/a.cpp", "ana/essay.pdf", "bo.pdf", "~$bo.pdf"]);
    let advice = "--exclude '*.pdf' (a student with only such files then has no line)";
    stress(&place, &format!("{OPTIONS} d")).fails_with(advice);
    for words in ["d", "d/*"] {
        let run = |options: &str| stress(&place, &format!("{OPTIONS} {words} {options}"));
        let ran = run("--exclude '*.pdf'");
        let total = "1 solution: 1 passed, 0 failed; --exclude skipped 2 files or folders\n";
        assert!(ran.exits(0).ends_with(total), "{ran}");
        run("--exclude '*.pdf' --json").has_notice(0, "--exclude skipped 2 files or folders");
        run("--exclude '*'").fails_with("to judge; --exclude skipped 2 files or folders");
    }
}

#[test]
fn a_source_that_stands_alone_has_no_list() {
    let place = with_stand_in(&[("a.cpp", RIGHT), ("a.pdf", "text"), ("1.in", SAMPLE)]);
    let ran = stress(&place, &format!("{OPTIONS} --json a.cpp"));
    assert_eq!(ran.json()[0].get("also_here"), Some(&json!(null)));
}

/// Students in sections, with or without a wrapper around all, and with files of all sorts.
fn random_class(random: &mut fastrand::Rng) -> BTreeSet<String> {
    let wrapper = random.choice(["", "", "HW/", "dl/HW/"]).unwrap();
    let endings = [".cpp", ".cpp", ".cpp.txt", ".zip", ".zip", ".pdf", ".js", ".in", ".h", "~"];
    let mut files = BTreeSet::from(["zoe.cpp".to_owned(), format!("{wrapper}list.pdf")]);
    for _ in 0..random.usize(2..14) {
        let section = random.choice(["", "1/", "2/", "late/"]).unwrap();
        let student = random.choice(["ana", "bo", "cy", "di"]).unwrap();
        let below = random.choice(["", "/hw", "/hw", "/hw/a", "/old/hw"]).unwrap();
        let ending = random.choice(endings).unwrap();
        files.insert(format!("{wrapper}{section}{student}{below}{ending}"));
    }
    files
}

#[test]
fn every_file_of_a_random_class_is_named() {
    let mut random = fastrand::Rng::with_seed(51);
    for _ in 0..60 {
        let files = random_class(&mut random);
        let place = class(&Vec::from_iter(files.iter().map(String::as_str)));
        let ran = stress(&place, &format!("{OPTIONS} --json d"));
        let lines = table(&ran);
        assert_eq!(table(&stress(&place, &format!("{OPTIONS} --json d/*"))), lines, "{files:?}");

        let named = BTreeSet::from_iter(lines.keys().chain(lines.values().flatten()));
        let is_below = |file: &str, folder: &str| file.starts_with(&format!("{folder}/"));
        let may_be_solution =
            |file: &str| [".cpp", ".zip", ".js"].iter().any(|it| file.contains(it));
        let stands_for = |folder: &str, file: &str| {
            is_below(file, folder)
                && !files.iter().any(|other| is_below(other, folder) && may_be_solution(other))
        };
        for file in files.iter().filter(|file| !file.ends_with(".h") && !file.ends_with('~')) {
            let is_in_table = named.contains(file) || named.iter().any(|it| stands_for(it, file));
            assert!(is_in_table, "{file} of {files:?}");
            // These zips are damaged, so each needs a line.
            assert!(!may_be_solution(file) || lines.contains_key(file), "{file} of {files:?}");
        }
    }
}
