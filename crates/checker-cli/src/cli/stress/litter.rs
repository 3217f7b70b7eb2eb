//! The files and folders that tools leave among the hand-ins.

use std::path::Path;

const FILES: [&str; 4] = ["CACHEDIR.TAG", "module-info.java", "package-info.java", "pyvenv.cfg"];
/// What `venv` and `pip` make in an environment, on Unix and on Windows.
const VENV_FOLDERS: [&str; 10] =
    ["bin", "etc", "include", "lib", "lib64", "man", "share", "Include", "Lib", "Scripts"];
/// The other folders in which conda puts source files.
const CONDA_FOLDERS: [&str; 5] = ["envs", "libexec", "pkgs", "Library", "Tools"];

pub fn is_made_by_a_tool(path: &Path) -> bool {
    let is_any = |names: &[&str]| names.iter().any(|name| path.ends_with(name));
    if !path.is_dir() {
        return is_any(&FILES) || path.file_stem().is_some_and(|stem| stem == "tempCodeRunnerFile");
    }
    // A student's own folder may be a Python environment, and some tools mark those as caches.
    let is_cache = path.join("CACHEDIR.TAG").exists() && !is_venv(path);
    let above = path.join("..");
    is_cache
        || path.ends_with("CMakeFiles")
        || is_any(&VENV_FOLDERS) && (is_venv(&above) || is_conda_environment(&above))
        || is_any(&CONDA_FOLDERS) && is_conda_environment(&above)
}

fn is_venv(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists()
}

pub fn is_conda_environment(folder: &Path) -> bool {
    folder.join("conda-meta").is_dir()
}
