//! What is said beside the verdicts.

use insta::assert_snapshot;

use crate::harness::*;

#[test]
fn what_was_not_read_gets_a_notice_that_only_strict_counts() {
    let place = scratch(&[("d/1.in", SAMPLE), ("d/1.ans", ANSWERS)]);
    let json = place.run("check --json d").stdout;
    let leftovers = [
        ("d/big.case", SAMPLE, "may be an input"),
        ("d/1.txt", SAMPLE, "may be an input"),
        ("d/2.in.txt", "1\n1\n9,5\n", "may be an input"),
        ("d/2.out", "5\n", "no input has a matching name"),
        ("d/results", ANSWERS, "no input has a matching name"),
        ("d/more.tar.gz", "", "unpack it first"),
        ("d/1.out", WRONG, "disagrees with d/1.ans"),
        ("d/1.out", "Case #1: 0", "disagrees with d/1.ans"),
    ];
    for (path, text, words) in leftovers {
        place.write(path, text);
        assert_eq!(place.run("check --json d").has_notice(0, words), json);
        assert_eq!(place.run("check --json --strict d").has_notice(1, path), json);
        place.run("solve --write --strict d").has_notice(1, words);
        if path != "d/1.out" {
            place.run("solve --strict d").has_notice(1, words);
            place.run("validate --strict d").has_notice(1, words);
        }
        std::fs::remove_file(place.root.join(path)).unwrap();
    }
}

#[test]
fn a_skipped_text_file_that_is_named_like_a_test_gets_one() {
    for text in [&format!("Large test\n{SAMPLE}"), ""] {
        let place = scratch(&[
            ("01-small.txt", SAMPLE),
            ("02-large.txt", text),
            ("notes.txt", text),
            ("run1.log", text),
            ("other/03.txt", text),
        ]);
        place.run("validate --strict .").has_notice(1, "02-large.txt: notice: this file may be");
    }
}

#[test]
fn documents_sources_settings_and_binaries_get_none() {
    let place = scratch(&[
        ("1.in", SAMPLE),
        ("1.ans", ANSWERS),
        ("1.out", "\x7fELF\0"),
        ("README", "1 2 3"),
        ("gen.py", "print(1)"),
        ("config.yaml", "time: 1s"),
        ("timelimit", "2\n"),
        ("limits.txt", "1000 256\n"),
        ("std", "\x7fELF\0"),
        ("statement.out", ""),
        ("input.tex", "The first line"),
        ("output.tex", "For each case"),
        ("input_validators/v/run", "#!/bin/sh"),
        ("output_validators/v/run", "#!/bin/sh"),
    ]);
    assert!(place.run("check --strict .").exits(0).starts_with("1 input: 1 ok"));
}

#[test]
fn many_notices_are_shortened() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG), ("1.out", ANSWERS), ("x.zip", "")]);
    (2..200).for_each(|number| place.write(format!("{number}.case"), SAMPLE));
    assert_snapshot!(place.session(&["check ."]));
}

#[test]
fn answers_that_a_judge_would_reject_are_noticed_and_can_be_rewritten() {
    let forms = [
        (format!("\u{feff}{ANSWERS}").into_bytes(), "byte order mark"),
        (utf16(ANSWERS, u16::to_le_bytes), "UTF-16"),
        (utf16(ANSWERS, u16::to_be_bytes), "UTF-16"),
        (ANSWERS.replace("13", "013").into(), "leading zero on line 5"),
        (format!("0{ANSWERS}").into(), "leading zero on line 1"),
        (format!("{ANSWERS}\x1a").into(), "Ctrl-Z on line 6"),
        (ANSWERS.replace("2\n", "2\u{a0}").into(), "no-break space"),
    ];
    for (bytes, words) in forms {
        let place = scratch(&[("1.in", SAMPLE)]);
        place.write("1.ans", bytes);
        assert!(place.run("check .").has_notice(0, words).contains("1 ok"));
        place.run("solve --write --force .").has_notice(0, words);
        place.run("solve --write --strict .").has_notice(1, words);
        assert!(place.run("solve --write --strict --force .").exits(0).contains("1 replaced"));
        assert_eq!(place.read("1.ans"), ANSWERS);
    }
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", " 0\r\n1\t2\n\n6 13")]);
    assert!(place.run("check --strict .").exits(0).contains("1 ok"));
    place.feed("check 1.in --answer -", "0 1 2 100 1005").exits(1);
}
