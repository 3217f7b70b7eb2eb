//! What differs on Windows.

use std::fs::{self, File};
use std::os::windows::process::CommandExt;
use std::thread;
use std::time::Duration;

use crate::examples::FLAWED;
use crate::harness::*;

fn with_solution() -> Place {
    let place = scratch(&[("g.in", SAMPLE)]);
    fs::copy(&*FLAWED, place.root.join("mine.exe")).unwrap();
    place
}

fn in_cmd(place: &Place, line: &str) -> Ran {
    let line = line.replacen("checker", &format!("\"{}\"", *CHECKER), 1);
    Ran::of(place.command("cmd").raw_arg(format!("/s /c \"{line}\"")))
}

#[test]
fn a_file_in_use_is_known_under_any_name() {
    let place = with_solution();
    place.run("stress --save mine.exe -- ./mine single-jumps").fails_with("not overwritten");
    place.run("explain g.in --svg G.IN").fails_with("in use");
    in_cmd(&place, "checker explain --svg g.in < g.in").fails_with("in use");
    assert_eq!(place.read("g.in"), SAMPLE);
    assert_eq!(fs::read(place.root.join("mine.exe")).unwrap(), fs::read(&*FLAWED).unwrap());
}

#[test]
fn a_time_out_kills_the_solution_s_children() {
    let place = with_solution();
    let ran = place.run("stress --data g.in --timeout 1 --budget 1 -- cmd /c mine.exe hang-always");
    assert!(ran.exits(1).contains("time-out"), "{ran}");
    // A program that is still running cannot be written to.
    File::options().write(true).open(place.root.join("mine.exe")).unwrap();
}

#[test]
fn the_solution_ends_when_checker_is_killed() {
    let place = with_solution();
    let arguments = "stress --data g.in --timeout 600 -- ./mine.exe hang-always".split(' ');
    let mut checker = place.command(&CHECKER).args(arguments).spawn().unwrap();
    let is_running = || File::options().write(true).open(place.root.join("mine.exe")).is_err();
    wait_for(&mut checker, is_running);
    // The solution joins its job just after it has started.
    thread::sleep(Duration::from_secs(2));
    checker.kill().and_then(|()| checker.wait()).unwrap();
    assert!((0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        !is_running()
    }));
}

#[test]
fn stars_and_question_marks_are_wild_whether_quoted_or_not() {
    let place = scratch(&[("a1.in", "1 0"), ("a[1].in", SAMPLE)]);
    for folder in ["suite", "my tests", "[EC2022]H"] {
        ["1.in", "2.in"].iter().for_each(|name| place.write(format!("{folder}/{name}"), SAMPLE));
    }
    for pattern in [r"suite\*.in", r#""my tests\*.in""#, r"[EC2022]H\*.in", r"suite\?.IN"] {
        let ran = in_cmd(&place, &format!("checker validate {pattern}"));
        assert!(ran.exits(0).contains("2 inputs: 2 valid"), "{pattern}");
    }
    assert_eq!(in_cmd(&place, "checker solve a[1].in").exits(0), ANSWERS);
    assert!(in_cmd(&place, "checker validate . --exclude a*.in").exits(0).contains("6 valid"));
}

#[test]
#[ignore = "needs C++"]
fn cpp_sources_are_built_and_judged_with_a_large_stack() {
    let deep = "int deep(int n) { volatile char pad[200]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }\nextern \"C\" unsigned GetErrorMode();\nint main() { deep(100000); if (!(GetErrorMode() & 2)) return 9;";
    let source = package("tests/solutions").read("doubled.cpp");
    let place = scratch(&[
        ("my class/正确.cpp", &source.replace("int main() {", deep)),
        ("my class/wrong.cpp", &source.replace("d < 6", "d < 5")),
    ]);
    let ran = in_cmd(
        &place,
        r#"checker stress "my class\*.cpp" --runs 3 --seed 1 --timeout 60 --budget 600 --json"#,
    );
    ran.exits(1);
    assert_eq!(ran.json()[1]["verdict"], "passed");
    assert_eq!(ran.json()[0]["causes"][0]["kind"], "direction-missed");
}

#[test]
fn nul_takes_a_picture() {
    let place = scratch(&[("g.in", SAMPLE)]);
    place.run("explain g.in --svg NUL").exits(0);
    assert_eq!(place.files(), ["g.in"]);
}

#[test]
fn a_bare_name_gets_a_hint_about_its_exe() {
    with_solution().run("stress mine").fails_with("checker stress -- ./mine.exe");
}

#[test]
fn the_command_to_repeat_with_runs_in_cmd() {
    let place = with_solution();
    fs::rename(place.root.join("mine.exe"), place.root.join("my (1) & only.exe")).unwrap();
    let first = place.run("stress --data g.in --timeout 60 -- './my (1) & only.exe' single-jumps");
    let repeat =
        first.exits(1).lines().find_map(|line| line.strip_prefix("repeat with: ")).unwrap();
    assert!(repeat.ends_with(r#"-- "./my (1) & only.exe" single-jumps"#), "{repeat}");
    assert_eq!(in_cmd(&place, repeat).exits(1), first.stdout);
}
