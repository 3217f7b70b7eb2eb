//! The files and folders that are hidden, or that tools leave among the hand-ins.

use super::class_entry::Reason;
use crate::file_tree::{Node, Shape};
use crate::testdata::name;

const FILES: [&str; 4] = ["CACHEDIR.TAG", "module-info.java", "package-info.java", "pyvenv.cfg"];
const FOLDERS: [&str; 2] = ["CMakeFiles", "node_modules"];
/// What `venv`, `virtualenv` and `pip` make in an environment, on Unix and on Windows.
const VENV_FOLDERS: [&str; 12] = [
    "bin", "etc", "include", "lib", "lib64", "local", "man", "share", "usr", "Include", "Lib",
    "Scripts",
];
/// The other folders in which conda puts source files.
const CONDA_FOLDERS: [&str; 5] = ["envs", "libexec", "pkgs", "Library", "Tools"];

/// The kind of litter that the `node` is, going by its name and its neighbours.
pub fn litter(node: &Node, shape: Shape) -> Option<Reason> {
    if shape == Shape::Folder && is_folder_of_a_tool(node) {
        Some(Reason::DoubtfulLitter)
    } else if !has_name_of_litter(node, shape) {
        None
    } else if may_hold_a_source(node) {
        Some(Reason::DoubtfulLitter)
    } else {
        Some(Reason::Litter)
    }
}

/// A student's own folder may be a Python environment, and some tools mark those as caches.
pub fn is_cache(folder: &Node) -> bool {
    folder.holds("CACHEDIR.TAG") && !folder.holds("pyvenv.cfg")
}

fn is_folder_of_a_tool(folder: &Node) -> bool {
    is_any(folder, &FOLDERS)
        || is_any(folder, &VENV_FOLDERS) && folder.is_beside("pyvenv.cfg")
        || (is_any(folder, &VENV_FOLDERS) || is_any(folder, &CONDA_FOLDERS))
            && folder.is_beside("conda-meta")
}

fn has_name_of_litter(node: &Node, shape: Shape) -> bool {
    // A container is never a backup. In Big5, the last byte of a student's word may be `~`.
    let is_file_of_a_tool = shape == Shape::File
        && (name::is_backup(node.name())
            || is_any(node, &FILES)
            || node.path.file_stem() == Some("tempCodeRunnerFile".as_ref()));
    is_file_of_a_tool || is_hidden(node, shape) || name::is_from_a_system(node.name())
}

/// A student with one name may give `.` as the other. A platform puts a space or `_` after it.
fn is_hidden(node: &Node, shape: Shape) -> bool {
    match node.name().as_encoded_bytes() {
        [b'.', b' ', ..] => false,
        [b'.', b'_', ..] => shape != Shape::Folder,
        name => name.starts_with(b"."),
    }
}

/// It looks only at names. An archive, a link or an unreadable folder may hold anything.
fn may_hold_a_source(node: &Node) -> bool {
    // Git and macOS name their own files after the user's.
    if is_any(node, &[".git", "__MACOSX"]) {
        return false;
    }
    match node.shape() {
        Shape::Folder if !node.is_packed() && node.path.is_symlink() => true,
        Shape::Folder => node.list().map_or(true, |nodes| nodes.iter().any(may_hold_a_source)),
        _ if node.name().as_encoded_bytes().starts_with(b"._") => false,
        Shape::Archive => true,
        Shape::File => name::is_source_in_any_language(node.name()),
    }
}

fn is_any(node: &Node, names: &[&str]) -> bool {
    names.iter().any(|name| node.name() == *name)
}
