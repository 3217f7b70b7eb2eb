//! A verdict depends on the source alone.

use std::collections::BTreeMap;

use super::*;

/// Four solutions in each of five languages, with their verdicts.
fn class() -> Vec<(&'static str, String, &'static str)> {
    let languages = [
        (SLANTED, "c", ("d < 6", "d < 5"), ("int t, n;", "int t, n; return 3;")),
        (DOUBLED, "cpp", ("d < 6", "d < 5"), ("int T;", "int T; throw 1;")),
        (NUMBERED, "java", ("size() - 1", "size()"), ("row > 16", "row > 17")),
        (CUBE, "py", ("range(1, 7)", "range(1, 2)"), ("while todo", "while seen")),
        (
            "../../examples/flawed.rs",
            "rs",
            ("_ => moves,", "_ => moves + 1,"),
            ("\"full-board-crash\"", "\"\""),
        ),
    ];
    let mut class = Vec::new();
    for (name, extension, wrong, crash) in languages {
        let mut right = package("tests/solutions").read(name);
        if extension == "py" {
            right = format!("#!/usr/bin/env python3\nfrom queue import Queue\n{right}");
        }
        class.extend([
            (extension, right.replacen(wrong.0, wrong.1, 1), "wrong-answer"),
            (extension, right.replacen(crash.0, crash.1, 1), "crash"),
            (extension, format!("{right}oops )\n"), "compile-error"),
            (extension, right, "passed"),
        ]);
    }
    class
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn names_modes_line_ends_and_folders_change_no_verdict() {
    let place = scratch(&[("tests/1.in", SAMPLE), ("临时/.keep", "")]);
    place.write("tests/2.in", testdata().read("boards/full-and-one-hole.in"));
    let mut expected = BTreeMap::new();
    for (index, (extension, text, verdict)) in class().into_iter().enumerate() {
        let odd_extension = match extension {
            "c" => "c",
            "cpp" => "Cpp",
            "py" if index % 2 == 1 => "py3",
            "py" => "py",
            other => &other.to_uppercase(),
        };
        let odd_name = ["queue", "@王 小明", "-o", "Main"][index % 4];
        let paths =
            [format!("plain/{index}.{extension}"), format!("作业/一班/{odd_name}.{odd_extension}")];
        place.write(&paths[0], &text);
        place.write(&paths[1], text.replace('\n', "\r\n"));
        expected.extend(paths.map(|path| (path, verdict.to_owned())));
    }
    let options = "--data tests --timeout 60 --budget 0.2 --json";
    let plain = place.shell(&format!("checker stress {options} plain"));
    let chinese = "LANGUAGE=zh_CN LC_ALL=zh_CN.UTF-8 TMPDIR=$PWD/临时";
    let odd = place.shell(&format!("chmod -R +x 作业; {chinese} checker stress {options} 作业"));
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let objects = [plain.json(), odd.json()].concat();
    let verdicts =
        objects.iter().map(|object| (text(&object["solution"]), text(&object["verdict"])));
    assert_eq!(BTreeMap::from_iter(verdicts), expected);
    for object in odd.json() {
        let alone = place.run(&format!("stress {options} '{}'", text(&object["solution"])));
        assert_eq!(alone.json()[0]["verdict"], object["verdict"]);
    }
    for object in objects.iter().filter(|object| object["verdict"] == "compile-error") {
        let note = text(&object["notes"][0]);
        assert!(note.contains(&format!("{}:", text(&object["solution"]))), "{note}");
    }
    assert!(!odd.stdout.contains("submitted") && !odd.stdout.contains("临时"), "{odd}");
}

#[test]
#[ignore = "needs C++ and Python"]
fn no_solution_may_use_its_neighbours() {
    let solutions = [
        (
            "a.cpp",
            "#include \"zero.h\"\nint main() { printf(\"%d\\n\", ZERO); }",
            "zero.h",
            "#include <cstdio>\n#define ZERO 0",
        ),
        ("a.py", "import queue, zero\nqueue.Queue()", "zero.py", "print(0)"),
        (
            "a.rs",
            "mod zero; fn main() { zero::print() }",
            "zero.rs",
            "pub fn print() { println!(\"0\") }",
        ),
    ];
    for (name, text, neighbour, its_text) in solutions {
        let place = scratch(&[("1.in", ONE_CHECKER), ("d/queue.py", "raise SystemExit(1)")]);
        place.write(format!("d/{name}"), text);
        place.write(format!("d/{neighbour}"), its_text);
        let judge = |path: &str| {
            let ran =
                place.run(&format!("stress --data 1.in --timeout 60 --budget 0.1 --json {path}"));
            let is_it = |object: &serde_json::Value| object["solution"] == format!("d/{name}");
            let object = ran.json().into_iter().find(is_it).unwrap();
            let notes = object["notes"].to_string();
            assert!(
                notes.contains("If `zero") && !notes.contains(&format!("d/{neighbour}")),
                "{ran}"
            );
            (object["verdict"].clone(), notes)
        };
        let alone = judge(&format!("d/{name}"));
        assert_eq!(alone.0, if name == "a.py" { "crash" } else { "compile-error" });
        assert_eq!(judge("d"), alone);
        std::fs::remove_file(place.root.join("d").join(neighbour)).unwrap();
        assert_eq!(judge("d"), alone);
    }
}

#[test]
#[ignore = "needs C, Java and Python"]
fn only_a_missing_include_or_import_is_advised_to_be_copied() {
    let java =
        |code: &str| format!("class A {{ public static void main(String[] x) {{ {code}; }} }}");
    let place = scratch(&[
        ("b.py", "open('input.txt')"),
        ("input.txt", SAMPLE),
        ("b.c", "#include <conio.h>"),
        ("b.java", &java("a = 1")),
        ("c.java", &java("a.print()")),
        ("a.java", "class a { static void print() {} }"),
    ]);
    for (name, code) in [("b.py", 1), ("b.c", 2), ("b.java", 2), ("c.java", 2)] {
        let ran = place.run(&format!("stress --timeout 60 --budget 0.1 {name}"));
        assert!(
            ran.code == Some(code) && !ran.to_string().contains("another of your files"),
            "{ran}"
        );
    }
}

#[test]
#[ignore = "needs Java"]
fn a_missing_java_class_is_named_but_no_classmate_s_file() {
    let statements = [
        ("new Point();", Some("Point")),
        ("Board.values();", Some("Board")),
        ("Point.Inner.f();", Some("Point")),
        ("new Nobody(); // class Nobody", Some("Nobody")),
        ("int count; cuont = 0;", None),
        ("{ int[] Board; } int n = Board.length;", None),
        ("int[] board; int n = Board.length;", None),
        ("new java.util.Point();", None),
    ];
    let baker = "class Point { class Inner {} } enum Board { A }";
    let place = scratch(&[("1.in", ONE_CHECKER), ("d/baker_3_Main.java", baker)]);
    for (number, (statement, _)) in statements.iter().enumerate() {
        let source = format!("class Main {{ static void main(String[] x) {{ {statement}\n}} }}");
        place.write(format!("d/{number}.java"), source);
    }
    let objects = place.run("stress d --data 1.in --json").json();
    assert_eq!(objects.len(), statements.len() + 1);
    for ((statement, class), object) in statements.iter().zip(objects) {
        assert_eq!(object["verdict"], "compile-error");
        let notes = object["notes"].to_string();
        assert!(!notes.contains("baker"), "{notes}");
        let named =
            notes.split_once("If `").and_then(|(_, rest)| rest.split_once("` is in another"));
        assert_eq!(named.map(|(name, _)| name), *class, "{statement} {notes}");
    }
}

#[test]
#[ignore = "needs C++"]
fn a_path_for_the_compiler_means_what_it_means_in_the_shell() {
    let place = edited(DOUBLED, &[("#include <cstdio>", "#include <own.h>")]);
    place.write("lib/own.h", "#include <cstdio>");
    for variable in [
        "CXX='c++ -Ilib'",
        "CXX='c++ -I lib'",
        "CXX='c++ --include-directory=lib'",
        "HOME=$PWD CXX='c++ -I ~/lib'",
        "HOME=$PWD/lib CXX='c++ -I ~'",
        "CPLUS_INCLUDE_PATH=lib",
    ] {
        place.shell(&format!("{variable} checker stress --runs 1 --timeout 60 {DOUBLED}")).exits(0);
    }
    assert_eq!(place.files(), [DOUBLED, "lib/own.h"]);
    place
        .shell(&format!("cd lib; CXX='c++ -I.' checker stress --runs 1 --timeout 60 ../{DOUBLED}"))
        .exits(0);
}

#[test]
#[ignore = "needs C++ and Python"]
fn the_table_says_why_a_source_is_refused() {
    let place = scratch(&[
        ("a.cpp", "int f(); int main() { return f(); }"),
        ("b.py", "\n\nif:"),
        ("c.rs", "\nfn main() { x }"),
    ]);
    let ran = place.shell("COLUMNS= checker stress .");
    for words in ["undefined reference", "./b.py:3: SyntaxError", "./c.rs:2:13: error"] {
        assert!(ran.exits(1).contains(words), "{ran}");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_comes_from_the_jdk_of_javac_and_a_stub_is_no_student_s_fault() {
    let place = edited(NUMBERED, &[]);
    let with_stub = |name: &str| {
        let stub =
            format!("mkdir {name}; ln -s \"$(which false)\" {name}/{name}; PATH=$PWD/{name}:$PATH");
        place.shell(&format!("{stub} checker stress --runs 1 --timeout 60 --json {NUMBERED}"))
    };
    assert_eq!(with_stub("java").json()[0]["verdict"], "passed");
    assert_eq!(with_stub("javac").json()[0]["verdict"], "error");
}

#[test]
#[ignore = "needs C++"]
fn the_header_of_gcc_is_supplied_where_it_is_missing() {
    let place = edited(
        DOUBLED,
        &[("#include <cstdio>\n#include <cstring>\n#include <queue>", "#include <bits/stdc++.h>")],
    );
    // Only the folders of GCC's library that have the standard headers are left.
    let hide = "mkdir own; for folder in $(echo | c++ -xc++ -E -v - 2>&1 | grep '^ /.*/c++/[0-9]*$'); do \
                cp -rs $folder/* own; done; rm -f own/bits/stdc++.h";
    let ran = place.shell(&format!(
        "{hide}; CXX='c++ -nostdinc++ -isystem own' checker stress --runs 1 --timeout 60 --no-sanitizers {DOUBLED}"
    ));
    ran.exits(0);
}
