//! Reading a class into entries. The rules are the same on the disk and in a zip.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_entry::{ClassEntry, Sort, SourceText};
use super::litter::{is_cache, is_everyday_litter, is_left_by_a_tool};
use crate::error::{CliError, Code};
use crate::file_tree::{Node, Obstacle};
use crate::process::{has_source_name, is_program};
use crate::testdata::{Exclusions, folder_of, is_input_file, name, real_path};

/// It leaves out what the options name.
pub struct ClassReader<'a> {
    exclusions: Exclusions,
    /// The real paths of the tests and of the saved reports.
    left_out: &'a HashSet<PathBuf>,
    /// The real paths of the folders on the disk that are being read.
    open_folders: Vec<PathBuf>,
    /// How many entries the `exclusions` have skipped so far. Litter does not count.
    pub excluded: usize,
    /// The archives on the disk that it has met.
    pub archives: Vec<PathBuf>,
}

/// Where a compiler would put the programs of some sources, without an extension.
type ProgramPaths = HashSet<PathBuf>;

impl<'a> ClassReader<'a> {
    pub fn new(exclusions: Exclusions, left_out: &'a HashSet<PathBuf>) -> Self {
        Self { exclusions, left_out, open_folders: Vec::new(), excluded: 0, archives: Vec::new() }
    }

    /// The entries of the only word. If that cannot be opened, it is the only entry itself.
    pub fn only_word(&mut self, word: &Path) -> Vec<ClassEntry> {
        let node = match Node::find(word) {
            Ok(node) if is_opened(&node) => node,
            _ => return self.words(&[word.into()]),
        };
        let top = Path::new("");
        match node.open().and_then(|folder| self.entries(&folder, top)) {
            Ok(entries) => entries,
            Err(obstacle) => vec![entry_of(&node, top.into(), sort_of_unread(&node, obstacle))],
        }
    }

    /// Reads each word as an entry of its own folder, so that `class/*` means the same as `class`.
    pub fn words(&mut self, words: &[OsString]) -> Vec<ClassEntry> {
        let paths = words.iter().map(Path::new);
        let programs = programs_of(paths.clone(), Path::new(""), &self.exclusions);
        paths.filter_map(|path| self.word(path, &programs)).collect()
    }

    /// Whether a folder on the disk at this `place` would get no line, even with a source in it.
    pub fn would_skip(&self, folder: &Path, place: &Path) -> bool {
        self.left_out.contains(&real_path(folder))
            || self.exclusions.matches(place, true)
            || is_left_by_a_tool(&Node::on_disk(folder), true)
    }

    fn word(&mut self, path: &Path, programs: &ProgramPaths) -> Option<ClassEntry> {
        self.open_folders.clear();
        if path.is_symlink() {
            self.open_folders.push(real_path(folder_of(path)));
        }
        let entry = Node::find(path).and_then(|node| self.entry(&node, Path::new(""), programs));
        // Only a word that leads into a zip has an obstacle left.
        entry.unwrap_or_else(|obstacle| {
            let place = path.file_name().unwrap_or_default().into();
            let sort = Sort::Unreadable(obstacle.at(path));
            Some(ClassEntry { is_packed: true, ..entry_of(&Node::on_disk(path), place, sort) })
        })
    }

    fn entries(&mut self, folder: &Node, place: &Path) -> Result<Vec<ClassEntry>, Obstacle> {
        let mut nodes = folder.list()?;
        nodes.retain(|node| !is_everyday_litter(node.name(), is_opened(node)));
        let programs = programs_of(nodes.iter().map(|node| &*node.path), place, &self.exclusions);
        let mut entries = Vec::with_capacity(nodes.len());
        if !folder.is_packed() {
            self.open_folders.push(real_path(&folder.path));
        }
        for node in nodes {
            entries.extend(self.entry(&node, place, &programs)?);
        }
        // Nothing on the disk has an obstacle left, so this is always reached there.
        if !folder.is_packed() {
            self.open_folders.pop();
        }
        Ok(entries)
    }

    /// `None` if an option names it. The obstacle of a member is that of the zip around it.
    fn entry(
        &mut self,
        node: &Node,
        folder_place: &Path,
        programs: &ProgramPaths,
    ) -> Result<Option<ClassEntry>, Obstacle> {
        let place = folder_place.join(node.name());
        let is_folder = is_opened(node);
        if !node.is_packed() && node.is_archive() {
            self.archives.push(node.path.clone());
        }
        if !node.is_packed() && self.left_out.contains(&real_path(&node.path)) {
            return Ok(None);
        }
        if self.exclusions.matches(&place, is_folder) {
            self.excluded += usize::from(!is_everyday_litter(node.name(), is_folder));
            return Ok(None);
        }
        let entry = if is_left_by_a_tool(node, is_folder) {
            entry_of(node, place, Sort::Litter)
        } else if !is_folder {
            entry_of(node, place, sort_of_file(node, programs)?)
        } else {
            match self.folder_entry(node, &place) {
                Ok(entry) => entry,
                Err(obstacle) if is_for_the_zip_around(node, &obstacle) => return Err(obstacle),
                Err(obstacle) => entry_of(node, place, sort_of_unread(node, obstacle)),
            }
        };
        Ok(Some(entry))
    }

    /// For a folder or an archive.
    fn folder_entry(&mut self, node: &Node, place: &Path) -> Result<ClassEntry, Obstacle> {
        let with_sort = |sort: Sort| entry_of(node, place.into(), sort);
        if !node.is_packed() && self.open_folders.contains(&real_path(&node.path)) {
            let message = "this link leads in a circle; remove it";
            return Ok(with_sort(Sort::Unreadable(CliError::new(&node.path, Code::Io, message))));
        }
        let folder = node.open()?;
        if is_cache(&folder) {
            return Ok(with_sort(Sort::Litter));
        }
        let sort = if node.is_archive() { Sort::Zip } else { Sort::Folder };
        Ok(ClassEntry { entries: self.entries(&folder, place)?, ..with_sort(sort) })
    }
}

/// Whether we look for entries in it.
fn is_opened(node: &Node) -> bool {
    node.is_folder() || node.is_archive()
}

fn entry_of(node: &Node, place: PathBuf, sort: Sort) -> ClassEntry {
    ClassEntry {
        path: node.path.clone(),
        place,
        sort,
        is_folder: is_opened(node),
        is_packed: node.is_packed(),
        entries: Vec::new(),
    }
}

/// A zip is read whole or not at all. But a bad inner zip does not spoil the one around it, unless
/// it uses up the limits that they share.
fn is_for_the_zip_around(node: &Node, obstacle: &Obstacle) -> bool {
    node.is_packed() && (node.is_folder() || matches!(obstacle, Obstacle::Total(_)))
}

fn sort_of_unread(node: &Node, obstacle: Obstacle) -> Sort {
    match obstacle {
        Obstacle::Archive(cause) | Obstacle::Total(cause) => Sort::ClosedArchive(cause),
        Obstacle::System(_) | Obstacle::NotAFile => Sort::Unreadable(obstacle.at(&node.path)),
    }
}

fn sort_of_file(file: &Node, programs: &ProgramPaths) -> Result<Sort, Obstacle> {
    let name = file.name();
    let is_readme = name.as_encoded_bytes().to_ascii_lowercase().starts_with(b"readme");
    // On some disks, every file may be run.
    let is_named_as_program = name::has_extension(name, &["", "exe", "out"]);
    Ok(if has_source_name(&file.path) {
        Sort::Source(text_of(file)?)
    } else if name::is_source_in_any_language(name) {
        Sort::OtherLanguage(text_of(file)?)
    } else if is_readme || name::is_header(name) || is_compiled(file, programs) {
        Sort::Companion
    } else if file.is_packed() {
        Sort::Document
    } else if !file.path.exists() {
        Sort::Unreadable(CliError::not_a_file(&file.path))
    } else if is_input_file(&file.path) {
        Sort::Test
    } else if name::is_shell_script(name) || is_named_as_program && is_program(&file.path) {
        Sort::Program
    } else {
        Sort::Document
    })
}

fn text_of(source: &Node) -> Result<SourceText, Obstacle> {
    match source.read() {
        Err(obstacle) if source.is_packed() => Err(obstacle),
        text => Ok(text.map(Into::into).map_err(|obstacle| obstacle.at(&source.path))),
    }
}

/// For the `files` of the folder at this `place`.
fn programs_of<'a>(
    files: impl Iterator<Item = &'a Path>,
    place: &Path,
    exclusions: &Exclusions,
) -> ProgramPaths {
    let mut programs = ProgramPaths::new();
    for source in files.filter(|file| has_source_name(file)) {
        if !exclusions.matches_in(place, source.file_name().unwrap_or_default(), false) {
            programs.insert(name::without_txt(source).with_extension(""));
            programs.insert(source.with_file_name("a"));
        }
    }
    programs
}

/// Whether it is the compiled program of a source beside it.
fn is_compiled(file: &Node, programs: &ProgramPaths) -> bool {
    let mut program = file.path.clone();
    if name::has_extension(file.name(), &["class", "exe", "o", "out"]) {
        program.set_extension("");
    }
    programs.contains(&program) && file.is_binary()
}
