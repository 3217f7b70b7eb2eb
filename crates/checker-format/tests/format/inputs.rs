//! Inputs that must be read, and read alike by both readers.

use super::*;

const SAMPLE: &str = include_str!("../../../../testdata/boards/sample.in");

fn random_cases(random: &mut fastrand::Rng) -> Cases {
    let mut cells: Vec<Cell> = CellSet::ALL.iter().collect();
    let random_case = |_| {
        let most = [3, 12, Cell::COUNT][random.usize(..3)];
        random.shuffle(&mut cells);
        cells[..random.usize(..=most)].to_vec()
    };
    (0..4).map(random_case).collect()
}

#[test]
fn the_sample_is_read_however_it_was_saved() {
    let texts = [
        SAMPLE.to_owned(),
        SAMPLE.trim_end().to_owned(),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " "),
        SAMPLE.replace('\n', " \n\n\t"),
        SAMPLE.replace(' ', "\u{a0}"),
        SAMPLE.replace(' ', "\u{3000}"),
        SAMPLE.replace(' ', " 0"),
        SAMPLE.replace(' ', " 0000"),
        format!("\n\n{SAMPLE}"),
        format!("{SAMPLE}\x1a"),
        format!("{}\x1a\x1a\r\n", SAMPLE.trim_end()),
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in [
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            marked,
            text.into_bytes(),
        ] {
            assert_eq!(read(&bytes), Ok(reference_cases(SAMPLE)), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn counts_may_be_zero_and_a_token_64_bytes() {
    assert_eq!(read("0"), Ok(vec![]));
    assert_eq!(read("3\n0\n0\n0\n"), Ok(vec![vec![]; 3]));
    assert_eq!(read("0".repeat(64)), Ok(vec![]));
}

#[test]
fn written_cases_are_read_back() {
    assert_eq!(text(&reference_cases(SAMPLE)), SAMPLE);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let mut cases = random_cases(&mut random);
        cases.push(CellSet::ALL.iter().collect());
        assert_eq!(read(text(&cases)), Ok(cases));
    }
}

#[test]
fn both_readers_agree_on_damaged_inputs() {
    let pieces = [
        "", " ", "\n", "\r", "\r\n", "0", "1", "9", " 14 ", " 18 ", " 122 ", " 257 ", "-", "x",
        "\x1a", "\u{a0}",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut faulty = 0;
    for round in 0..400 {
        let mut input =
            text(&random_cases(&mut random)).replace('\n', ["\n", "\r\n", "\r", " "][round % 4]);
        let start = random.usize(..input.len());
        let end = (start + [0, 1, 2, 9999][random.usize(..4)]).min(input.len());
        input.replace_range(start..end, pieces[random.usize(..pieces.len())]);
        faulty += usize::from(read(input).is_err());
    }
    assert!((200..400).contains(&faulty), "{faulty}");
}

#[test]
fn utf16_that_looks_like_ascii_is_not_read_as_ascii() {
    // As bytes, the characters after the first line are `1 1 1 1 1 `.
    let input = [&utf16("1\n", u16::to_le_bytes)[..], b"1 1 1 1 1 "].concat();
    assert_eq!(read(input).unwrap_err().code(), "not-a-number");
    let input = [&utf16("1\n", u16::to_le_bytes)[..], b"1 1 1 1 "].concat();
    assert!(read_fast(&input, usize::MAX).0.is_empty());
}
