//! What a language needs of the user's files.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::variables::paths_in;

/// A prefix may also be the user's home or project, so only these parts of it count.
const PARTS: [&str; 12] = [
    "bin",
    "conf",
    "include",
    "lib",
    "lib-python",
    "lib32",
    "lib64",
    "lib_pypy",
    "libexec",
    "pyvenv.cfg",
    "release",
    "site-packages",
];

/// The installation that has its `bin` and its `lib` in this folder.
pub fn at_prefix(prefix: &Path) -> Vec<PathBuf> {
    let mut parts = Vec::from(PARTS.map(|part| prefix.join(part)));
    // GCC may keep its headers in a folder such as `x86_64-conda-linux-gnu`.
    for entry in prefix.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(env::consts::ARCH) && name.contains("-linux") {
            parts.push(entry.path());
        }
    }
    parts
}

/// The installations of all programs with these names, since a wrapper such as ccache calls the
/// next one on the `PATH`.
pub fn of_programs(names: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Vec<PathBuf> {
    let mut paths = paths_in("LD_LIBRARY_PATH");
    for found in names.into_iter().flat_map(which::which_all).flatten() {
        for program in found.canonicalize().into_iter().chain([found]) {
            if let Some(folder) = program.parent().filter(|folder| folder.ends_with("bin")) {
                paths.extend(folder.parent().into_iter().flat_map(at_prefix));
            }
            paths.push(program);
        }
    }
    paths
}
