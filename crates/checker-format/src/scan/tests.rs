//! The fast reader at every SIMD level that this machine has.

use alloc::{format, string::String};

use checker_core::{Board, Cell, CellSet};

use super::*;
use crate::board_reader::assemble;
use crate::grammar::Grammar;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best, Level::fallback()]).collect()
}

#[test]
fn ordinary_text_takes_the_fast_path_and_is_read_right() {
    let mut random = fastrand::Rng::with_seed(1);
    let gaps = [" ", " ", "\n", "\r\n", "\r", "\t", " \n\n"];
    for count in (1..200).chain((1100..5000).step_by(97)) {
        let numbers: Vec<u8> = (0..count).map(|_| random.u8(..200) >> random.u8(..6)).collect();
        let text: String = numbers
            .iter()
            .map(|number| format!("{}{number}", gaps[random.usize(..gaps.len())]))
            .collect();
        let chunk = format!("20000\n{text}\n7");
        for level in levels() {
            let mut scanner = Scanner::new();
            let Scanned { head, body, tail } = scanner.scan_at(level, chunk.as_bytes());
            let body = body.expect("a body");
            assert_eq!([head, body.text, tail], [b"20000\n", text.as_bytes(), b"\n7"]);
            assert_eq!(body.numbers[..body.count], numbers, "{chunk:?} at {level:?}");
            let keys = numbers.windows(2).map(|pair| key(pair[0], pair[1]));
            assert!(
                keys.zip(body.keys).all(|(ours, &made)| ours == made),
                "{chunk:?} at {level:?}"
            );
            assert_eq!(
                body.line_breaks,
                text.replace("\r\n", "\n").matches(['\r', '\n']).count() as u64
            );
        }
    }
}

#[test]
fn the_densest_text_fits_the_buffer() {
    for count in (1..100).chain(STRIP / 2 - 40..STRIP / 2 + 40) {
        let chunk = format!("100 {}", "7 ".repeat(count));
        for level in levels() {
            let mut scanner = Scanner::new();
            let body = scanner.scan_at(level, chunk.as_bytes()).body.unwrap();
            assert_eq!(body.numbers[..body.count], [7].repeat(count));
            assert!(body.numbers.len() >= count + OVERRUN);
        }
    }
}

#[test]
fn a_number_or_a_line_break_may_span_two_blocks_or_strips() {
    for offset in 0..STRIP + BLOCK {
        let chunk = format!("100 {}121\r\n17 13\r\n", "\n".repeat(offset));
        for level in levels() {
            let mut scanner = Scanner::new();
            let body = scanner.scan_at(level, chunk.as_bytes()).body.unwrap();
            assert_eq!(body.numbers[..body.count], [121, 17, 13]);
            assert_eq!(body.line_breaks, offset as u64 + 1);
            assert!(body.keys.is_empty() || body.keys[..2] == [key(121, 17), key(17, 13)]);
        }
    }
}

#[test]
fn anything_unusual_is_left_to_the_careful_reader() {
    let bytes = (0..=u8::MAX)
        .filter(|byte| !b"0123456789 \t\r\n".contains(byte))
        .map(|byte| [byte].to_vec());
    let numbers = ["200", "257", "999", "1000", "1101", "0001", "001", "22x", "1x1"].map(Vec::from);
    for unusual in bytes.chain(numbers) {
        for offset in (0..=BLOCK + 1).chain(STRIP - 5..STRIP + 2) {
            let chunk = [b"100 ", &*b" ".repeat(offset), &unusual, b" 1 "].concat();
            for level in levels() {
                let mut scanner = Scanner::new();
                let scanned = scanner.scan_at(level, &chunk);
                assert!(scanned.body.is_none() && scanned.head == chunk, "{chunk:?} at {level:?}");
            }
        }
    }
}

#[test]
fn no_large_number_is_read_as_its_last_digits() {
    for number in 200..20_000 {
        let chunk = format!("100 {number} 1 ");
        for level in levels() {
            assert!(Scanner::new().scan_at(level, chunk.as_bytes()).body.is_none(), "{number}");
        }
    }
}

/// Asserts that both stages make this board of one case, or else give up.
fn assert_assembled(pairs: &[(u8, u8)], expected: Option<Board>) {
    let cells: String = pairs.iter().map(|(row, column)| format!("{row} {column}\n")).collect();
    let chunk = format!("100 1 {} {cells}", pairs.len());
    for level in levels() {
        // An earlier chunk leaves cells behind the numbers.
        let mut scanner = Scanner::new();
        let mut boards = Vec::new();
        scanner.scan_at(level, "3 ".repeat(600).as_bytes());
        let body = scanner.scan_at(level, chunk.as_bytes()).body.unwrap();
        let board = assemble(Grammar::default(), &body, &mut boards).map(|_| boards[0]);
        assert_eq!(board, expected, "{pairs:?} at {level:?}");
    }
}

#[test]
fn a_pair_is_assembled_only_if_it_is_a_cell() {
    for (row, column) in (0..200).flat_map(|row| (0..200).map(move |column| (row, column))) {
        let board = Cell::new(row, column).ok().map(|cell| Board::from_iter([cell]));
        assert_assembled(&[(row, column)], board);
    }
}

#[test]
fn a_board_of_any_size_is_assembled_unless_one_place_repeats_a_cell() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut cells = Vec::from_iter(CellSet::ALL);
    for count in 0..=Cell::COUNT {
        random.shuffle(&mut cells);
        let pairs = Vec::from_iter(cells[..count].iter().map(|cell| (cell.row(), cell.column())));
        assert_assembled(&pairs, Some(cells[..count].iter().copied().collect()));
        for place in 1..count {
            let mut repeating = pairs.clone();
            repeating[place] = pairs[random.usize(..place)];
            assert_assembled(&repeating, None);
        }
        if count > 0 {
            let too_many = Vec::from_iter(pairs.iter().copied().cycle().take(199));
            assert_assembled(&too_many, None);
        }
    }
}
