use insta::assert_snapshot;

use crate::harness::*;

#[test]
fn the_given_answers_pass() {
    assert_snapshot!(testdata().session(&["check boards", "check --json boards/sample.in"]));
}

#[test]
fn inputs_and_answers_are_read_however_they_were_saved() {
    let forms: [fn(&str) -> Vec<u8>; 12] = [
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace([' ', '\n'], "\t").into(),
        |text| text.replace('\n', "\n\n").into(),
        |text| text.trim_end().into(),
        |text| format!("{text}\x1a").into(),
        |text| text.replace([' ', '\n'], "\u{a0}").into(),
        |text| text.replace([' ', '\n'], "\u{3000}").into(),
        |text| format!("00{}", text.trim_end().replace('\n', "\n00")).into(),
    ];
    let place = scratch(&[]);
    for (index, form) in forms.iter().enumerate() {
        place.write(format!("{index}.in"), form(SAMPLE));
        place.write(format!("{index}.ans"), form(ANSWERS));
        assert_eq!(place.run(&format!("solve {index}.in")).exits(0), ANSWERS);
    }
    assert_eq!(place.run("check .").exits(0), "12 inputs: 12 ok, 0 wrong, 0 missing, 0 errors\n");
}

#[test]
fn wrong_short_long_and_missing_answers_are_findings() {
    let place = scratch(&[
        ("d/empty.ans", ""),
        ("d/long.ans", "0 1 2 6 13 0"),
        ("d/short.ans", "0\n1\n"),
        ("d/wrong.ans", "0\n-1\n2\n6\n65549\n"),
        ("d/many.in", &format!("12 {}", "0 ".repeat(12))),
        ("d/many.ans", &"1 ".repeat(12)),
    ]);
    for name in ["empty", "long", "missing", "short", "wrong"] {
        place.write(format!("d/{name}.in"), SAMPLE);
        place.run(&format!("check d/{name}.in")).exits(1);
    }
    assert_snapshot!(
        place.session(&["check d", "check --json d/missing.in d/short.in d/wrong.in"])
    );
}

#[test]
fn unreadable_files_are_errors_and_outrank_findings() {
    let place = scratch(&[
        ("a.in", SAMPLE),
        ("a.ans", "0\n\x1b[2Jrubbish-that-goes-on-and-on-and-on\n"),
        ("b.in", "1"),
        ("c.in", SAMPLE),
        ("d.in", SAMPLE),
        ("d.ans/file", ""),
    ]);
    assert_snapshot!(place.session(&["check .", "check --json a.in"]));
    place.feed("check -", SAMPLE).fails_with("no place for an answer file");
}
