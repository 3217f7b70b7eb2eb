//! Finding the solution's own lines in what a compiler or a crash prints.

use crate::text::escaped;

#[derive(Clone)]
pub struct SourceFile {
    /// As the user wrote it, safe for a terminal.
    pub(crate) path: String,
    /// What messages call it.
    name: String,
    /// Whether messages may put folders before that name.
    is_in_any_folder: bool,
    /// Whether it is known to hold nothing but white space.
    pub is_empty: bool,
}

impl SourceFile {
    /// For a path that stands in a message.
    pub fn at(path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let path = escaped(path.as_bytes());
        let name = name.to_owned();
        Self { path, name, is_in_any_folder: true, is_empty: false }
    }

    /// For a path that is safe for a terminal, and that messages give just so.
    pub fn exactly(path: String) -> Self {
        Self { name: path.clone(), path, is_in_any_folder: false, is_empty: false }
    }

    /// From `path:line` or `path:line:column`.
    pub(crate) fn of_place(place: &str) -> Option<Self> {
        let path = place.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        (!path.is_empty() && path != place).then(|| Self::at(path))
    }

    /// `path:line`, if `text` names a line of this file.
    pub fn place_in(&self, text: &str) -> Option<String> {
        text.match_indices(&self.name).find_map(|(start, name)| {
            let (before, after) = (&text[..start], &text[start + name.len()..]);
            let is_whole_name = before.is_empty()
                || before.ends_with([' ', '(', '"'])
                || self.is_in_any_folder && before.ends_with(['/', '\\']);
            let line = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            let line: u32 = line.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            is_whole_name.then(|| format!("{}:{line}", self.path))
        })
    }
}

#[test]
fn a_place_is_found_by_the_file_s_name_in_any_folder() {
    let source = SourceFile::at("my include/a b.cpp");
    for (text, line) in [
        ("#1 0x55 in f(int, int) /home/stdlib/my include/a b.cpp:12:3", Some(12)),
        ("a b.cpp:7:13: runtime error", Some(7)),
        ("File \"C:\\x\\a b.cpp\", line 31, in reach", Some(31)),
        ("#0 0x55 in f /usr/include/data b.cpp:9", None),
        ("a b.cpp: In function", None),
    ] {
        assert_eq!(source.place_in(text), line.map(|line| format!("my include/a b.cpp:{line}")));
    }
}
