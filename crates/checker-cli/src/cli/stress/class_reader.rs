//! Reading a class into entries. The rules are the same on the disk and in a zip.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_entry::{ClassEntry, Reason, Sort, SourceText};
use super::litter::is_cache;
use super::skipping::SkipRules;
use crate::error::{CliError, Code};
use crate::file_tree::{Node, Obstacle, Shape};
use crate::process::{has_source_name, is_program};
use crate::testdata::{folder_of, is_input_file, name, real_path};

/// It drops nothing. What gets no line becomes an entry with its `Reason`.
pub struct ClassReader<'a> {
    rules: &'a SkipRules,
    /// The real paths of the folders on the disk that are being read.
    open_folders: Vec<PathBuf>,
    /// The archives on the disk that it has met.
    pub archives: Vec<PathBuf>,
}

/// Where a compiler would put the programs of some sources, without an extension.
type ProgramPaths = HashSet<PathBuf>;

impl<'a> ClassReader<'a> {
    pub fn new(rules: &'a SkipRules) -> Self {
        Self { rules, open_folders: Vec::new(), archives: Vec::new() }
    }

    /// The entries of the only word. If that cannot be opened, it is the only entry itself.
    pub fn only_word(&mut self, word: &Path) -> Vec<ClassEntry> {
        let node = match Node::find(word) {
            Ok(node) if node.shape().is_container() => node,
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
        let files = Vec::from_iter(words.iter().map(|word| Node::on_disk(word.as_ref())));
        let programs = self.programs_of(&files, Path::new(""));
        let entries = words.iter().map(|word| self.word(word.as_ref(), &programs));
        entries.map(|entry| ClassEntry { is_word: true, ..entry }).collect()
    }

    fn word(&mut self, path: &Path, programs: &ProgramPaths) -> ClassEntry {
        self.open_folders.clear();
        if path.is_symlink() {
            self.open_folders.push(real_path(folder_of(path)));
        }
        let entry = Node::find(path).and_then(|node| self.entry(&node, Path::new(""), programs));
        // Only a word that leads into a zip has an obstacle left.
        entry.unwrap_or_else(|obstacle| {
            let place = path.file_name().unwrap_or_default().into();
            let sort = Sort::Unreadable(obstacle.at(path));
            ClassEntry { is_packed: true, ..entry_of(&Node::on_disk(path), place, sort) }
        })
    }

    fn entries(&mut self, folder: &Node, place: &Path) -> Result<Vec<ClassEntry>, Obstacle> {
        let nodes = folder.list()?;
        let programs = self.programs_of(&nodes, place);
        let mut entries = Vec::with_capacity(nodes.len());
        if !folder.is_packed() {
            self.open_folders.push(real_path(&folder.path));
        }
        for node in nodes {
            entries.push(self.entry(&node, place, &programs)?);
        }
        // Nothing on the disk has an obstacle left, so this is always reached there.
        if !folder.is_packed() {
            self.open_folders.pop();
        }
        Ok(entries)
    }

    /// The obstacle of a member is that of the zip around it.
    fn entry(
        &mut self,
        node: &Node,
        folder_place: &Path,
        programs: &ProgramPaths,
    ) -> Result<ClassEntry, Obstacle> {
        let place = folder_place.join(node.name());
        let shape = node.shape();
        if shape == Shape::Archive && !node.is_packed() {
            self.archives.push(node.path.clone());
        }
        if let Some(reason) = self.rules.reason_to_skip(node, shape, &place) {
            return Ok(entry_of(node, place, Sort::LeftOut(reason)));
        }
        if shape == Shape::File {
            return Ok(entry_of(node, place, sort_of_file(node, programs)?));
        }
        match self.container_entry(node, &place) {
            Err(obstacle) if !is_for_the_zip_around(node, &obstacle) => {
                Ok(entry_of(node, place, sort_of_unread(node, obstacle)))
            }
            entry => entry,
        }
    }

    fn container_entry(&mut self, node: &Node, place: &Path) -> Result<ClassEntry, Obstacle> {
        let with_sort = |sort: Sort| entry_of(node, place.into(), sort);
        if !node.is_packed() && self.open_folders.contains(&real_path(&node.path)) {
            let message = "this link leads in a circle; remove it";
            return Ok(with_sort(Sort::Unreadable(CliError::new(&node.path, Code::Io, message))));
        }
        let folder = node.open()?;
        if is_cache(&folder) {
            return Ok(with_sort(Sort::LeftOut(Reason::DoubtfulLitter)));
        }
        let sort = if node.shape() == Shape::Archive { Sort::Zip } else { Sort::Folder };
        let mut entry = ClassEntry { entries: self.entries(&folder, place)?, ..with_sort(sort) };
        self.rules.mark_test_folders(&mut entry);
        Ok(entry)
    }

    /// For the `files` of the folder at this `place`.
    fn programs_of(&self, files: &[Node], place: &Path) -> ProgramPaths {
        let mut programs = ProgramPaths::new();
        for source in files.iter().filter(|file| has_source_name(&file.path)) {
            let place = place.join(source.name());
            if self.rules.reason_to_skip(source, Shape::File, &place).is_none() {
                programs.insert(name::without_txt(&source.path).with_extension(""));
                programs.insert(source.path.with_file_name("a"));
            }
        }
        programs
    }
}

fn entry_of(node: &Node, place: PathBuf, sort: Sort) -> ClassEntry {
    ClassEntry {
        path: node.path.clone(),
        place,
        sort,
        shape: node.shape(),
        is_word: false,
        is_packed: node.is_packed(),
        entries: Vec::new(),
    }
}

/// A zip is read whole or not at all. But a bad inner zip does not spoil the one around it, unless
/// it uses up the limits that they share.
fn is_for_the_zip_around(node: &Node, obstacle: &Obstacle) -> bool {
    node.is_packed() && (node.shape() == Shape::Folder || matches!(obstacle, Obstacle::Total(_)))
}

fn sort_of_unread(node: &Node, obstacle: Obstacle) -> Sort {
    match obstacle {
        Obstacle::Closed(cause) | Obstacle::Total(cause) => Sort::ClosedArchive(cause),
        Obstacle::System(_) | Obstacle::NotAFile | Obstacle::Broken(_) => {
            Sort::Unreadable(obstacle.at(&node.path))
        }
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
        Sort::LeftOut(Reason::Companion)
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

/// Whether it is the compiled program of a source beside it.
fn is_compiled(file: &Node, programs: &ProgramPaths) -> bool {
    let mut program = file.path.clone();
    if name::has_extension(file.name(), &["class", "exe", "o", "out"]) {
        program.set_extension("");
    }
    programs.contains(&program) && file.is_binary()
}
