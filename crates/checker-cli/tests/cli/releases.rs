//! Everyday commands, each run twice, do what the released binaries did.
//!
//! `releases/` is the list of releases: it holds a recording for each, named after its commit. To
//! record, run this test with `CHECKER_RECORD=path/to/binary`. The recording gets that file's name.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::flawed::FLAWED;
use crate::harness::*;

/// The commands, by number, that a release did not have yet, or got wrong.
const NOT_PROMISED: [(&str, &[usize]); 3] = [
    ("1403af2", &[6, 15, 21, 22, 24, 25, 33, 34, 36, 37, 38]),
    ("2e59966", &[16, 17, 18, 19]),
    ("8b8705b", &[36, 37, 38]),
];

const CRLF: &str = "0\r\n1\r\n2\r\n6\r\n13\r\n";
type Files = &'static [(&'static str, &'static str)];
const NOTHING: Files = &[];
const UNSOLVED: Files = &[("t/1.in", SAMPLE), ("t/g/2.in", "1\n2\n9 4\n9 6\n")];
const SOLVED: Files =
    &[("t/1.in", SAMPLE), ("t/1.ans", ANSWERS), ("t/2.in", SAMPLE), ("t/2.out", CRLF)];
const DAMAGED: Files = &[
    ("t/1.in", SAMPLE),
    ("t/1.ans", WRONG),
    ("t/2.in", SAMPLE),
    ("t/2.ans", "Case #1: 0\n"),
    ("t/3.in", SAMPLE),
    ("t/4.in", "1\n1\n0 0\n"),
];
const JUDGES: Files = &[
    ("polygon/01", SAMPLE),
    ("uoj/input1.txt", SAMPLE),
    ("cms/input/input0.txt", SAMPLE),
    ("compete/in/a.txt", SAMPLE),
    ("dos/X.IN", SAMPLE),
];
const SPLIT: Files = &[("in/1.in", SAMPLE), ("out/1.out", ANSWERS), ("in/2.in", SAMPLE)];
const LABELLED: Files = &[
    ("a/in/1.in", SAMPLE),
    ("a/out/1.out", "Case 1: 4\n"),
    ("b/X.INP", SAMPLE),
    ("b/X.OUT", "Case 1: 4\n"),
    ("c/I.1", SAMPLE),
    ("c/O.1", "Case 1: 4\n"),
    ("d/x_input1.txt", SAMPLE),
    ("d/x_output1.txt", "Case 1: 4\n"),
];
const INPUT_FOLDERS: Files = &[("in/1.in", SAMPLE), ("input/1.in", SAMPLE)];
const STRANGERS: Files = &[("notes.in", SAMPLE), ("notes.sol", "Lift the mover.\n")];
const CHECK_IN: Files = &[("check-in/p/1.in", SAMPLE), ("check-out/p/log", "")];

/// The files to start with, and the command. A new one goes at the end.
const COMMANDS: [(Files, &str); 39] = [
    (UNSOLVED, "solve t/1.in"),
    (UNSOLVED, "solve t"),
    (DAMAGED, "solve --json t"),
    (NOTHING, "solve --json absent.in"),
    (UNSOLVED, "solve --json --write t"),
    (UNSOLVED, "solve --json --write t/g/2.in"),
    (UNSOLVED, "solve --json --write --answer-ext out t"),
    (UNSOLVED, "solve --json --out-dir answers t"),
    (UNSOLVED, "solve --json --out-dir t/answers t"),
    (SOLVED, "solve --json --write --force t"),
    (SOLVED, "solve --json --out-dir answers t"),
    (DAMAGED, "solve --json --write t"),
    (DAMAGED, "solve --json --write --force t"),
    (JUDGES, "solve --json --write ."),
    (JUDGES, "solve --json --out-dir .answers ."),
    (SPLIT, "solve --json --write in"),
    (INPUT_FOLDERS, "solve --json --force --out-dir out in"),
    (INPUT_FOLDERS, "solve --json --force --out-dir output input"),
    (STRANGERS, "solve --json --write --force ."),
    (CHECK_IN, "solve --json --write check-in/p"),
    (SOLVED, "check --json t"),
    (SOLVED, "check --json --strict t"),
    (SOLVED, "check --json --icpc t/1.in"),
    (DAMAGED, "check --json t"),
    (DAMAGED, "check --json t/3.in --answer t/1.ans"),
    (SPLIT, "check --json ."),
    (DAMAGED, "validate --json t"),
    (DAMAGED, "validate --icpc t/4.in"),
    (UNSOLVED, "validate --json --coverage t"),
    (UNSOLVED, "explain --json t/1.in"),
    (UNSOLVED, "explain --json t/1.in --case 5 --from 1,1"),
    (NOTHING, "gen --seed 7 --cases 5 --checkers 2..9"),
    (NOTHING, "gen --seed 7 --suite t"),
    (SOLVED, "stress --json --timeout 60 --data t -- FLAWED"),
    (UNSOLVED, "stress --json --timeout 60 --budget 600 --data t/g -- FLAWED adjacent-pivot"),
    (NOTHING, "check --json ."),
    (&[("in/1.txt", SAMPLE)], "solve --json --write --answer-ext txt ."),
    (LABELLED, "check --json ."),
    (LABELLED, "solve --json --write --force ."),
];

/// What is promised about two runs: the exit codes, the output that is data, and the files.
fn observe(binary: &str, files: Files, command: &str) -> Value {
    let place = scratch(files);
    let words = command.split(' ').map(|word| if word == "FLAWED" { &FLAWED } else { word });
    let runs = [(); 2].map(|()| {
        let mut ran = Ran::of(place.command(binary).args(words.clone()));
        // A recording must hold in any checkout.
        ran.stdout = ran.stdout.replace(&FLAWED.replace('\\', "/"), "FLAWED");
        let output = if command.contains("--json") {
            ran.json().into_iter().map(without_wording).collect()
        } else if command.starts_with("solve") || command.contains("--cases") {
            ran.stdout.clone().into()
        } else {
            Value::Null
        };
        let files = place
            .files()
            .into_iter()
            .map(|file| format!("{}: {file}", fingerprint(&place.read(&file))));
        json!({ "exit": ran.code, "output": output, "files": Vec::from_iter(files) })
    });
    runs.into()
}

fn without_wording(value: Value) -> Value {
    let may_change = ["message", "notes", "example", "slowest_seconds", "peak_memory_bytes"];
    match value {
        Value::Array(items) => items.into_iter().map(without_wording).collect(),
        Value::Object(fields) => (fields.into_iter())
            .filter(|(name, _)| !may_change.contains(&&**name))
            .map(|(name, value)| (name, without_wording(value)))
            .collect(),
        other => other,
    }
}

/// A later release may add fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        _ => now == then,
    }
}

#[test]
fn everyday_commands_do_what_they_did() {
    let recordings = package("tests/cli/releases");
    let name_of = |number: usize| format!("{number:02} {}", COMMANDS[number].1);
    if let Ok(binary) = std::env::var("CHECKER_RECORD") {
        let lines = COMMANDS.iter().enumerate().map(|(number, (files, command))| {
            format!("{}: {}", json!(name_of(number)), observe(&binary, files, command))
        });
        let file = Path::new(Path::new(&binary).file_name().unwrap()).with_extension("json");
        recordings.write(file, format!("{{\n{}\n}}\n", Vec::from_iter(lines).join(",\n")));
    }
    let now = COMMANDS.map(|(files, command)| observe(&CHECKER, files, command));
    for file in recordings.files() {
        let recorded: Map<_, _> = serde_json::from_str(&recordings.read(&file)).unwrap();
        let left_out = NOT_PROMISED.iter().find(|(release, _)| file.starts_with(release));
        for (number, now) in now.iter().enumerate() {
            let (name, then) = (name_of(number), &recorded[&name_of(number)]);
            let is_promised = left_out.is_none_or(|(_, numbers)| !numbers.contains(&number));
            assert_eq!(keeps(now, then), is_promised, "{file}: {name}\nnow:  {now}\nthen: {then}");
        }
    }
}
