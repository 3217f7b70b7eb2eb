//! The scan at every SIMD level that this machine has, against the standard library.

use alloc::{format, string::String};

use super::*;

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
            assert_eq!(body.numbers, numbers, "{chunk:?} at {level:?}");
            let keys = numbers.windows(2).map(|pair| key(pair[0], pair[1]));
            assert!(keys.eq(body.keys[..count - 1].iter().copied()), "{chunk:?} at {level:?}");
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
        assert_eq!(Scanner::new().scan(chunk.as_bytes()).body.unwrap().numbers, [7].repeat(count));
    }
}

#[test]
fn a_number_or_a_line_break_may_span_two_strips() {
    for offset in STRIP - 12..STRIP + 2 {
        let chunk = format!("100 {}121\r\n17 13\r\n", "\n".repeat(offset));
        for level in levels() {
            let mut scanner = Scanner::new();
            let body = scanner.scan_at(level, chunk.as_bytes()).body.unwrap();
            assert_eq!((body.numbers, body.line_breaks), (&[121, 17, 13][..], offset as u64 + 1));
            assert_eq!(body.keys[..2], [key(121, 17), key(17, 13)]);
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
        assert!(Scanner::new().scan(chunk.as_bytes()).body.is_none(), "{number}");
    }
}
