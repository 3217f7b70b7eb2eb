//! The files and folders that tools leave among the hand-ins.

use std::path::Path;

use crate::testdata::name;

const FILES: [&str; 4] = ["CACHEDIR.TAG", "module-info.java", "package-info.java", "pyvenv.cfg"];
/// What `venv`, `virtualenv` and `pip` make in an environment, on Unix and on Windows.
const VENV_FOLDERS: [&str; 12] = [
    "bin", "etc", "include", "lib", "lib64", "local", "man", "share", "usr", "Include", "Lib",
    "Scripts",
];
/// The other folders in which conda puts source files.
const CONDA_FOLDERS: [&str; 5] = ["envs", "libexec", "pkgs", "Library", "Tools"];

/// The `path` is on the disk or in a zip, and `exists` tells what else is there.
pub fn is_litter(path: &Path, is_folder: bool, exists: impl Fn(&Path) -> bool) -> bool {
    let is_any = |names: &[&str]| names.iter().any(|name| path.ends_with(name));
    if path.file_name().is_some_and(name::is_litter) {
        return true;
    } else if !is_folder {
        return is_any(&FILES) || path.file_stem().is_some_and(|stem| stem == "tempCodeRunnerFile");
    }
    let holds = |name: &str| exists(&path.join(name));
    let is_beside = |name: &str| exists(&path.with_file_name(name));
    // A student's own folder may be a Python environment, and some tools mark those as caches.
    let is_cache = holds("CACHEDIR.TAG") && !holds("pyvenv.cfg");
    is_cache
        || path.ends_with("CMakeFiles")
        || is_any(&VENV_FOLDERS) && (is_beside("pyvenv.cfg") || is_beside("conda-meta"))
        || is_any(&CONDA_FOLDERS) && is_beside("conda-meta")
}
