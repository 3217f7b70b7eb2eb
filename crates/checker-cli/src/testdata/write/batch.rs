//! Writing files so that each appears whole or not at all.
//!
//! A file is first written as a hidden draft. When the disk has stored the draft, it is renamed.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::guard::Permit;
use super::system;
use crate::error::CliError;
use crate::interrupt::{self, Hold};
use crate::testdata::location::{folder_of, followed};

/// Up to this many files wait for the disk one by one. More files wait once, for the whole file
/// system. That is much quicker, but it also waits for the data of other programs.
const FEW: usize = 32;

pub struct Batch {
    is_single: bool,
    waits_once: bool,
    /// Ctrl-C must give us time to delete the drafts.
    _hold: Hold,
}

/// It is deleted when it is dropped.
pub struct Draft<'a> {
    permit: Permit<'a>,
    hidden: TempPath,
    target: PathBuf,
}

impl Batch {
    pub fn new(files: usize) -> Self {
        let waits_once = system::CAN_SYNC_ALL && files > FEW;
        Self { is_single: files == 1, waits_once, _hold: interrupt::hold() }
    }

    /// It makes any folder that is missing. A symbolic link stays, and its file is replaced.
    pub fn draft<'a>(&self, permit: Permit<'a>, text: impl Display) -> Result<Draft<'a>, CliError> {
        let old = permit.replaces.then(|| followed(permit.path));
        self.draft_with(permit, old.as_deref(), |out| write!(out, "{text}"))
    }

    /// The draft gets its bytes from `fill`, and the rights of the file `like`, if there is one.
    pub(super) fn draft_with<'a>(
        &self,
        permit: Permit<'a>,
        like: Option<&Path>,
        fill: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<Draft<'a>, CliError> {
        // A single file is still written, because `stress --save` keeps its result after Ctrl-C.
        if interrupt::has_arrived() && !self.is_single {
            return Err(CliError::interrupted());
        }
        let target = if permit.replaces { followed(permit.path) } else { permit.path.into() };
        let attempt = || -> io::Result<TempPath> {
            let folder = folder_of(&target);
            if !folder.is_dir() {
                fs::create_dir_all(folder)?;
            }
            // We open it ourselves, so that it gets the usual permissions of a new file.
            let draft = tempfile::Builder::new()
                .prefix(".checker-")
                .make_in(folder, |path| File::create_new(path))?;
            let (file, hidden) = draft.into_parts();
            if let Some(like) = like {
                system::copy_rights(like, &file)?;
            }
            let mut out = BufWriter::new(file);
            fill(&mut out)?;
            let file = out.into_inner()?;
            if self.waits_once {
                system::close(file)?
            } else {
                system::sync(&file)?
            }
            Ok(hidden)
        };
        let hidden = attempt().map_err(|error| CliError::io(permit.path, "write", &error))?;
        Ok(Draft { permit, hidden, target })
    }

    /// Gives each draft its real name.
    pub fn finish(&self, drafts: Vec<Result<Draft<'_>, CliError>>) -> Vec<Result<(), CliError>> {
        let mut stored = Ok(());
        if self.waits_once {
            let mut files =
                Vec::from_iter(drafts.iter().flatten().map(|draft| draft.hidden.to_path_buf()));
            files.dedup_by(|one, other| one.parent() == other.parent());
            stored = interrupt::cut_short(move || system::sync_all(&files));
        }
        let finish = |draft: Draft<'_>| {
            let path = draft.permit.path;
            let failed = |error: &io::Error| CliError::io(path, "write", error);
            stored.as_ref().map_err(failed)?;
            draft.rename().map_err(|error| failed(&error))
        };
        drafts.into_iter().map(|draft| finish(draft?)).collect()
    }
}

impl Draft<'_> {
    fn rename(self) -> io::Result<()> {
        let Self { permit, hidden, target } = self;
        if permit.replaces {
            return Ok(hidden.persist(target)?);
        }
        match hidden.persist_noclobber(&target) {
            // Some file systems, such as exFAT, can only rename in the way that may overwrite.
            Err(refusal) if target.symlink_metadata().is_err() => {
                Ok(refusal.path.persist(target)?)
            }
            renamed => Ok(renamed?),
        }
    }
}

/// If one of the files cannot be stored, none of them appears.
pub fn write_all(files: &[(Permit<'_>, impl Display)]) -> Result<(), CliError> {
    let batch = Batch::new(files.len());
    let mut drafts = Vec::new();
    for (permit, text) in files {
        drafts.push(Ok(batch.draft(*permit, text)?));
    }
    batch.finish(drafts).into_iter().collect()
}
