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
    let ran = place.run("check .");
    assert_eq!(ran.notices(0).last(), Some(&"notice: and 2 more badly saved answer files"));
    assert_eq!(ran.stdout, "12 inputs: 12 ok, 0 wrong, 0 missing, 0 errors\n");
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
    place.feed("check -", SAMPLE).fails_with("it has no answer file");
}

#[test]
fn an_answer_of_your_choice() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", ANSWERS), ("mine", WRONG)]);
    assert!(place.run("check 1.in --answer mine").exits(1).starts_with("mine:5:1: wrong: case 5"));
    place.feed("check 1.in --answer -", ANSWERS).exits(0);
    place.feed("check - --answer 1.ans", SAMPLE).exits(0);
    place.run("check 1.in --answer absent").fails_with("absent: error: cannot open");
    place.run("check . --answer mine").fails_with("exactly one input");
    place.run("check 1.in 1.in --answer mine").fails_with("exactly one input");
    place.run("check - --answer -").fails_with("cannot both");
}

#[test]
fn an_answer_validator_exits_42_or_43() {
    let place = scratch(&[("1.in", SAMPLE), ("bad.in", "1")]);
    let validate = |answer: &str| place.feed("check 1.in --answer - --icpc", answer);
    validate(ANSWERS).exits(42);
    for answer in [WRONG, "", "0\n", "no numbers", "\0"] {
        assert!(validate(answer).exits(43).contains("wrong:"));
    }
    assert!(validate(&format!("0{ANSWERS}")).exits(43).contains("leading zero"));
    assert!(validate(ANSWERS.trim_end()).exits(43).contains("one number and one LF on line 5"));
    place.feed("check bad.in --answer - --icpc", ANSWERS).fails_with("bad.in:1:1");
}

#[test]
fn no_file_is_compared_with_itself() {
    // As an input, this has one case, and as answers four.
    let place = scratch(&[("x.in", SAMPLE), ("x.out", "1\n1\n1\n1\n")]);
    place.run("check x.out").fails_with("give its input file instead");
    place.run("check x.in --answer ./x.in").fails_with("is the input itself");
}

#[test]
fn a_folder_with_nothing_to_check_is_an_error() {
    let place = scratch(&[("1.in.statement", SAMPLE)]);
    for command in ["check", "check --icpc", "solve --write"] {
        let ran = place.run(&format!("{command} --json ."));
        ran.exits(2);
        assert_eq!(ran.json()[0]["error"]["code"], "no-inputs");
    }
}
