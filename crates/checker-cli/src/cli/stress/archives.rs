//! Whether an archive may hold a source that is not judged, and what to do about it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Sort, sort_by_name};
use super::litter::is_litter;
use super::zip::{self, Member};
use crate::error::{CliError, Code};
use crate::testdata::{name, pattern_for, real_path};
use crate::text::{shell, shown};

#[derive(Default)]
pub struct Archives {
    /// The real paths of the files in the class, and of the folders that a rule has skipped.
    pub reached: HashSet<PathBuf>,
    /// The folders that our advice has named. Two archives must never be unpacked into one.
    pub advised: HashSet<PathBuf>,
}

/// What we can see of an archive.
enum Finding {
    /// It holds no source, no misnamed source and no archive.
    Document,
    /// Each of those lies unchanged at one of these paths.
    Unpacked(Vec<PathBuf>),
    /// It is unpacked, but the words of the command do not lead to this file.
    NotNamed(PathBuf),
    /// `can_be_seen` tells whether we would notice that the user has unpacked it.
    Packed { reason: String, can_be_seen: bool },
}

impl Archives {
    /// Looks at each archive in and below the `entries`, which lie at `below` in the class.
    pub fn examine(&mut self, entries: &mut [Entry], below: &Path) {
        for entry in entries {
            let place = below.join(entry.path.file_name().unwrap_or_default());
            if entry.sort == Sort::Archive {
                self.settle(entry, &place);
            }
            self.examine(&mut entry.entries, &place);
        }
    }

    /// Gives the `archive` its true sort, and the error that its line would show.
    fn settle(&mut self, archive: &mut Entry, place: &Path) {
        let skip = format!("skip it with --exclude {}", shell::join(&[pattern_for(place).into()]));
        let message = match self.look_into(&archive.path) {
            Finding::Unpacked(files) => {
                (archive.sort, archive.unpacked) = (Sort::UnpackedZip, files);
                return;
            }
            Finding::Document => {
                archive.sort = Sort::Document;
                format!("there is no source file in this archive; ask for one, or {skip}")
            }
            Finding::NotNamed(file) => format!(
                "this archive is unpacked, but {} was not judged; add that file to the command",
                shown(&file)
            ),
            Finding::Packed { reason, can_be_seen } => {
                let folder = self.new_folder(&archive.path);
                let mut message = format!("{reason}; {}", unpack_into(&folder));
                if !can_be_seen || folder != namesake(&archive.path) {
                    message += &format!(", and then {skip}");
                }
                message
            }
        };
        archive.error = Some(CliError::new(&archive.path, Code::Usage, message));
    }

    fn look_into(&self, archive: &Path) -> Finding {
        let unseen = |reason: String| Finding::Packed { reason, can_be_seen: false };
        if !name::has_extension(archive.as_os_str(), &["zip"]) {
            return unseen("checker cannot see if this kind of archive was unpacked".into());
        }
        let members = match zip::members(archive) {
            Ok(members) => members,
            Err(error) => return unseen(CliError::io(archive, "read this zip", &error).message),
        };
        let (wanted, mut copies) = (possible_solutions(&members), Vec::new());
        for member in &wanted {
            let Some(copy) = unpacked_copy(member, archive) else {
                let file = shown(&member.path);
                let reason = format!("this archive has a file that was not judged ({file})");
                let can_be_seen = wanted.iter().all(|member| member.is_portable);
                return Finding::Packed { reason, can_be_seen };
            };
            if !copy.ancestors().any(|path| self.reached.contains(&real_path(path))) {
                return Finding::NotNamed(copy);
            }
            copies.push(copy);
        }
        if copies.is_empty() { Finding::Document } else { Finding::Unpacked(copies) }
    }

    /// A folder that is not there yet, so that unpacking replaces no file.
    pub fn new_folder(&mut self, archive: &Path) -> PathBuf {
        let (mut folder, mut number) = (namesake(archive), 1);
        while folder.symlink_metadata().is_ok() || !self.advised.insert(folder.clone()) {
            number += 1;
            folder = namesake(archive);
            folder.as_mut_os_string().push(format!("-{number}"));
        }
        folder
    }
}

pub fn unpack_into(folder: &Path) -> String {
    format!("unpack it into the new folder {}", shell::join(&[folder.into()]))
}

/// The folder `hw`, for `hw.zip` or `hw.tar.gz`.
fn namesake(archive: &Path) -> PathBuf {
    let mut folder = archive.with_extension("");
    if name::has_extension(folder.as_os_str(), &["tar"]) {
        folder.set_extension("");
    }
    folder
}

/// The sources, misnamed sources and archives that are not litter.
fn possible_solutions(members: &[Member]) -> Vec<&Member> {
    let paths: HashSet<&Path> = members.iter().flat_map(|member| member.path.ancestors()).collect();
    let exists = |path: &Path| paths.contains(path);
    let is_wanted = |member: &&Member| {
        let mut folders = member.path.ancestors().skip(1).filter(|it| it.file_name().is_some());
        !member.is_folder
            && sort_by_name(&member.path).is_some()
            && !is_litter(&member.path, false, exists)
            && !folders.any(|folder| is_litter(folder, true, exists))
    };
    members.iter().filter(is_wanted).collect()
}

/// The same bytes at another place do not count, because classmates copy from each other.
fn unpacked_copy(member: &Member, zip: &Path) -> Option<PathBuf> {
    let mut places = vec![namesake(zip).join(&member.path), zip.with_file_name(&member.path)];
    // We advise the user to remove the ending `.txt`.
    if sort_by_name(&member.path) == Some(Sort::Misnamed) {
        places.extend(Vec::from_iter(places.iter().map(|place| place.with_extension(""))));
    }
    places.into_iter().find(|place| member.has_the_bytes_of(place))
}
