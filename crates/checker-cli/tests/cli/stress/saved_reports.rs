//! `--save` for several solutions.

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

const OPTIONS: &str = "--data tests --timeout 60 --budget 0.5";
const REFUSED: &str = "#build echo $SOURCE:1:1: error: oops >&2; exit 1";

fn class() -> Place {
    with_stand_in(&[
        ("d/ana/main.cpp", "read t; printf '\\033[2J' >&2; exit 3"),
        ("d/ana_main.cpp", REFUSED),
        ("d/bo/main.cpp", "read t; seq $t | sed s/.*/0/"),
        ("d/cy/main.cpp", RIGHT),
        ("tests/1.in", ONE_CHECKER),
        ("tests/2.in", SAMPLE),
    ])
}

fn saved(place: &Place) -> Vec<String> {
    let files = place.files();
    Vec::from_iter(files.iter().filter_map(|file| Some(file.split_once("out/")?.1.to_owned())))
}

#[test]
fn each_failing_solution_gets_its_report_and_its_input() {
    let place = class();
    let command = stress_command(&format!("d {OPTIONS} --save out"));
    let ran = place.shell(&format!("CLICOLOR_FORCE=1 {command}"));
    assert!(ran.exits(1).contains("saved 3 reports in out"), "{ran}");
    let names = [
        "d_ana_main.cpp-2.report.txt",
        "d_ana_main.cpp.in",
        "d_ana_main.cpp.report.txt",
        "d_bo_main.cpp.in",
        "d_bo_main.cpp.report.txt",
    ];
    assert_eq!(saved(&place), names);
    let texts = names.map(|name| place.read(format!("out/{name}")));
    assert!(texts[0].contains("d/ana_main.cpp:1:1: error: oops"), "{}", texts[0]);
    assert!(texts[2].contains("failed: tests/1.in and tests/2.in\n"), "{}", texts[2]);
    for words in ["report on d/bo/main.cpp", "failed: tests/2.in\n", &texts[3], "wrong answer: "] {
        assert!(texts[4].contains(words), "{}", texts[4]);
    }
    assert!(!texts.concat().contains('\x1b'));
    stress(&place, "d/bo/main.cpp --data out/d_bo_main.cpp.in --timeout 60 --budget 0.1").exits(1);
}

#[test]
fn another_run_replaces_its_own_files_and_no_others() {
    let place = class();
    // The reports lie among the students, but are nobody's hand-in.
    let run = || stress(&place, &format!("d {OPTIONS} --save d/out"));
    run().exits(1);
    place.write("d/ana/main.cpp", RIGHT);
    place.write("d/bo/main.cpp", REFUSED);
    assert!(run().exits(1).contains("4 solutions: 2 passed, 2 failed"));
    assert_eq!(saved(&place), ["d_ana_main.cpp-2.report.txt", "d_bo_main.cpp.report.txt"]);
    assert!(place.read("d/out/d_bo_main.cpp.report.txt").contains("oops"));

    let own = ["d/out/d_bo_main.cpp.report.txt", "d/out/d_cy_main.cpp.report.txt"];
    own.iter().for_each(|path| place.write(path, "my notes"));
    let ran = run();
    ran.fails_with("d_bo_main.cpp.report.txt: error: this file is not a report by checker");
    assert!(ran.stdout.contains("4 solutions: "), "{ran}");
    assert_eq!(own.map(|path| place.read(path)), ["my notes"; 2]);
}

#[test]
fn a_place_that_cannot_take_the_reports_is_refused_at_once() {
    for (path, words) in [("-", "a folder"), ("tests/1.in", "a folder"), ("tests/out", "outside")] {
        let ran = stress(&class(), &format!("d {OPTIONS} --save {path}"));
        ran.fails_with(words);
        assert_eq!(ran.stdout, "");
    }
}
