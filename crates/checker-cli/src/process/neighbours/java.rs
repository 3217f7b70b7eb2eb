//! Finding the class that a Java source misses.

use std::cell::LazyCell;

/// Each pair starts and ends a text that is no code. The longer start comes first.
const NO_CODE: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// The first name that `javac` misses in its `messages`, and that the `source` uses as a class.
pub fn missing_class<'a>(messages: &'a str, source: &str) -> Option<&'a str> {
    let tokens = LazyCell::new(|| tokens(source));
    let lines =
        Vec::from_iter(messages.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    for (index, words) in lines.iter().enumerate() {
        let next = lines.get(index + 1).map(Vec::as_slice);
        if let Some(["location:", "package", ..]) = next {
            continue;
        }
        match words[..] {
            ["symbol:", "class", name] => return Some(name),
            // `javac` takes the `Pair` of `Pair.of()` for a variable, and that of `Pair.A.b` for a package.
            ["symbol:", "variable", name]
            | [.., "error:", "package", name, "does", "not", "exist"]
                if name.starts_with(char::is_uppercase) && !is_own_variable(name, &tokens) =>
            {
                return Some(name);
            }
            _ => {}
        }
    }
    None
}

/// Whether the name also stands without a dot after it, as where a variable is declared. Letter
/// case is ignored, because a wrong capital is a common typo.
fn is_own_variable(name: &str, tokens: &[&str]) -> bool {
    tokens.windows(2).any(|pair| pair[0].eq_ignore_ascii_case(name) && pair[1] != ".")
}

/// The words and the single signs of the code, without its comments and quoted texts.
fn tokens(mut text: &str) -> Vec<&str> {
    let is_in_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((start, end)) = NO_CODE.iter().find(|(start, _)| text.starts_with(start)) {
            text = after(&text[start.len()..], end);
            continue;
        }
        let word_length = text.find(|character| !is_in_word(character)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        text = rest;
    }
    tokens
}

/// What follows the first `end`. In a quoted text, a backslash hides the next character.
fn after<'a>(text: &'a str, end: &str) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(end) {
            return rest;
        }
        match characters.next() {
            Some('\\') if end.starts_with(['"', '\'']) => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}
