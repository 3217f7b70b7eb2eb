use insta::assert_snapshot;

use crate::harness::*;

#[test]
fn the_given_boards_give_their_stored_answers() {
    let data = testdata();
    let inputs = data
        .files()
        .into_iter()
        .filter(|file| file.starts_with("boards/") && file.ends_with(".in"));
    let solved = inputs.map(|input| {
        assert_eq!(
            data.run(&format!("solve {input}")).exits(0),
            data.read(input.replace(".in", ".ans"))
        )
    });
    assert_eq!(solved.count(), 8);
}

#[test]
fn standard_input_needs_no_command() {
    for arguments in ["", "solve", "solve -"] {
        assert_eq!(testdata().feed(arguments, SAMPLE).exits(0), ANSWERS);
    }
    testdata().feed("", "1\n1\n0 0\n").fails_with("<stdin>:3:1: error:");
}

#[test]
fn directories_of_test_data() {
    assert_snapshot!(testdata().session(&["solve boards", "solve accept --json", "solve reject"]));
}

#[test]
fn a_faulty_file_gives_no_answers_and_stops_no_other() {
    let place = scratch(&[
        ("d/1.in", "1 0"),
        ("d/2.in", "2 0 1 1 2"),
        ("d/10.in", "1 2 9 4 9 6"),
        ("d/11.in", "0"),
    ]);
    assert_snapshot!(place.session(&[
        "solve d",
        "solve d --json",
        "solve d/10.in d/1.in d/1.in",
        "solve d/2.in"
    ]));
    let ran = place.run("solve d/1.in absent");
    ran.fails_with("absent: error: cannot open");
    assert_eq!(ran.stdout, "==> d/1.in <==\n0\n");
}

#[test]
fn help_and_usage() {
    let commands = ["solve", "check", "validate", "explain", "gen", "stress", "completions"]
        .map(|command| format!("{command} -h"));
    assert_snapshot!(
        testdata().session(&[&["--help"][..], &commands.each_ref().map(String::as_str)].concat())
    );
    for arguments in
        ["solve -j0", "solve --force x", "solve --write", "check", "gen", "stress", "sovle"]
    {
        testdata().run(arguments).fails_with("error:");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(testdata().run(&format!("completions {shell}")).exits(0).contains("coverage"));
    }
}

/// An input of several chunks, with its answers.
pub fn large_input() -> (String, String) {
    const COPIES: usize = 150;
    let part = testdata().run("gen --seed 5 --cases 101").stdout;
    let cases = part.split_once('\n').unwrap().1;
    (format!("{}\n{}", 101 * COPIES, cases.repeat(COPIES)), reference::solve(&part).repeat(COPIES))
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let (large, answers) = large_input();
    let place = scratch(&[("d/300x.in", &large), ("crlf", &large.replace('\n', "\r\n"))]);
    let mut expected = String::new();
    for number in 1..=600 {
        place.write(format!("d/{number}.in"), SAMPLE);
        expected += &format!("==> d/{number}.in <==\n{ANSWERS}");
        if number == 300 {
            expected += &format!("==> d/300x.in <==\n{answers}");
        }
    }
    for jobs in [1, 2, 7] {
        assert!(place.run(&format!("solve -j{jobs} d")).exits(0) == expected);
        assert!(place.run(&format!("solve -j{jobs} crlf")).exits(0) == answers);
        assert!(place.feed(&format!("solve -j{jobs}"), &large).exits(0) == answers);
    }
}

#[test]
fn the_first_error_of_a_large_file_has_its_exact_place() {
    let (large, _) = large_input();
    for near in [(1 << 20) - 8, 1 << 20, (2 << 20) + 999] {
        let line_start = near + large[near..].find('\n').unwrap() + 1;
        let line = large[..line_start].lines().count() + 1;
        let place =
            scratch(&[("a.in", &format!("{}x{}y", &large[..line_start], &large[line_start..]))]);
        for jobs in [1, 4] {
            let ran = place.run(&format!("solve -j{jobs} a.in"));
            ran.fails_with(&format!("a.in:{line}:1: error: expected"));
            assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1));
        }
    }
}

#[test]
fn an_input_may_end_exactly_where_a_chunk_does() {
    let padded = " ".repeat((2 << 20) - SAMPLE.len() + 1) + SAMPLE.trim_end();
    let place = scratch(&[("a.in", &padded)]);
    assert_eq!(place.run("solve a.in").exits(0), ANSWERS);
    assert_eq!(place.feed("solve", &padded).exits(0), ANSWERS);
}

#[test]
fn no_archive_or_picture_is_told_to_be_saved_as_text() {
    let heads: [(&[u8], _); 3] = [
        (b"\x1f\x8b\x08\0\0\0", "unpack it first"),
        (b"\xfd7zXZ\0\0", "unpack it first"),
        (b"\x89PNG\r\n\x1a\n\0", "binary file"),
    ];
    for (head, advice) in heads {
        let place = scratch(&[]);
        place.write("data", head);
        place.run("solve data").fails_with(advice);
        place.feed("solve", head).fails_with(advice);
    }
    assert!(testdata().feed("validate", heads[0].0).exits(1).contains("unpack it first"));
}

#[test]
fn a_usage_error_echoes_no_escapes() {
    for arguments in
        [&["\x1b]0;x\x07"][..], &["solve", "--\x1b[2J"], &["gen", "--seed", "\x1b[2J\u{202e}"]]
    {
        let ran = Ran::of(testdata().command(&CHECKER).args(arguments).env("CLICOLOR_FORCE", "1"));
        ran.fails_with("\\u{1b}");
        assert!(!ran.stderr.contains("\x1b[2J") && !ran.stderr.contains(['\x07', '\u{202e}']));
    }
}

#[test]
fn every_command_tells_a_board_without_the_number_of_cases() {
    let boards = [
        "2\n9 4\n9 6\n".into(),
        "1\n1 1".into(),
        utf16("3\r\n1 1\r\n2 1\r\n2 2\r\n", u16::to_le_bytes),
    ];
    for board in boards {
        let place = scratch(&[]);
        place.write("1.in", &board);
        for command in
            ["solve", "solve .", "check .", "validate", "explain", "stress --data . false"]
        {
            let ran = place.feed(command, &board);
            assert!(ran.to_string().contains("without the number of cases"), "{command}: {ran}");
        }
    }
    assert!(!testdata().run("solve reject/truncated.in").stderr.contains("without"));
}
