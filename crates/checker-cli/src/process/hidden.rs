//! The places that a submission must not read, and the list of all that it may read.
//!
//! Landlock can only allow a path with all that is below it. So we walk down to each hidden place,
//! and allow the other entries on the way. A list of all that a language needs would be fragile.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// These stay readable even if the current folder is `/`.
const KERNEL_FOLDERS: [&str; 3] = ["/dev", "/proc", "/sys"];
/// The system keeps its programs and libraries in these folders of each prefix.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_FOLDERS: [&str; 11] =
    ["bin", "etc", "gnu", "include", "lib", "lib32", "lib64", "libexec", "nix", "sbin", "share"];

/// All paths are real paths.
#[derive(Default)]
pub struct Hidden {
    files: HashSet<PathBuf>,
    folders: HashSet<PathBuf>,
}

impl Hidden {
    /// These files and folders, with the user's home, the current folder, and `checker`.
    pub fn new(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut paths = Vec::from_iter(paths);
        paths.extend(env::home_dir().into_iter().chain(env::current_dir()));
        paths.extend(which::which_all("checker").into_iter().flatten().chain(env::current_exe()));
        let mut hidden = Self::default();
        let system = system_folders();
        for path in real_paths(&paths) {
            if path.is_file() {
                hidden.files.insert(path);
            } else if path.is_dir() && !system.iter().any(|folder| path.starts_with(folder)) {
                hidden.folders.insert(path);
            }
        }
        hidden
    }

    pub(super) fn only_files(&self) -> Self {
        Self { files: self.files.clone(), folders: HashSet::new() }
    }

    /// The paths to allow. The `installation` is readable even inside a hidden folder. The `chosen`
    /// paths are readable even if they are hidden themselves. What is hidden below them stays hidden.
    pub(super) fn readable(&self, installation: &[PathBuf], chosen: &[PathBuf]) -> Vec<PathBuf> {
        let mut starts = real_paths(installation);
        starts.push("/".into());
        starts.retain(|path| !self.contains(path));
        starts.extend(real_paths(chosen));
        starts.extend(system_folders());
        starts.extend(KERNEL_FOLDERS.map(PathBuf::from));

        let places = self.files.iter().chain(&self.folders);
        let on_the_way: HashSet<&Path> = places.flat_map(|path| path.ancestors().skip(1)).collect();
        let mut readable = Vec::new();
        let mut seen = HashSet::new();
        while let Some(path) = starts.pop() {
            if !seen.insert(path.clone()) {
                continue;
            }
            if !on_the_way.contains(&*path) {
                readable.push(path);
                continue;
            }
            for entry in fs::read_dir(path).into_iter().flatten().flatten() {
                // Landlock would allow the target of a link, which may be hidden.
                let is_link = entry.file_type().is_ok_and(|found| found.is_symlink());
                if !is_link && !self.contains(&entry.path()) {
                    starts.push(entry.path());
                }
            }
        }
        readable
    }

    fn contains(&self, path: &Path) -> bool {
        self.files.contains(path) || self.folders.contains(path)
    }
}

fn system_folders() -> Vec<PathBuf> {
    let below = |prefix| SYSTEM_FOLDERS.map(|folder| Path::new(prefix).join(folder));
    real_paths(SYSTEM_PREFIXES.map(below).as_flattened())
}

/// A path that does not exist is left out.
fn real_paths(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().flat_map(fs::canonicalize).collect()
}
