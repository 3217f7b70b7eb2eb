//! From the paths on the command line to the inputs that they mean, each with its answer files.

mod exclusions;
mod leftovers;
mod walk;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::answer_folders::answer_folders;
use super::folders::{Entry, EntryId, EntryType, Folder, Folders};
use super::input::{AnswerFiles, Input};
use super::layouts::{self, NameKind};
use super::location::{Locator, parent_of};
use super::order::natural_key;
use super::pairing::{Candidate, Pairing};
use super::sniff::Content;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::{STDIN, is_dash, shown};
pub use exclusions::Exclusions;
use walk::{Visit, walk};

pub struct Found {
    /// Each once, in natural order.
    pub inputs: Vec<Input>,
    /// About the files that were not read.
    pub notices: Vec<Notice>,
}

/// Where a command wants new answer files, if not in their usual place.
#[derive(Clone, Copy, Default)]
pub struct Placement<'a> {
    pub out_dir: Option<&'a Path>,
    pub extension: Option<&'a str>,
}

/// No path at all means standard input. Without a `placement`, the inputs get no answer files.
pub fn discover(
    paths: &[PathBuf],
    exclusions: &Exclusions,
    placement: Option<Placement<'_>>,
) -> Found {
    let stdin = [PathBuf::from(STDIN)];
    let paths = if paths.is_empty() { &stdin } else { paths };
    let (roots, mut files): (Vec<&Path>, Vec<&Path>) =
        paths.iter().map(PathBuf::as_path).partition(|path| !is_dash(path) && path.is_dir());
    let (mut locator, mut seen) = (Locator::default(), HashSet::new());
    files.retain(|path| seen.insert(locator.locate(path)));

    let mut search = Search { placement, ..Search::default() };
    let out_dir = search.out_dir();
    let visits = walk(&mut search.folders, &roots, exclusions, out_dir, &mut search.excluded);
    // A clear name such as `1.in` gets its answer file before a doubtful one such as `1.txt`.
    for kinds in [&[NameKind::Input, NameKind::SampleCopy], &[NameKind::Weak, NameKind::Bare]] {
        visits.iter().for_each(|visit| search.take_inputs(visit, kinds));
    }
    for path in files {
        // Pairing has to list the folder, so it is done only if somebody needs the result.
        search.take_named(path, placement.is_some() || !roots.is_empty());
    }
    search.finish(&visits)
}

#[derive(Default)]
struct Search<'a> {
    placement: Option<Placement<'a>>,
    folders: Folders,
    inputs: Vec<Input>,
    notices: Vec<Notice>,
    excluded: HashSet<EntryId>,
    taken_as_input: HashSet<EntryId>,
    taken_as_answer: HashSet<EntryId>,
    /// Further files that belong to a test, such as a second answer file. They may be inputs too.
    explained: HashSet<EntryId>,
}

impl<'a> Search<'a> {
    fn out_dir(&self) -> Option<&'a Path> {
        self.placement?.out_dir
    }

    fn is_taken(&self, entry: &Entry) -> bool {
        self.taken_as_answer.contains(&entry.id) || self.taken_as_input.contains(&entry.id)
    }

    fn take_inputs(&mut self, visit: &Visit, kinds: &[NameKind]) {
        let folder = &*visit.folder;
        let pairing = self.pairing(folder, visit.depth);
        for entry in &folder.listing.entries {
            if entry.entry_type == EntryType::Folder || self.is_taken(entry) {
                continue;
            }
            let kind = layouts::kind(&folder.name, &entry.name);
            if !kinds.contains(&kind) || layouts::is_litter(&entry.name) {
                continue;
            }
            let answers = pairing.existing(&entry.name, false);
            let is_input = match kind {
                _ if visit.is_output || kind == NameKind::SampleCopy => {
                    folder.content_of(entry) == Some(Content::Input)
                }
                NameKind::Input => !self.answers_its_namesake(folder, &entry.name),
                _ => self.is_weak_input(kind, folder, entry, &answers),
            };
            if is_input && self.excluded.contains(&entry.id) {
                // Its answers go with it, and need no notice.
                self.explained.extend(answers.iter().map(|answer| answer.entry.id));
            } else if is_input {
                self.taken_as_input.insert(entry.id);
                let path = folder.path.join(&entry.name);
                // Opening a named pipe could wait for ever.
                let error = (entry.entry_type == EntryType::Other)
                    .then(|| CliError::not_a_file(&path).into());
                let answer_files = self.pair(&pairing, &entry.name, visit.depth + 1, answers);
                self.inputs.push(Input { path, is_found: true, error, answer_files });
            }
        }
    }

    fn take_named(&mut self, path: &Path, pairs: bool) {
        let mut input = Input::named(path);
        if pairs
            && !is_dash(path)
            && let Some((folder, name)) = path.parent().zip(path.file_name())
        {
            let folder = self.folders.open(folder);
            if folder.listing.get(name).is_some_and(|entry| !self.taken_as_input.insert(entry.id)) {
                // The search of a named folder has already found it.
                return;
            }
            let pairing = self.pairing(&folder, 0);
            let is_answer = layouts::has_answer_extension(name);
            let answers = if is_answer { Vec::new() } else { pairing.existing(name, true) };
            input.answer_files = self.pair(&pairing, name, 0, answers);
        }
        self.inputs.push(input);
    }

    fn pairing<'f>(&mut self, folder: &'f Folder, depth: usize) -> Pairing<'f> {
        let out_dir = self.out_dir();
        let answer_folders = answer_folders(&mut self.folders, &folder.path, depth, out_dir);
        Pairing { folder, answer_folders }
    }

    /// `depth` is how far the input lies below the folder that the user named, or 0 if it is named.
    fn pair(
        &mut self,
        pairing: &Pairing<'_>,
        name: &OsStr,
        depth: usize,
        mut answers: Vec<Candidate<'_>>,
    ) -> Option<AnswerFiles> {
        if let Some(best) = answers.first().map(|answer| answer.entry.id) {
            answers.retain(|answer| answer.entry.id == best || !self.is_taken(answer.entry));
            self.explained.extend(answers[1..].iter().map(|answer| answer.entry.id));
            self.taken_as_answer.insert(best);
        }
        let Placement { out_dir, extension } = self.placement?;
        let (excluded, mut answers): (Vec<_>, Vec<_>) =
            answers.into_iter().partition(|answer| self.excluded.contains(&answer.entry.id));
        answers.retain(|answer| {
            let is_other_text = answer.is_other_text();
            if is_other_text {
                let message = format!(
                    "this file holds more than numbers, so it is not used as the answer to {}",
                    shown(&pairing.folder.path.join(name))
                );
                self.notices.push(Notice::new(Topic::UnreadAnswers, &answer.path(), message));
            }
            !is_other_text
        });
        let (mut place, existing) = match out_dir {
            Some(out_dir) => pairing.below(out_dir, &mut self.folders, name, depth, &answers),
            None => {
                let written = extension.and_then(|end| pairing.written_beside(name, end));
                let place = written.unwrap_or_else(|| pairing.usual(name).0);
                (place, answers.iter().map(Candidate::file).collect())
            }
        };
        if let Some(extension) = extension
            && place.file_name().is_some_and(layouts::has_answer_extension)
        {
            place.set_extension(extension);
        }
        if extension.is_some() || out_dir.is_some() {
            let folder = self.folders.open(place.parent()?);
            let paths = existing.iter().map(|file| &file.path).chain([&place]);
            let entries = paths.filter_map(|path| folder.listing.get(path.file_name()?));
            self.explained.extend(entries.map(|entry| entry.id));
        }
        let is_place_excluded = excluded.iter().any(|answer| answer.path() == place);
        Some(AnswerFiles { existing, place, is_place_excluded })
    }

    /// The name leaves doubt, so this looks inside. With an answer, a damaged input still counts,
    /// unless both files are prose or code.
    fn is_weak_input(
        &self,
        kind: NameKind,
        folder: &Folder,
        entry: &Entry,
        answers: &[Candidate<'_>],
    ) -> bool {
        let is_weak = kind == NameKind::Weak;
        let Some(best) = answers.first() else {
            // A new `x.ans` would belong to `x.in`.
            let surer = Path::new(&entry.name).with_extension("in");
            let is_shadowed = folder.listing.like(surer.as_os_str()).iter().any(|other| {
                self.taken_as_input.contains(&other.id) && other.name.eq_ignore_ascii_case(&surer)
            });
            return is_weak && !is_shadowed && folder.content_of(entry) == Some(Content::Input);
        };
        let mut texts = (answers.iter().filter(|answer| !answer.is_other_text()))
            .map(Candidate::content)
            .filter(|&content| content != Some(Content::Binary));
        match folder.content_of(entry) {
            _ if self.is_taken(best.entry) => false,
            Some(Content::Input) if is_weak => true,
            Some(Content::Text | Content::Binary) => {
                is_weak && texts.any(|content| content != Some(Content::Text))
            }
            _ => texts.next().is_some(),
        }
    }

    /// The answers to `in/01` and `in/input1.txt` have the names of inputs themselves.
    fn answers_its_namesake(&mut self, folder: &Folder, name: &OsStr) -> bool {
        if !layouts::has_answer_word(&folder.name) || layouts::distance(name, name).is_none() {
            return false;
        }
        let parent = self.folders.open(&parent_of(&folder.path));
        parent.listing.like(&folder.name).iter().any(|sibling| {
            layouts::distance(&sibling.name, &folder.name)
                .is_some_and(|distance| distance.swaps > 0)
                && self.folders.open(&parent.path.join(&sibling.name)).listing.get(name).is_some()
        })
    }

    /// Adds what was found and not used, and an error for each named folder that has no input.
    fn finish(mut self, visits: &[Visit]) -> Found {
        let mut fruitful = HashSet::new();
        for visit in visits {
            let (folder, mut errors) = (&visit.folder, Vec::new());
            let is_leftover = |entry: &&Entry| {
                !self.is_taken(entry)
                    && !self.excluded.contains(&entry.id)
                    && !self.explained.contains(&entry.id)
            };
            if !visit.is_output {
                let entries = Vec::from_iter(folder.listing.entries.iter().filter(is_leftover));
                errors = leftovers::look_at(folder, &entries, &mut self.notices);
            }
            let is_input = |entry: &Entry| self.taken_as_input.contains(&entry.id);
            if folder.listing.entries.iter().any(is_input)
                || !errors.is_empty()
                || visit.meets_other_root
            {
                fruitful.insert(visit.root);
            }
            self.inputs.extend(errors.into_iter().map(Input::failed));
        }
        let Self { mut inputs, mut notices, .. } = self;
        let message =
            "there are no inputs in this folder; looked for names such as X.in, 01 and input1.txt";
        let is_empty_root = |visit: &&Visit| visit.depth == 0 && !fruitful.contains(&visit.root);
        for root in visits.iter().filter(is_empty_root) {
            inputs.push(Input::failed(CliError::new(&root.folder.path, Code::NoInputs, message)));
        }
        inputs.sort_by_cached_key(|input| natural_key(&input.path));
        notices.sort_by_cached_key(|notice| notice.path.as_deref().map(natural_key));
        Found { inputs, notices }
    }
}
