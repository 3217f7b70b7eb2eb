//! Users' text made safe to show, and small turns of phrase.

use std::fmt::Write;

/// Text for a terminal: whatever would control it or reorder a line is escaped.
pub fn escaped(bytes: &[u8]) -> String {
    decode(bytes, |character| {
        character.is_control()
            || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// Bytes that are not UTF-8 are always escaped.
pub fn decode(bytes: &[u8], needs_escape: impl Fn(char) -> bool) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if needs_escape(character) {
                text.extend(character.escape_default());
            } else {
                text.push(character);
            }
        }
        write!(text, "{}", chunk.invalid().escape_ascii()).expect("a string takes any text");
    }
    text
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// One line of a user's text, escaped, and cut to `most` characters.
pub fn excerpt(line: &[u8], most: usize) -> String {
    let untabbed = |&byte: &u8| if byte == b'\t' { b' ' } else { byte };
    let line = escaped(&Vec::from_iter(line.iter().take(4 * most + 4).map(untabbed)));
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
