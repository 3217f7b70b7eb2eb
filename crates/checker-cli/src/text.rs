//! Users' text made safe to show, and small turns of phrase.

use std::fmt::Write;
use std::path::Path;

use serde::{Serialize, Serializer};

/// The path that means standard input.
pub const STDIN: &str = "-";

/// Whether it means a standard stream instead of a file.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new(STDIN)
}

/// Text for a terminal: whatever would control it or reorder a line is escaped.
pub fn escaped(bytes: &[u8]) -> String {
    decode(bytes, |character| {
        character.is_control()
            || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// A path for a terminal.
pub fn shown(path: &Path) -> String {
    if is_dash(path) { "<stdin>".to_owned() } else { escaped(path.as_os_str().as_encoded_bytes()) }
}

/// A path for JSON, which has its own escapes for everything but bytes that are not UTF-8.
pub struct JsonPath<'a>(pub &'a Path);

impl Serialize for JsonPath<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&decode(self.0.as_os_str().as_encoded_bytes(), |_| false))
    }
}

fn decode(bytes: &[u8], needs_escape: impl Fn(char) -> bool) -> String {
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
