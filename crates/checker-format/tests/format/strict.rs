//! The contest's exact form.

use checker_format::validate;

use super::*;

#[track_caller]
fn check(input: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(summary(validate(input.as_ref()).unwrap_err()), expected);
}

#[test]
fn the_smallest_and_largest_inputs_are_valid() {
    let largest = vec![CellSet::ALL.iter().collect(); 100];
    assert!(text(&largest).len() < 64 * 1024, "as `validate` documents");
    for cases in [reference_cases("1 1 1 1"), largest] {
        assert_eq!(validate(text(&cases).as_bytes()), Ok(boards(&cases)));
    }
}

#[test]
fn an_input_with_one_byte_changed_is_valid_only_if_it_is_its_own_canonical_text() {
    let valid = b"2\n3\n1 1\n13 13\n5 10\n1\n12 9\n";
    for (at, byte) in (0..valid.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
        let mut input = *valid;
        input[at] = byte;
        let (cases, read) = read_carefully(&input);
        let is_canonical = read.is_ok() && text(&cases).as_bytes() == input;
        assert_eq!(
            validate(&input).ok(),
            is_canonical.then(|| boards(&cases)),
            "{}",
            input.escape_ascii()
        );
    }
}

#[test]
fn bounds() {
    check("", "- [empty] the input is empty");
    check("0\n", "1:1 [case-count] 0 cases, but there must be at least 1");
    check("101\n", "1:1 [case-count] the number of cases, 101, is over the limit of 100");
    check("1\n0\n", "2:1 [checker-count] 0 checkers, but there must be at least 1 (case 1)");
    check("1\n2\n10 4\n10 4\n", "4:1 [duplicate-cell] cell 10 4 is given twice in case 1");
    check("1\n2\n10 4", "3:4 [truncated] the input ends in case 1, after 1 of 2 checkers");
    check("1\n1\n1 1\n1\n", "4:1 [trailing-data] more data follows the 1 case announced");
}

#[test]
fn white_space() {
    check("1\r\n", "1:2 [line-ending] found a carriage return; lines must end with LF alone");
    check("1\n\n", "2:1 [blank-line] blank lines are not allowed (case 1)");
    check("1\n1\n1 1\n\n", "4:1 [blank-line] blank lines are not allowed");
    check("1\n1\n1 1\n ", "4:1 [spacing] expected the end of the file, found a space");
    check("1 1\n", "1:2 [spacing] expected the end of the line, found a space");
    check("1\n1\n1  1\n", "3:3 [spacing] expected a number, found a space (case 1)");
    check("1\n1\n1 \n", "3:3 [spacing] expected a number, found the end of the line (case 1)");
    check("1\n1\n1\t1\n", "3:2 [spacing] expected a space, found a tab (case 1)");
    check("1\n1\n1\n1\n", "3:2 [spacing] expected a space, found the end of the line (case 1)");
    check("1\n1\n1 1", "3:4 [final-newline] the last line must end with a newline (case 1)");
}

#[test]
fn spelling() {
    check("+1\n", "1:1 [sign] `+1` has a sign");
    check("1\n1\n1 01\n", "3:3 [leading-zero] `01` has a leading zero (case 1)");
    check(b"PK\x03\x04\x14\x00", "1:1 [zip] this is a zip archive; unpack it first");
    for marked in
        ["\u{feff}1\n".into(), utf16("1\n", u16::to_le_bytes), utf16("1\n", u16::to_be_bytes)]
    {
        check(marked, "1:1 [byte-order-mark] the file starts with a byte order mark");
    }
}
