//! Each student gets one line, even with nothing that can be judged.

use super::stand_in::{RIGHT, stress, with_stand_in};
use crate::harness::*;

/// A name that ends in `/` is an empty folder.
fn class(files: &[&str]) -> Place {
    let place = with_stand_in(&[("1.in", SAMPLE)]);
    for file in files {
        let path = format!("d/{file}");
        match file.rsplit('.').next().unwrap() {
            _ if file.ends_with('/') => std::fs::create_dir_all(place.root.join(path)).unwrap(),
            "in" => place.write(path, SAMPLE),
            "ans" => place.write(path, ANSWERS),
            _ => place.write(path, RIGHT),
        }
    }
    place
}

/// The lines in JSON. Those that are not source files must have the verdict `error`.
#[track_caller]
fn lines(place: &Place, words: &str) -> Vec<String> {
    let ran = stress(place, &format!("--data 1.in --timeout 60 --no-sanitizers --json {words}"));
    let mut names = Vec::new();
    for object in ran.json() {
        let name = object["solution"].as_str().unwrap().strip_prefix("d/").unwrap().to_owned();
        assert_eq!(object["verdict"], if name.ends_with(".cpp") { "passed" } else { "error" });
        names.push(name);
    }
    let has_passed = names.iter().all(|name| name.ends_with(".cpp"));
    assert_eq!(ran.code, Some(if has_passed { 0 } else { 2 }), "{ran}");
    names
}

/// The `hand_ins` get a line each, and the `rest` of the files get none.
#[track_caller]
fn assert_lines(hand_ins: &[&str], rest: &[&str]) {
    let expected = Vec::from_iter(hand_ins.iter().map(|name| name.trim_end_matches('/')));
    assert_eq!(lines(&class(&[hand_ins, rest].concat()), "d"), expected);
}

#[test]
fn everyone_gets_a_line_that_says_what_to_do() {
    let place = class(&["ana/main.cpp", "hal/hw.zip", "jon/main.cpp.txt", "kim.js", "zed/"]);
    for words in ["d", "d/*"] {
        let expected = ["ana/main.cpp", "hal/hw.zip", "jon/main.cpp.txt", "kim.js", "zed"];
        assert_eq!(lines(&place, words), expected);
    }
    let ran = stress(&place, "--data 1.in --timeout 60 d");
    for words in ["unpack it", "rename it", "as a command", "no files", "0 failed, 4 not judged"] {
        assert!(ran.exits(2).contains(words), "{ran}");
    }
    stress(&place, "d/hal/hw.zip").fails_with("hw.zip: error: this is an archive; unpack it");
    stress(&place, "d/jon/main.cpp.txt").fails_with("rename it");
    assert_eq!(lines(&place, "d --exclude '[h-z]??' --exclude '*.js'"), ["ana/main.cpp"]);
}

#[test]
fn a_folder_for_each_student() {
    assert_lines(
        &["ana/main.cpp", "bo/src/a.cpp", "cy/hw/a.cpp", "di/hw.zip", "ed/README.md", "fay/1.ans"],
        &[
            "README.md",
            "tests/1.in",
            "tests/1.ans",
            "ana/essay.pdf",
            "ana/util.h",
            "ana/a.out",
            "ana/old/",
            "bo/docs/essay.pdf",
            "cy/code.zip",
            "di/essay.pdf",
        ],
    );
    assert_lines(&["ana/main.cpp", "bo.pdf"], &[]);
    assert_lines(&["ana/hw.zip", "bo/hw.zip"], &[]);
}

#[test]
fn one_folder_for_all_students() {
    assert_lines(
        &["ana.cpp", "bo.cpp", "cy.docx", "di", "ed.zip"],
        &["ana", "ana.zip", "bo-report.pdf", "report.pdf", "util.h", "a.out", "1.in"],
    );
    assert_lines(&["ana.cpp", "kim.js"], &[]);
    assert_lines(&["main.cpp"], &["essay.pdf"]);
    assert_lines(
        &[
            "H_ana_attempt_1_a.cpp",
            "H_bo_attempt_2_hw.zip",
            "H_cy_attempt_3_a.cpp",
            "H_di_attempt_4.txt",
        ],
        &["H_ana_attempt_1.txt", "H_bo_attempt_2.txt", "H_cy_attempt_3_b.pdf"],
    );
}

#[test]
fn groups_of_students() {
    let folders = ["1/ana/a.cpp", "1/bo/essay.pdf", "1/zed/"];
    assert_lines(&[&folders[..], &["2/cy.cpp", "2/di.cpp", "2/kim.js"]].concat(), &[]);
}

#[test]
fn a_file_without_a_line_gets_a_notice() {
    let place = class(&["ana/a.cpp", "ana/b.kt", "ana/1.in", "ana/.#a.cpp"]);
    (0..9).for_each(|number| place.write(format!("d/README{number}.md"), "text"));
    let ran = stress(&place, "--data 1.in --timeout 60 d");
    let count = |words: &str| ran.notices(0).iter().filter(|line| line.contains(words)).count();
    assert_eq!(["notice", "b.kt", "README", "4 more documents"].map(count), [7, 1, 5, 1], "{ran}");
}

#[test]
fn a_link_that_leads_nowhere_gets_a_line() {
    let place = class(&["a.cpp"]);
    for (link, target) in [("d/b.cpp", "nowhere"), ("d/gone", "nowhere"), ("d/loop", ".")] {
        place.link(link, target);
    }
    let ran = stress(&place, "--data 1.in --timeout 60 d");
    ran.fails_with("d/b.cpp: error: cannot follow this symbolic link");
    assert!(ran.stdout.contains("3 solutions: 1 passed, 0 failed, 2 not judged"), "{ran}");
}
