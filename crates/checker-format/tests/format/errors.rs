//! The place, code and wording of each error of the readers.

use super::*;

#[track_caller]
fn check(input: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(summary(read(input).unwrap_err()), expected);
}

#[test]
fn counts() {
    check("", "- [empty] the input is empty");
    check("\u{feff} \r\n", "- [empty] the input is empty");
    check("-1", "1:1 [case-count] -1 cases, but there must be at least 0");
    check(
        "100000001",
        "1:1 [case-count] the number of cases, 100000001, is over the limit of 100000000",
    );
    check(
        "4294967297 0",
        "1:1 [case-count] the number of cases, 4294967297, is over the limit of 100000000",
    );
    check("1\n-2", "2:1 [checker-count] -2 checkers, but there must be at least 0 (case 1)");
    check("2\n0\n122\n", "3:1 [checker-count] 122 checkers, but the board has 121 cells (case 2)");
}

#[test]
fn cells() {
    check("1\n1\n18 1\n", "3:1 [off-board] row 18, but rows run from 1 to 17 (case 1)");
    check("1\n1\n257 1\n", "3:1 [off-board] row 257, but rows run from 1 to 17 (case 1)");
    check("1\n1\n-1 1\n", "3:1 [off-board] row -1, but rows run from 1 to 17 (case 1)");
    check("1\n1\n1 0\n", "3:3 [off-board] found `0`, but rows and columns count from 1 (case 1)");
    check("1\n1\n17 2\n", "3:4 [off-board] column 2, but row 17 has 1 cell (case 1)");
    check("1\n1\n5 14\n", "3:3 [off-board] column 14, but row 5 has 13 cells (case 1)");
    check("1\n2\n9 4\n 9 4\n", "4:2 [duplicate-cell] cell 9 4 is given twice in case 1");
}

#[test]
fn too_little_or_too_much() {
    check("100000000", "1:1 [truncated] the input ends after 0 of 100000000 cases");
    check("1\n", "1:1 [truncated] the input ends after 0 of 1 case");
    check(
        "2\n0\n3\n9 4\n10 10\n\n",
        "5:4 [truncated] the input ends in case 2, after 2 of 3 checkers",
    );
    check("1\n1\n9", "3:1 [truncated] the input ends in case 1, after 0 of 1 checker");
    check("1\n1\n1 1\n0\n0\n", "4:1 [trailing-data] more data follows the 1 case announced");
    check("0 end", "1:3 [trailing-data] more data follows the 0 cases announced");
    check(
        "3\n0\x1a\n0 0 0 ",
        "2:2 [trailing-data] more data follows a Ctrl-Z, which marks the end of a file (case 2)",
    );
    check(
        "2\n0\x1a 0",
        "2:2 [trailing-data] more data follows a Ctrl-Z, which marks the end of a file (case 2)",
    );
}

#[test]
fn tokens_that_are_no_number() {
    let digits = "a number is made of the digits 0 to 9 alone";
    check("Sample 1", "1:1 [not-a-number] expected the number of cases, found `Sample`");
    check("1 - ", "1:3 [not-a-number] expected the number of checkers, found `-` (case 1)");
    check(
        "1 1 9,4",
        "1:5 [not-a-number] expected a row, found `9,4`; numbers are separated by white space (case 1)",
    );
    check(
        "1 1 9 4.0",
        &format!("1:7 [not-a-number] expected a column, found `4.0`; {digits} (case 1)"),
    );
    for token in ["+1", "-0", "１", "1e2", "'1'"] {
        check(
            token,
            &format!("1:1 [not-a-number] expected the number of cases, found `{token}`; {digits}"),
        );
    }
    check(
        "\x1b[1m\u{202e}",
        &format!(
            "1:1 [not-a-number] expected the number of cases, found `\\u{{1b}}[1m\\u{{202e}}`; {digits}"
        ),
    );
    check(
        "0".repeat(65),
        "1:1 [long-token] `000000000000000000000000...` runs on for over 64 bytes",
    );
}

#[test]
fn files_that_are_no_text() {
    check(
        b"1\x00\n\x00",
        "1:2 [binary] found a NUL byte: this is a binary file, or UTF-16 without a byte order mark",
    );
    check(b"PK\x03\x04\x0a\x00", "1:1 [zip] this is a zip archive; unpack it first");
    check(
        b"1\n1\n9\xff4\n",
        "3:2 [encoding] these bytes are not UTF-8 text; save the file as UTF-8 (case 1)",
    );
    check(b"0 \xe3\x80", "1:3 [encoding] these bytes are not UTF-8 text; save the file as UTF-8");
    check(
        b"\xff\xfe0\x00\n",
        "1:2 [encoding] these bytes are not UTF-16LE text; save the file as UTF-8",
    );
}

#[test]
fn every_line_ending_counts_once_and_columns_count_characters() {
    let expected = "5:5 [not-a-number] expected a row, found `x` (case 1)";
    check("1\r\n2\r\r\n\n1\u{3000}1\tx", expected);
    check(utf16("1\r\n2\r\r\n\n1\u{3000}1\tx", u16::to_be_bytes), expected);
}

#[test]
fn a_reader_repeats_its_error() {
    let mut reader = CaseReader::new();
    let mut cases = Vec::new();
    let error = reader.feed(b"1 x ", &mut cases).unwrap_err();
    assert!(format!("{reader:?}").contains("line: 1"));
    assert_eq!(reader.feed(b"0 ", &mut cases), Err(error.clone()));
    assert_eq!(reader.finish(&mut cases), Err(error));
}
