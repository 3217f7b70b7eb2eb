//! Many solutions in one command.

use serde_json::{Value, json};

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

fn class() -> Place {
    with_stand_in(&[
        ("class/2.cpp", "#build echo $SOURCE:1:1: error: oops >&2; exit 1"),
        ("class/10.cpp", RIGHT),
        ("class/bo/main.rs", "right single-jumps"),
        ("class/cy.cpp", "echo 'out of memory' >&2; exit 3"),
        ("class/bo/.hidden.cpp", ""),
        ("tests/1.in", "1\n1\n1 1\n"),
        ("tests/2.in", SAMPLE),
        ("tests/3.in", "1\n2\n1 1\n2 1\n"),
    ])
}

const OPTIONS: &str = "--data tests --timeout 60 --budget 600";

#[test]
fn each_solution_gets_a_line() {
    let place = class();
    place.write(
        "class/王小明.cpp",
        "#build echo 'undefined reference to f'; echo 'error: ld returned 1'; exit 1",
    );
    place.write("class/a name that is much too long for its column on a screen.cpp", RIGHT);
    let table = ["", "80"].map(|columns| {
        let command = stress_command(&format!("class {OPTIONS}"));
        place.shell(&format!("COLUMNS={columns} {command}")).exits(1).to_owned()
    });
    let table = table.join("\n");
    // The times and the memory differ from run to run.
    let without_figures = |line: &str| match line.find(" s   ") {
        Some(time) => {
            let rest = line.get(time + " s   1024 MiB  ".len()..).unwrap_or_default();
            format!("{}#.### s   # MiB     {rest}", &line[..time - 5]).trim_end().to_owned() + "\n"
        }
        None => format!("{line}\n"),
    };
    let table = String::from_iter(table.lines().map(without_figures));
    insta::with_settings!({ snapshot_path => "../snapshots" }, { insta::assert_snapshot!(table) });
}

#[test]
fn json_has_an_object_for_each_in_natural_order() {
    let ran = stress(
        &class(),
        &format!("class/cy.cpp class/bo class/10.cpp class/2.cpp {OPTIONS} --json"),
    );
    ran.exits(1);
    let all = ["tests/1.in", "tests/2.in", "tests/3.in"];
    let fields = [
        "solution",
        "verdict",
        "input_name",
        "passed_count",
        "failed_inputs",
        "exit_status",
        "stderr",
    ];
    let rows = ran
        .json()
        .into_iter()
        .map(|object| Value::from_iter(fields.map(|field| object[field].clone())));
    assert_eq!(
        Value::from_iter(rows),
        json!([
            ["class/2.cpp", "compile-error", null, null, null, null, null],
            ["class/10.cpp", "passed", null, 3, [], null, null],
            ["class/bo/main.rs", "wrong-answer", "tests/2.in", 2, ["tests/2.in"], null, null],
            ["class/cy.cpp", "crash", "tests/1.in", 0, all, 3, "out of memory\n"],
        ])
    );
}

#[test]
fn only_a_source_that_stands_alone_has_arguments() {
    let wants = |arguments: &str| format!("[ \"$*\" = '{arguments}' ] && {RIGHT}");
    let place = with_stand_in(&[
        ("a.cpp", &wants("x y")),
        ("b.cpp", &wants("")),
        ("c.cpp", &wants("")),
        ("tests/1.in", SAMPLE),
    ]);
    let run = |words: &str| stress(&place, &format!("--seed 1 --runs 2 --timeout 60 {words}"));
    assert!(run("-- a.cpp x y").exits(0).contains("passed: "));
    run("-- a.cpp x y b.cpp").fails_with("x: error: cannot open");
    run("-- b.cpp c.cpp tests").fails_with("tests: error: there is no source file here");
    run("-- b.cpp tests").has_notice(1, "give tests with --data");
}

#[test]
fn a_missing_compiler_or_an_unreadable_input_is_an_error_and_no_one_s_failure() {
    let place = with_stand_in(&[("a.c", ""), ("b.cpp", RIGHT), ("1.in", "1")]);
    let ran = place
        .shell(&format!("export CC=absent; {}", stress_command("--runs 1 --timeout 60 a.c b.cpp")));
    assert!(ran.exits(2).contains("2 solutions: 1 passed, 0 failed, 1 not judged"), "{ran}");
    assert_eq!(stress(&place, ". --data 1.in").exits(2), "");
}

/// The stand-in compiler may write anywhere, so it can do what another program may do meanwhile.
#[test]
fn everyone_is_judged_on_the_files_as_they_were_at_the_start() {
    let changes = |file: &str| format!("#build echo 1 0 > \"$HERE/{file}\"\n{RIGHT}");
    let place =
        with_stand_in(&[("d/a.cpp", &changes("d/b.cpp")), ("d/b.cpp", RIGHT), ("1.in", SAMPLE)]);
    assert!(stress(&place, "d --data 1.in --timeout 60").exits(0).contains("2 passed"));

    for change in ["echo 1 0 >", "echo damaged >", "rm -f"] {
        place.write("1.in", SAMPLE);
        place.write("d/a.cpp", format!("#build {change} \"$HERE/1.in\"\n{RIGHT}"));
        let ran = stress(&place, "d --data 1.in --timeout 60");
        ran.fails_with("1.in: error: this test has changed");
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn the_sanitizers_see_every_one_of_the_user_s_tests() {
    let report = "echo 'submitted.cpp:1:1: runtime error: signed integer overflow' >&2";
    let source = format!("in=$(cat); [ $SANITIZED ] && [ ${{#in}} -gt 9 ] && {report} && exit 1");
    let place = with_stand_in(&[("d/a.cpp", &format!("{source}; echo \"$in\" | {RIGHT}"))]);
    (1..20).for_each(|number| place.write(format!("tests/{number}.in"), ONE_CHECKER));
    place.write("tests/20.in", SAMPLE);
    let ran = stress(&place, &format!("d {OPTIONS} --json"));
    assert_eq!(ran.json()[0]["failed_inputs"], json!(["tests/20.in"]), "{ran}");
}
