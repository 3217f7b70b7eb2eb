//! The files in a folder of solutions. None that may be a solution is left out in silence.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::process::{LANGUAGES, has_source_name};
use crate::testdata::name::{self, Kind};
use crate::testdata::{Content, Exclusions, content_of, natural_key};

#[derive(Default)]
pub struct HandedIn {
    /// Even those that cannot be read, since each of them needs its line.
    pub sources: Vec<PathBuf>,
    notices: Vec<Notice>,
    errors: Vec<CliError>,
}

impl HandedIn {
    pub fn add_folder(&mut self, folder: &Path, exclusions: &Exclusions) {
        let is_wanted = |path: &Path| {
            let below = path.strip_prefix(folder).unwrap_or(path);
            let is_litter = below.file_name().is_some_and(name::is_litter);
            path == folder || !(is_litter || exclusions.matches("".as_ref(), below, path.is_dir()))
        };
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        let mut files = Vec::new();
        for entry in walk.filter_entry(|entry| is_wanted(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => files.push(entry.into_path()),
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    match error.io_error().filter(|_| is_wanted(path)) {
                        Some(cause) if path.is_dir() => {
                            self.errors.push(CliError::io(path, "read", cause))
                        }
                        Some(_) => files.push(path.to_owned()),
                        // Otherwise it is not wanted, or it is a link to a folder above it.
                        None => {}
                    }
                }
            }
        }
        files.sort_by_cached_key(|path| natural_key(path));
        for file in files {
            if has_source_name(&file) {
                self.sources.push(file);
            } else {
                self.notices.extend(notice(&file));
            }
        }
    }

    pub fn tell(&self, report: &mut Report) {
        self.errors.iter().for_each(|error| report.error(error));
        report.notices(&self.notices);
    }
}

/// `None` for test data.
fn notice(file: &Path) -> Option<Notice> {
    let name = file.file_name()?;
    let (topic, reason) = match name::kind("".as_ref(), name) {
        _ if !file.is_file() => (Topic::NotJudged, CliError::not_a_file(file).message),
        Kind::Archive => (Topic::NotJudged, "it is an archive; unpack it first".to_owned()),
        _ if matches!(
            content_of(file),
            Ok(Content::Input | Content::Numbers { count: 1.., .. })
        ) =>
        {
            return None;
        }
        kind => {
            let is_document = kind == Kind::NotData && !name::is_source(name);
            let topic = if is_document { Topic::Document } else { Topic::NotJudged };
            (topic, format!("checker builds only {LANGUAGES}"))
        }
    };
    Some(Notice::new(topic, file, format!("this file is not judged: {reason}")))
}
