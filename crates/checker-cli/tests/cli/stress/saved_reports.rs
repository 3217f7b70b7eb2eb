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
    assert!(ran.exits(1).contains("saved 3 reports and results.csv in out"), "{ran}");
    let names = [
        "d_ana_main.cpp-2.report.txt",
        "d_ana_main.cpp.in",
        "d_ana_main.cpp.report.txt",
        "d_bo_main.cpp.in",
        "d_bo_main.cpp.report.txt",
        "results.csv",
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
fn a_folder_that_is_in_use_is_refused_and_stays_as_it_is() {
    let place = class();
    stress(&place, &format!("d {OPTIONS} --save out")).exits(1);
    let report = "out/d_bo_main.cpp.report.txt";
    let marked = place.read(report) + "7 of 10 points";
    place.write(report, &marked);
    let before = place.files();
    for text in [REFUSED, RIGHT] {
        place.write("d/bo/main.cpp", text);
        let ran = stress(&place, &format!("d {OPTIONS} --save out"));
        ran.fails_with("out: error: this folder is not empty; choose a new one");
        assert_eq!((&*ran.stdout, &place.files(), &place.read(report)), ("", &before, &marked));
    }
}

#[test]
fn a_run_that_ends_early_leaves_only_the_folder_that_was_there_before() {
    let place = class();
    place.write("d/cy/main.cpp", format!("#build echo 1 0 >> \"$HERE/tests/2.in\"\n{RIGHT}"));
    std::fs::create_dir(place.root.join("own")).unwrap();
    for folder in ["own", "own/new/out"] {
        place.write("tests/2.in", SAMPLE);
        stress(&place, &format!("d/cy {OPTIONS} --save {folder}")).fails_with("has changed");
        assert_eq!(place.root.join("own").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_place_that_cannot_take_the_reports_is_refused_at_once() {
    for (path, words) in [("-", "a folder"), ("tests/1.in", "a folder"), ("tests/out", "outside")] {
        let ran = stress(&class(), &format!("d {OPTIONS} --save {path}"));
        ran.fails_with(words);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_name_that_is_too_long_keeps_its_start_and_stays_unique() {
    let place = class();
    let section = "第一班".repeat(20);
    let student = "Александра".repeat(10);
    for number in 1..=3 {
        place.write(format!("{section}/{student}{number}/main.cpp"), "echo 7");
    }
    let ran = stress(&place, &format!("{section} {OPTIONS} --save out"));
    assert!(ran.exits(1).contains("saved 3 reports"), "{ran}");
    let mut names = saved(&place);
    names.retain(|name| name != "results.csv");
    assert_eq!(names.len(), 6);
    assert!(names.iter().all(|name| name.starts_with(&format!("{section}_Александра"))));
}
