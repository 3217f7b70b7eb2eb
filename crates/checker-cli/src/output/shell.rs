//! Commands as one line that is safe to show, and that the system's shell reads back exactly.

use std::ffi::OsString;

use crate::text::escaped;

pub fn join(words: &[OsString]) -> String {
    let quote = if cfg!(windows) { for_windows } else { for_posix };
    Vec::from_iter(words.iter().map(|word| quote(word.as_encoded_bytes()))).join(" ")
}

fn is_plain(word: &[u8], also: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(|byte| byte.is_ascii_alphanumeric() || also.contains(byte))
}

/// Dash has no `$'...'`, so what cannot be shown comes from `printf`.
fn for_posix(word: &[u8]) -> String {
    let text = escaped(word);
    if is_plain(word, b"+,-./:=_") {
        return text;
    } else if text.as_bytes() == word {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    let spell = |&byte: &u8| match byte {
        _ if is_plain(&[byte], b" ./_") => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    // `$(...)` drops final line breaks. `$IFS` has one, after a space and a tab.
    let breaks = word.iter().rev().take_while(|&&byte| byte == b'\n').count();
    let body: String = word[..word.len() - breaks].iter().map(spell).collect();
    format!("\"$(printf '{body}'){}\"", "${IFS#??}".repeat(breaks))
}

/// Double quotes are the only ones that cmd and PowerShell share.
fn for_windows(word: &[u8]) -> String {
    let text = escaped(word);
    // PowerShell splits a bare `-a.b` or `-a:b` in two.
    let also: &[u8] = if word.starts_with(b"-") { b"+-_" } else { b"+-./:\\_~" };
    if is_plain(word, also) {
        return text;
    }
    // Backslashes before a quote are doubled, and so is a quote inside quotes.
    let doubled = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", Vec::from_iter(text.split('"').map(doubled)).join("\"\""))
}
