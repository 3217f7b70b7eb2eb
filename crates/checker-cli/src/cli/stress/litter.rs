//! The files and folders that tools leave among the hand-ins.

use std::ffi::OsStr;

use crate::file_tree::Node;
use crate::testdata::name;

const FILES: [&str; 4] = ["CACHEDIR.TAG", "module-info.java", "package-info.java", "pyvenv.cfg"];
/// What `venv`, `virtualenv` and `pip` make in an environment, on Unix and on Windows.
const VENV_FOLDERS: [&str; 12] = [
    "bin", "etc", "include", "lib", "lib64", "local", "man", "share", "usr", "Include", "Lib",
    "Scripts",
];
/// The other folders in which conda puts source files.
const CONDA_FOLDERS: [&str; 5] = ["envs", "libexec", "pkgs", "Library", "Tools"];

/// Litter that is so common that it gets no notice, unless it is a word of the command.
pub fn is_everyday_litter(name: &OsStr, is_folder: bool) -> bool {
    // A folder is never a backup. In Big5, the last byte of a student's word may be `~`.
    if is_folder { name::is_hidden_or_from_system(name) } else { name::is_litter(name) }
}

/// Whether its name and its neighbours say that it is litter.
pub fn is_left_by_a_tool(node: &Node, is_folder: bool) -> bool {
    let is_any = |names: &[&str]| names.iter().any(|name| node.name() == *name);
    if is_everyday_litter(node.name(), is_folder) {
        return true;
    }
    if !is_folder {
        return is_any(&FILES) || node.path.file_stem() == Some("tempCodeRunnerFile".as_ref());
    }
    is_any(&["CMakeFiles"])
        || is_any(&VENV_FOLDERS) && (node.is_beside("pyvenv.cfg") || node.is_beside("conda-meta"))
        || is_any(&CONDA_FOLDERS) && node.is_beside("conda-meta")
}

/// A student's own folder may be a Python environment, and some tools mark those as caches.
pub fn is_cache(folder: &Node) -> bool {
    folder.holds("CACHEDIR.TAG") && !folder.holds("pyvenv.cfg")
}
