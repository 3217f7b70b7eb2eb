//! The exit codes, JSON fields and error codes of docs/scripting.md. Later releases keep them, so
//! they are spelled out here, where no tool updates them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::examples::FLAWED;
use crate::harness::*;

const ONE_MOVE: &str = "1\n2\n1 1\n2 1\n";

#[track_caller]
fn assert_json(place: &Place, arguments: &str, code: i32, objects: Value) {
    let ran = place.run(&format!("{arguments} --json"));
    assert_eq!((ran.code, Value::from(ran.json())), (Some(code), objects), "{ran}");
}

#[test]
fn solve() {
    let place = scratch(&[("1.in", ONE_MOVE)]);
    assert_json(&place, "solve 1.in", 0, json!([{ "path": "1.in", "answers": [1] }]));
    let assert_status = |options: &str, code, status: &str| {
        let object =
            json!({ "path": "1.in", "answers": [1], "answer_path": "1.ans", "status": status });
        assert_json(&place, &format!("solve 1.in {options}"), code, json!([object]));
    };
    assert_status("--write", 0, "written");
    assert_status("--write", 0, "unchanged");
    place.write("1.ans", "2\n");
    assert_status("--write", 1, "differs");
    assert_status("--write --force", 0, "replaced");
}

#[test]
fn check() {
    let place = scratch(&[("1.in", ONE_MOVE)]);
    let assert_status = |options: &str, code, status: &str, stored: usize, mismatches: &[Value]| {
        let object = json!({
            "path": "1.in", "answer_path": "1.ans", "status": status, "cases": 1,
            "stored_count": stored, "mismatch_count": mismatches.len(), "mismatches": mismatches,
        });
        assert_json(&place, &format!("check 1.in {options}"), code, json!([object]));
    };
    assert_status("", 1, "missing", 0, &[]);
    place.write("1.ans", "1\n");
    assert_status("", 0, "ok", 1, &[]);
    assert_status("--icpc", 42, "ok", 1, &[]);
    place.write("1.ans", "70000\n");
    let mismatches = [json!({ "case": 1, "stored": "70000", "expected": 1 })];
    assert_status("", 1, "wrong", 1, &mismatches);
    assert_status("--icpc", 43, "wrong", 1, &mismatches);
}

#[test]
fn validate() {
    let place = scratch(&[("1.in", ONE_MOVE), ("empty.in", "")]);
    let valid = json!({ "path": "1.in", "valid": true, "violation": null });
    assert_json(&place, "validate 1.in", 0, json!([valid]));
    let ran = place.run("validate --json --coverage empty.in");
    let [invalid, coverage] = &ran.json()[..] else { panic!("{ran}") };
    assert_eq!((ran.code, &invalid["valid"]), (Some(1), &json!(false)));
    assert_eq!(fields_of(&invalid["violation"]), "case code column line message path");
    let bounds = json!(["T = 1", "T = 100", "n = 1", "n = 121", "answer = 0", "answer = 930"]);
    assert_eq!(coverage["coverage"]["bounds_missed"], bounds);
    assert_eq!(coverage["coverage"]["misreadings_missed"].as_array().unwrap().len(), 9);
}

#[test]
fn explain() {
    let checkers = json!([
        { "from": [1, 1], "moves": [{ "to": [3, 1], "path": [[1, 1], [3, 1]] }] },
        { "from": [2, 1], "moves": [] },
    ]);
    let object = json!({ "case": 1, "answer": 1, "checkers": checkers });
    assert_json(&scratch(&[("1.in", ONE_MOVE)]), "explain 1.in", 0, json!([object]));
}

#[test]
fn stress() {
    let place = scratch(&[("1.in", ONE_MOVE)]);
    let judge = |fault: &str, code| {
        let options = "--json --data 1.in --timeout 60 --budget 600";
        let ran = place.run(&format!("stress {options} -- '{}' {fault}", *FLAWED));
        ran.exits(code);
        ran.json().remove(0)
    };
    let passed = judge("", 0);
    let failed = judge("origin-counts", 1);
    let fields = "also_here causes exit_status expected failed_inputs input input_count \
                  input_name notes passed_count peak_memory_bytes printed seed signal \
                  slowest_seconds solution stderr verdict";
    assert_eq!([fields_of(&passed), fields_of(&failed)], [fields; 2]);
    assert_eq!([&passed["input_count"], &passed["passed_count"]], [1, 1]);
    assert!(passed["slowest_seconds"].is_f64());
    // One short run may end before its memory is seen.
    assert!(passed["peak_memory_bytes"].is_u64() || passed["peak_memory_bytes"].is_null());
    assert_eq!([&passed["failed_inputs"], &failed["failed_inputs"]], [&json!([]), &Value::Null]);
    assert_eq!([&failed["verdict"], &failed["input_name"]], ["wrong-answer", "1.in"]);
    assert_eq!([&failed["expected"], &failed["printed"]], [&json!([0]), &json!(["1"])]);
    assert_eq!(fields_of(&failed["causes"][0]), "example input kind message");
}

#[cfg(unix)]
#[test]
fn the_other_verdicts_of_stress() {
    let scripts = [
        ("60", "exit 3", json!(["crash", 3, null])),
        ("60", "kill -9 $$", json!(["crash", null, 9])),
        ("60", "mkdir once && exit 3; echo 1", json!(["flaky", 3, null])),
        ("0.05", "while :; do :; done", json!(["time-out", null, null])),
    ];
    for (timeout, script, expected) in scripts {
        let options = format!("--json --data 1.in --timeout {timeout} --budget 0.1");
        let ran =
            scratch(&[("1.in", ONE_MOVE)]).run(&format!("stress {options} -- sh -c '{script}'"));
        ran.exits(1);
        let object = &ran.json()[0];
        assert_eq!(json!([object["verdict"], object["exit_status"], object["signal"]]), expected);
    }
}

#[test]
fn every_error_code_of_the_manual_is_given() {
    let long = "1".repeat(99);
    let texts: [(&str, &[u8]); 19] = [
        ("encoding", b"1 1 1 \xe9"),
        ("binary", b"1 1\0"),
        ("zip", b"PK\x03\x04\x14\0"),
        ("long-token", long.as_bytes()),
        ("empty", b""),
        ("not-a-number", b"x"),
        ("case-count", b"999999999"),
        ("checker-count", b"1 122"),
        ("off-board", b"1 1 1 2"),
        ("duplicate-cell", b"1 2 1 1 1 1"),
        ("truncated", b"1 2 1 1"),
        ("trailing-data", b"1 0 0"),
        ("byte-order-mark", b"\xef\xbb\xbf1\n1\n1 1\n"),
        ("line-ending", b"1\r\n1\n1 1\n"),
        ("blank-line", b"1\n\n1\n1 1\n"),
        ("spacing", b"1\n1\n1  1\n"),
        ("final-newline", b"1\n1\n1 1"),
        ("sign", b"+1\n1\n1 1\n"),
        ("leading-zero", b"01\n1\n1 1\n"),
    ];
    let commands = [
        ("io", "solve absent.in"),
        ("no-inputs", "solve none"),
        ("no-answer-path", "check -"),
        ("overwrites-input", "solve --write --force --answer-ext txt a/1.in"),
        ("shared-answer-path", "solve --out-dir out a/1.in b/1.in"),
    ];
    let place = scratch(&[("none/x.md", ""), ("a/1.in", SAMPLE), ("a/1.txt", SAMPLE)]);
    place.write("b/1.in", ONE_MOVE);
    for (index, (code, text)) in texts.iter().enumerate() {
        let (command, field, exit) =
            if index < 12 { ("solve", "error", 2) } else { ("validate", "violation", 1) };
        let ran = place.feed(&format!("{command} --json"), text);
        assert_eq!((ran.code, &ran.json()[0][field]["code"]), (Some(exit), &json!(code)));
    }
    for (code, command) in commands {
        let ran = place.feed(&format!("{command} --json"), SAMPLE);
        let object = &ran.json()[0];
        assert_eq!((ran.code, &object["error"]["code"]), (Some(2), &json!(code)));
        assert_eq!(fields_of(object), "error path");
        assert_eq!(fields_of(&object["error"]), "case code column line message path");
    }
    let manual = package("../../docs").read("scripting.md");
    let table = manual.split_once("| The problem | Codes |").unwrap().1.split("\n\n").next();
    let listed = BTreeSet::from_iter(table.unwrap().split('`').skip(1).step_by(2));
    let given = texts.iter().map(|(code, _)| *code).chain(commands.map(|(code, _)| code));
    assert_eq!(listed, given.collect());
}

/// The names, in alphabetical order.
fn fields_of(object: &Value) -> String {
    let names = BTreeSet::from_iter(object.as_object().unwrap().keys().cloned());
    Vec::from_iter(names).join(" ")
}
