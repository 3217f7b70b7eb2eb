//! Files and folders that lie on the disk or in a zip. Each of them is a **node**.
//!
//! A zip opens as a folder does, so a path such as `class/bo.zip/hw/main.c` leads to a node.
//! Nothing is ever written to the disk.

mod decompress;
mod directory;
mod limits;
mod member_name;
mod members;
mod obstacle;
mod zip;

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use crate::error::CliError;
use crate::testdata::{Content, HEAD, Input, name, natural_key};
pub use member_name::is_in_another_encoding;
use members::{FolderId, Member, ROOT};
pub use obstacle::Obstacle;
use zip::Zip;

#[derive(Clone)]
pub struct Node {
    pub path: PathBuf,
    /// `None` for a node on the disk.
    packed: Option<Packed>,
}

/// An archive is no folder until it is opened. What is missing counts as a file or an archive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    File,
    Archive,
    Folder,
}

impl Shape {
    /// Whether other nodes may lie in it.
    pub fn is_container(self) -> bool {
        self != Self::File
    }
}

/// Where a node lies in a zip.
#[derive(Clone)]
struct Packed {
    zip: Rc<Zip>,
    parent: FolderId,
    member: Member,
}

impl Node {
    /// The file need not exist.
    pub fn on_disk(path: &Path) -> Self {
        Self { path: path.into(), packed: None }
    }

    /// Opens the zips on the way to the `path`. A path that leads into no zip need not exist.
    pub fn find(path: &Path) -> Result<Self, Obstacle> {
        let path = path.components().as_path();
        let Some(archive) = archive_around(path) else { return Ok(Self::on_disk(path)) };
        let missing = || Obstacle::System(io::Error::other("the zip has no such file or folder"));
        let mut node = Self::on_disk(archive);
        let mut above = Vec::new();
        for part in path.components().skip(archive.components().count()) {
            if part == Component::ParentDir {
                node = above.pop().ok_or_else(missing)?;
            } else {
                let folder = node.open()?;
                node = folder.child(part.as_os_str()).ok_or_else(missing)?;
                above.push(folder);
            }
        }
        Ok(Self { path: path.into(), ..node })
    }

    pub fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    pub fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    pub fn shape(&self) -> Shape {
        let is_folder = match &self.packed {
            Some(packed) => matches!(packed.member, Member::Folder(_)),
            None => self.path.is_dir(),
        };
        if is_folder {
            Shape::Folder
        } else if name::is_archive(self.name()) {
            Shape::Archive
        } else {
            Shape::File
        }
    }

    /// The folder that an archive stands for. Any other node stays as it is.
    pub fn open(&self) -> Result<Self, Obstacle> {
        if self.shape() != Shape::Archive {
            return Ok(self.clone());
        }
        if !name::has_extension(self.name(), &["zip"]) {
            let broken = self.head().and_then(|head| Obstacle::no_archive(&head));
            return Err(broken.unwrap_or_else(Obstacle::other_kind));
        }
        let zip = match self.packed_file() {
            Some((outer, index)) => outer.open_inner(index, &self.path)?,
            None => Zip::open(&self.path)?,
        };
        let root = Packed { zip: Rc::new(zip), parent: ROOT, member: Member::Folder(ROOT) };
        Ok(Self { path: self.path.clone(), packed: Some(root) })
    }

    /// What this folder holds, in natural order.
    pub fn list(&self) -> Result<Vec<Self>, Obstacle> {
        let mut nodes = Vec::new();
        if let Some((zip, folder)) = self.packed_folder() {
            for (name, member) in zip.members.list(folder) {
                let path = self.path.join(name);
                zip.count_path(&path)?;
                let packed = Packed { zip: Rc::clone(zip), parent: folder, member };
                nodes.push(Self { path, packed: Some(packed) });
            }
        } else {
            for found in fs::read_dir(&self.path).map_err(Obstacle::System)? {
                nodes.push(Self::on_disk(&found.map_err(Obstacle::System)?.path()));
            }
        }
        nodes.sort_by_cached_key(|node| natural_key(node.name().as_ref()));
        Ok(nodes)
    }

    /// Whether this folder holds something with this `name`.
    pub fn holds(&self, name: &str) -> bool {
        self.child(name.as_ref()).is_some()
    }

    pub fn is_beside(&self, name: &str) -> bool {
        match &self.packed {
            Some(packed) => packed.zip.members.get(packed.parent, name.as_ref()).is_some(),
            None => self.path.with_file_name(name).exists(),
        }
    }

    /// The whole text of a source file.
    pub fn read(&self) -> Result<Vec<u8>, Obstacle> {
        match self.packed_file() {
            Some((zip, index)) => zip.read_source(index, &self.path),
            None if self.path.is_file() => fs::read(&self.path).map_err(Obstacle::System),
            None => Err(Obstacle::NotAFile),
        }
    }

    /// It looks only at the start. What cannot be read is not known to be binary.
    pub fn is_binary(&self) -> bool {
        self.head().is_some_and(|head| Content::of(&head) == Content::Binary)
    }

    /// The first bytes of a file, if they can be read.
    fn head(&self) -> Option<Vec<u8>> {
        match self.packed_file() {
            Some((zip, index)) => zip.head(index),
            None if self.path.is_file() => Input::named(&self.path).head(HEAD).ok(),
            None => None,
        }
    }

    fn child(&self, name: &OsStr) -> Option<Self> {
        let path = self.path.join(name);
        let Some((zip, folder)) = self.packed_folder() else {
            return path.exists().then(|| Self::on_disk(&path));
        };
        let member = zip.members.get(folder, name)?;
        Some(Self { path, packed: Some(Packed { zip: Rc::clone(zip), parent: folder, member }) })
    }

    fn packed_file(&self) -> Option<(&Zip, usize)> {
        match &self.packed {
            Some(Packed { zip, member: Member::File(index), .. }) => Some((zip, *index)),
            _ => None,
        }
    }

    fn packed_folder(&self) -> Option<(&Rc<Zip>, FolderId)> {
        match &self.packed {
            Some(Packed { zip, member: Member::Folder(folder), .. }) => Some((zip, *folder)),
            _ => None,
        }
    }
}

pub fn read_source(path: &Path) -> Result<Vec<u8>, CliError> {
    Node::find(path).and_then(|node| node.read()).map_err(|obstacle| obstacle.at(path))
}

/// The archive on the disk that this `path` is, or leads into.
pub fn archive_around(path: &Path) -> Option<&Path> {
    let mut ancestors = path.components().as_path().ancestors();
    let on_disk = ancestors.find(|ancestor| ancestor.symlink_metadata().is_ok())?;
    (Node::on_disk(on_disk).shape() == Shape::Archive).then_some(on_disk)
}
