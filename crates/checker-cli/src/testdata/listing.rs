//! All files below a folder, whatever they hold.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::discover::Exclusions;
use super::layouts::is_litter;
use super::order::natural_key;
use crate::error::{CliError, Code};
use crate::text::escaped;

/// In natural order, without hidden files and editors' backups.
pub fn files_below(folder: &Path, exclusions: &Exclusions) -> Result<Vec<PathBuf>, CliError> {
    let (root, exclusions) = (folder.to_owned(), exclusions.clone());
    let is_wanted = move |entry: &ignore::DirEntry| {
        let below = entry.path().strip_prefix(&root).unwrap_or(entry.path());
        !is_litter(entry.file_name())
            && !exclusions.matches("".as_ref(), below, entry.path().is_dir())
    };
    let mut walk = WalkBuilder::new(folder);
    let mut files = Vec::new();
    for entry in walk.standard_filters(false).follow_links(true).filter_entry(is_wanted).build() {
        let cannot_list = |error: ignore::Error| {
            CliError::new(folder, Code::Io, escaped(error.to_string().as_bytes()))
        };
        files.extend(Some(entry.map_err(cannot_list)?.into_path()).filter(|path| path.is_file()));
    }
    files.sort_by_cached_key(|path| natural_key(path));
    Ok(files)
}
