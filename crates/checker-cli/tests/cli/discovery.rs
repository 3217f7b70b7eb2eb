use insta::assert_snapshot;

use crate::harness::*;

/// Each input with its answer, as found and as written.
const LAYOUTS: [(&str, &str); 14] = [
    ("icpc/x.in", "icpc/x.ans"),
    ("icpc/a b.1.in", "icpc/a b.1.ans"),
    ("icpc/跳棋.in", "icpc/跳棋.ans"),
    ("icpc/deep/dir.in/y.in", "icpc/deep/dir.in/y.ans"),
    ("dos/X.IN", "dos/X.ANS"),
    ("polygon/01", "polygon/01.a"),
    ("uoj/input1.txt", "uoj/output1.txt"),
    ("uoj/ex_input1.txt", "uoj/ex_output1.txt"),
    ("uoj/Input2.TXT", "uoj/Output2.TXT"),
    ("cms/input/input0.txt", "cms/output/output0.txt"),
    ("cms-dos/INPUT/INPUT0.TXT", "cms-dos/OUTPUT/OUTPUT0.TXT"),
    ("compete/in/sample.txt", "compete/out/sample.txt"),
    ("compete/in/input1.txt", "compete/out/input1.txt"),
    ("compete-dos/IN/A.TXT", "compete-dos/OUT/A.TXT"),
];

#[test]
fn every_layout_is_written_and_then_checked() {
    let place = scratch(&LAYOUTS.map(|(input, _)| (input, SAMPLE)));
    place.run("solve --out-dir .mirror .").exits(0);
    place.run("solve --write .").exits(0);
    assert_eq!(place.files().len(), 3 * LAYOUTS.len());
    assert!(place.run("check .").exits(0).starts_with("14 inputs: 14 ok"));
    for (input, answer) in LAYOUTS {
        assert_eq!([place.read(answer), place.read(format!(".mirror/{answer}"))], [ANSWERS; 2]);
        assert_eq!(
            place.run(&format!("check --json '{input}'")).pairs(),
            [(input.into(), answer.into())]
        );
    }
}

#[test]
fn existing_answers_are_found_in_any_letter_case() {
    let layouts = [
        ("1.in", "1.out"),
        ("2.in", "2.OUT"),
        ("3.IN", "3.ans"),
        ("04", "04.A"),
        ("both.in", "both.ans"),
        ("Case.in", "case.Ans"),
        ("In/a.txt", "OUT/A.txt"),
        ("input/input5.txt", "input/output5.txt"),
        ("INPUT6.txt", "output6.TXT"),
    ];
    let place = scratch(&[("both.out", ANSWERS)]);
    for (input, answer) in layouts {
        place.write(input, SAMPLE);
        place.write(answer, ANSWERS);
    }
    let ran = place.run("check --json .");
    ran.exits(0);
    assert_eq!(ran.pairs(), layouts.map(|(input, answer)| (input.into(), answer.into())));
    assert!(place.run("solve --write .").exits(0).contains("0 written, 0 replaced, 9 unchanged"));
}

#[test]
fn other_files_are_left_alone_unless_named() {
    let others = [
        ".hidden.in",
        ".git/1.in",
        "__MACOSX/1.in",
        "1.in~",
        "#1.in#",
        "~$1.in",
        "1.in.bak",
        "old~/1.in",
        "README.md",
        "readme.txt",
        "in/README.txt",
        "input_format.txt",
        "std.cpp",
        "Makefile",
    ];
    let place = scratch(&others.map(|name| (name, SAMPLE)));
    place.write("1.in", SAMPLE);
    assert_eq!(place.run("solve .").exits(0), format!("==> ./1.in <==\n{ANSWERS}"));
    for name in others {
        assert_eq!(place.run(&format!("solve '{name}'")).exits(0), ANSWERS);
    }
    assert_eq!(place.run("solve .git").exits(0), format!("==> .git/1.in <==\n{ANSWERS}"));
}

#[test]
fn empty_directories_and_archives_say_what_to_do() {
    let place = scratch(&[("empty/notes.md", ""), ("zipped/data.zip", "PK\x03\x04\x14\0")]);
    assert_snapshot!(place.session(&[
        "solve empty",
        "check --json zipped",
        "solve zipped/data.zip",
        "validate zipped/data.zip"
    ]));
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_dangling_ones_reported() {
    let place = scratch(&[("real/1.in", "1 0"), ("d/2.in", "1 0")]);
    place.link("d/linked", "../real");
    place.link("d/3.in", "2.in");
    place.link("d/loop", ".");
    place.link("d/dangling.in", "nowhere");
    place.link("d/.#2.in", "an editor's lock");
    place.shell("mkfifo d/pipe.in").exits(0);
    assert_snapshot!(place.session(&["solve d"]));
    place.link("real/itself.in", "itself.in");
    place.run("solve real").fails_with("real/itself.in: error: cannot follow");
}

#[cfg(unix)]
#[test]
fn the_working_directory_can_be_the_input_directory() {
    let place = scratch(&[("in/a.txt", SAMPLE)]);
    place.shell("cd in && checker solve --write . && checker check a.txt && checker solve --out-dir ../m .").exits(0);
    assert_eq!(place.files(), ["in/a.txt", "m/out/a.txt", "out/a.txt"]);
}

#[cfg(target_os = "linux")]
#[test]
fn any_bytes_make_a_name_and_stay_text() {
    use std::os::unix::ffi::OsStrExt;
    let place =
        scratch(&[("\x1b[31m\"\n.in", "1 0"), ("a.in", "1 0"), ("A.in", SAMPLE), ("a.ans", "0")]);
    place.write(std::ffi::OsStr::from_bytes(b"\xcc\xf8\xff.in"), "1 0");
    assert_snapshot!(place.session(&["solve --write .", "solve --json .", "check ."]));
    place.write("\x7f.in", "1 0");
    assert_eq!(place.run("check --json \x7f.in").json()[0]["path"], "\x7f.in");
}
