//! Finding the Java file that declares a missing class. A class need not have the name of its file.

use std::path::{Path, PathBuf};

use crate::file_tree::{Node, read_source};
use crate::testdata::name;

/// Each pair starts and ends a text that is no code. The longer start comes first.
const NO_CODE: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// A class that `javac` misses in its `messages`, and the file beside the `source` that declares it.
pub fn missing_class(messages: &str, source: &Path) -> Option<(String, PathBuf)> {
    if !is_java(source) {
        return None;
    }
    let own_text = String::from_utf8_lossy(&read_source(source).ok()?).into_owned();
    let missing = missing_names(messages, &tokens(&own_text));
    if missing.is_empty() {
        return None;
    }
    let folder = Node::find(&Path::new(".").join(source.parent()?)).ok()?;
    for file in folder.open().and_then(|folder| folder.list()).ok()? {
        if is_java(&file.path)
            && Some(file.name()) != source.file_name()
            && let Ok(text) = file.read()
        {
            let text = String::from_utf8_lossy(&text);
            let classes = outer_classes(&tokens(&text));
            if let Some(class) = missing.iter().find(|name| classes.contains(name)) {
                return Some((class.to_string(), source.with_file_name(file.name())));
            }
        }
    }
    None
}

fn is_java(file: &Path) -> bool {
    name::has_extension(name::without_txt(file).as_os_str(), &["java"])
}

/// The names that `javac` cannot find, and that the source with these `tokens` uses as classes.
fn missing_names<'a>(messages: &'a str, tokens: &[&str]) -> Vec<&'a str> {
    let lines =
        Vec::from_iter(messages.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    let mut names = Vec::new();
    for (index, words) in lines.iter().enumerate() {
        let next = lines.get(index + 1).map(Vec::as_slice);
        if let Some(["location:", "package", ..]) = next {
            continue;
        }
        match words[..] {
            ["symbol:", "class", name] => names.push(name),
            // `javac` takes the `Pair` of `Pair.of()` for a variable, and that of `Pair.A.b` for a package.
            ["symbol:", "variable", name]
            | [.., "error:", "package", name, "does", "not", "exist"]
                if !is_own_variable(name, tokens) =>
            {
                names.push(name);
            }
            _ => {}
        }
    }
    names
}

/// Whether the name also stands without a dot after it, as where a variable is declared. Letter
/// case is ignored, because a wrong capital is a common typo.
fn is_own_variable(name: &str, tokens: &[&str]) -> bool {
    tokens.windows(2).any(|pair| pair[0].eq_ignore_ascii_case(name) && pair[1] != ".")
}

/// Another file can use only the classes that lie in no other class.
fn outer_classes<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut classes = Vec::new();
    let mut depth = 0_usize;
    for pair in tokens.windows(2) {
        match pair[0] {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            "class" | "enum" | "interface" | "record" if depth == 0 => classes.push(pair[1]),
            _ => {}
        }
    }
    classes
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
