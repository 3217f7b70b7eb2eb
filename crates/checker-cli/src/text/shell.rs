//! Commands as one line that is safe to show, and that the system's shell reads back exactly.

use std::ffi::OsString;

use checker_judge::text::escaped;

pub fn join(words: &[OsString]) -> String {
    join_with(if cfg!(windows) { for_windows } else { for_posix }, words)
}

/// A command for the user to type, after the words that introduce it.
pub fn offer(purpose: &str, words: &[OsString]) -> String {
    if cfg!(windows) {
        offer_on_windows(purpose, words)
    } else {
        format!("{purpose}: {}", join(words))
    }
}

/// We cannot tell which shell the user has, so there are two lines if no one line suits both.
fn offer_on_windows(purpose: &str, words: &[OsString]) -> String {
    let cmd = join_with(for_windows, words);
    let powershell = join_with(for_powershell, words);
    if cmd == powershell {
        return format!("{purpose}: {cmd}");
    }
    format!("in cmd, {purpose}: {cmd}\nin PowerShell, {purpose}: {powershell}")
}

fn join_with(quote: fn(&[u8]) -> String, words: &[OsString]) -> String {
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

/// These keep their meaning inside PowerShell's double quotes, until a backtick escapes them.
fn for_powershell(word: &[u8]) -> String {
    let escape = |text: String, special| text.replace(special, &format!("`{special}"));
    ['`', '$', '\u{201c}', '\u{201d}', '\u{201e}'].into_iter().fold(for_windows(word), escape)
}

#[test]
fn powershell_gets_its_own_line_where_it_would_misread_that_of_cmd() {
    let offer = |word: &str| offer_on_windows("run", &["checker".into(), word.into()]);
    assert_eq!(offer("a b.py"), r#"run: checker "a b.py""#);
    assert_eq!(
        offer("a$b`.py"),
        "in cmd, run: checker \"a$b`.py\"\nin PowerShell, run: checker \"a`$b``.py\""
    );
}
