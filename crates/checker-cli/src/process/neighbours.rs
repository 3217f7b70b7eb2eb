//! The hint for a source that tries to use a file beside it, which a judge would not have.

mod java;

use std::path::Path;

use crate::file_tree::Node;
use crate::text::shown;

/// A sentence, if the `messages` miss a header, a module or a class that lies beside the `source`.
pub fn missing_neighbour(messages: &str, source: &Path) -> Option<String> {
    if let Some((class, file)) = java::missing_class(messages, source) {
        return Some(format!(
            "A judge gets only one file, so it cannot use the other Java files. \
             The class {class} is in {}.",
            shown(&file)
        ));
    }
    let mut files =
        messages.lines().filter_map(missing_file).map(|file| source.with_file_name(file));
    let file =
        files.find(|file| file != source && Node::find(file).is_ok_and(|it| it.is_file()))?;
    Some(format!("A judge gets only one file, so copy the code of {} into it.", shown(&file)))
}

/// The file that this line misses for an include or an import.
fn missing_file(line: &str) -> Option<String> {
    // The words before and after the name, and its extension: for GCC, clang, Python and Rust.
    let forms = [
        ("fatal error: ", ": No such file", ""),
        ("fatal error: '", "' file not found", ""),
        ("No module named '", "'", ".py"),
        ("file not found for module `", "`", ".rs"),
    ];
    forms.into_iter().find_map(|(before, after, extension)| {
        let name = line.split_once(before)?.1.split_once(after)?.0;
        Path::new(name).is_relative().then(|| format!("{name}{extension}"))
    })
}
