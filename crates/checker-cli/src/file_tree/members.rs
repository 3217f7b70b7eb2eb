//! A **member** is a file or a folder in a zip. A zip has only a list of paths, and this is its tree.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};

use super::directory::Record;
use super::limits::{PATH_DEPTH, Totals};
use super::member_name::MemberName;
use super::obstacle::Obstacle;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderId(usize);

pub const ROOT: FolderId = FolderId(0);

#[derive(Clone, Copy)]
pub enum Member {
    Folder(FolderId),
    /// Its index in the zip.
    File(usize),
}

/// Each member, by its folder and its name.
#[derive(Default)]
pub struct Members(BTreeMap<(FolderId, OsString), Member>);

impl Members {
    /// Each record comes with its index. The zip itself lies `depth` names below the zip on the disk.
    pub fn of(
        records: Vec<(usize, &Record)>,
        depth: usize,
        totals: &Totals,
    ) -> Result<Self, Obstacle> {
        let mut members = Self::default();
        let mut files = Vec::new();
        for (index, record) in records {
            let MemberName { folders, file } = MemberName::of(&record.name, record.has_data());
            if depth + folders.len() + usize::from(file.is_some()) > PATH_DEPTH {
                let cause = format!("a path in this zip is more than {PATH_DEPTH} names deep");
                return Err(Obstacle::Closed(cause));
            }
            let known = members.0.len();
            let mut folder = ROOT;
            for name in folders {
                folder = members.add_folder(folder, name);
            }
            // Each record has been counted, but one record may also make the folders above it.
            let new_folders = members.0.len() - known;
            match file {
                Some(name) => {
                    totals.count_members(new_folders)?;
                    files.push((folder, name, index));
                }
                None => totals.count_members(new_folders.saturating_sub(1))?,
            }
        }
        // The folders come first, so that a file never takes the name of one.
        for (folder, name, index) in files {
            members.add_file(folder, name, index);
        }
        Ok(members)
    }

    pub fn get(&self, folder: FolderId, name: &OsStr) -> Option<Member> {
        self.0.get(&(folder, name.to_owned())).copied()
    }

    pub fn list(&self, folder: FolderId) -> impl Iterator<Item = (&OsStr, Member)> {
        let next = FolderId(folder.0 + 1);
        let inside = self.0.range((folder, OsString::new())..(next, OsString::new()));
        inside.map(|((_, name), member)| (name.as_os_str(), *member))
    }

    fn add_folder(&mut self, parent: FolderId, name: OsString) -> FolderId {
        if let Some(Member::Folder(known)) = self.get(parent, &name) {
            return known;
        }
        let new = FolderId(self.0.len() + 1);
        self.0.insert((parent, name), Member::Folder(new));
        new
    }

    /// A name may be repeated, and `a.c` and `../a.c` give one path. A number keeps both files.
    fn add_file(&mut self, folder: FolderId, mut name: OsString, index: usize) {
        while self.get(folder, &name).is_some() {
            name = [(index + 1).to_string().into(), name].join(OsStr::new("-"));
        }
        self.0.insert((folder, name), Member::File(index));
    }
}
