//! Natural order: `2.in` before `10.in`.

use std::path::{self, Path};

/// Bytes that sort as the path should: by directory, with runs of digits by value, and letter case
/// and leading zeros only breaking ties.
pub fn natural_key(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut key = Vec::with_capacity(2 * bytes.len() + 8);
    for run in bytes.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                key.extend([b'0', digits.len().try_into().unwrap_or(u8::MAX)]);
                key.extend(digits);
            }
            byte if path::is_separator(byte.into()) => key.push(1),
            byte => key.push(byte.to_ascii_lowercase()),
        }
    }
    key.push(0);
    key.extend(bytes);
    key
}

#[test]
fn numbers_sort_by_value_and_directories_stay_together() {
    let sorted = [
        "0",
        "01",
        "1",
        "2.in",
        "10.in",
        "99999999999999999999999",
        "a/9",
        "a/10",
        "a-b/1",
        "a1",
        "B",
        "b",
        "c",
    ];
    assert!(sorted.is_sorted_by(|a, b| natural_key(Path::new(a)) < natural_key(Path::new(b))));
}
