//! From the paths on the command line to the inputs that they mean, each with its answer files.

mod exclusions;
mod leftovers;
mod walk;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::answer_folders::answer_folders;
use super::answers::{Stranger, stranger};
use super::folders::{Entry, EntryType, Folder, Folders, Role};
use super::input::AnswerPath;
use super::location::{Location, parent_of};
use super::order::natural_key;
use super::pairing::Pairing;
use super::{Input, content_of};
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::sniff::Content;
use crate::text::{STDIN, is_dash, shown};
pub use exclusions::Exclusions;
use walk::{Visit, walk};

pub struct Found {
    /// Each once, in natural order.
    pub inputs: Vec<Input>,
    /// About the files that were not read.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need<'a> {
    /// A file that is named is not paired, which spares listing its folder.
    Inputs,
    Answers,
    /// As `Answers`, for a command that writes below this folder, and must not read that back.
    AnswersFor(&'a Path),
}

impl<'a> Need<'a> {
    fn out_dir(self) -> Option<&'a Path> {
        if let Self::AnswersFor(out_dir) = self { Some(out_dir) } else { None }
    }
}

/// No path at all means standard input.
pub fn discover(paths: &[PathBuf], exclusions: &Exclusions, need: Need<'_>) -> Found {
    let stdin = [PathBuf::from(STDIN)];
    let paths = if paths.is_empty() { &stdin } else { paths };
    let (roots, files): (Vec<&Path>, Vec<&Path>) =
        paths.iter().map(PathBuf::as_path).partition(|path| !is_dash(path) && path.is_dir());
    let mut search =
        Search { need, folders: Folders::default(), inputs: Vec::new(), notices: Vec::new() };
    let visits = walk(&mut search.folders, &roots, exclusions, need.out_dir());
    // Surer names choose their answers first.
    for kinds in [&[NameKind::Input, NameKind::SampleCopy], &[NameKind::Weak, NameKind::Bare]] {
        visits.iter().for_each(|visit| search.take_inputs(visit, kinds));
    }
    let mut seen = HashSet::new();
    for path in files {
        let is_new = seen.insert(Location::of(path));
        if is_new {
            search.take_named(path, need != Need::Inputs || !roots.is_empty());
        }
    }
    let Search { mut inputs, mut notices, .. } = search;
    for visit in visits.iter().filter(|visit| !visit.is_output) {
        leftovers::look_at(&visit.folder, &mut inputs, &mut notices);
    }
    inputs.extend(empty_roots(&visits));
    inputs.sort_by_cached_key(|input| natural_key(&input.path));
    notices.sort_by_cached_key(|notice| notice.path.as_deref().map(natural_key));
    Found { inputs, notices }
}

struct Search<'a> {
    need: Need<'a>,
    folders: Folders,
    inputs: Vec<Input>,
    notices: Vec<Notice>,
}

impl Search<'_> {
    fn take_inputs(&mut self, visit: &Visit, kinds: &[NameKind]) {
        let folder = &*visit.folder;
        let pairing = self.pairing(folder, visit.depth);
        for entry in &folder.listing.entries {
            if entry.entry_type == EntryType::Folder || entry.role.get() >= Role::Answer {
                continue;
            }
            let kind = layouts::kind(&folder.name, &entry.name);
            if !kinds.contains(&kind) || layouts::is_litter(&entry.name) {
                continue;
            }
            let path = folder.path.join(&entry.name);
            let mut input = Input { depth: visit.depth + 1, ..Input::named(&path) };
            let answers = pairing.existing(&entry.name, false);
            let is_input = match kind {
                _ if visit.is_output => folder.reads_as_input(entry),
                NameKind::SampleCopy => folder.reads_as_input(entry),
                NameKind::Input => !self.answers_its_namesake(folder, &entry.name),
                _ => {
                    let answer =
                        answers.iter().find(|(answer, _)| stranger(&input, answer).is_none());
                    is_weak_input(kind, folder, entry, answer)
                }
            };
            if is_input && entry.is_excluded.get() {
                // Its answers go with it, and need no notice.
                answers.iter().for_each(|(_, answer)| answer.take_for(Role::RivalAnswer));
            } else if is_input {
                entry.take_for(Role::Input);
                // Opening a named pipe could wait for ever.
                input.error = (entry.entry_type == EntryType::Other)
                    .then(|| CliError::not_a_file(&path).into());
                self.add(input, answers, || pairing.usual(&entry.name));
            }
        }
    }

    fn take_named(&mut self, path: &Path, pairs: bool) {
        let input = Input::named(path);
        let (Some(folder), Some(name), true) =
            (path.parent(), path.file_name(), pairs && !input.is_stdin())
        else {
            return self.inputs.push(input);
        };
        let folder = self.folders.open(folder);
        if let Some(entry) = folder.listing.get(name) {
            if entry.role.get() == Role::Input {
                // The search of a named folder has already found it.
                return;
            }
            entry.take_for(Role::Input);
        }
        let pairing = self.pairing(&folder, 0);
        let is_answer = layouts::has_answer_extension(name);
        let answers = if is_answer { Vec::new() } else { pairing.existing(name, true) };
        self.add(input, answers, || pairing.usual(name));
    }

    fn pairing<'f>(&mut self, folder: &'f Folder, depth: usize) -> Pairing<'f> {
        let out_dir = self.need.out_dir();
        Pairing {
            folder,
            answer_folders: answer_folders(&mut self.folders, &folder.path, depth, out_dir),
        }
    }

    fn add(
        &mut self,
        mut input: Input,
        answers: Vec<(AnswerPath, &Entry)>,
        usual: impl FnOnce() -> AnswerPath,
    ) {
        for (answer, entry) in answers {
            if entry.is_excluded.get() {
                input.passed_over.push(answer.path);
                continue;
            }
            // A command that reads no answers need not look into them.
            match (self.need != Need::Inputs).then(|| stranger(&input, &answer)).flatten() {
                Some(Stranger::Binary) => {}
                Some(Stranger::OtherText) => {
                    let message = format!(
                        "this file holds more than numbers, so it is not used as the answer to {}",
                        shown(&input.path)
                    );
                    self.notices.push(Notice::new(Topic::UnreadAnswers, &answer.path, message));
                    input.passed_over.push(answer.path);
                }
                None if input.answer.is_none() => {
                    entry.take_for(Role::Answer);
                    input.answer = Some(answer);
                }
                None if entry.role.get() <= Role::RivalAnswer => {
                    entry.take_for(Role::RivalAnswer);
                    input.rivals.push(answer.path);
                }
                None => {}
            }
        }
        input.answer.get_or_insert_with(usual);
        self.inputs.push(input);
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
}

/// With an answer, a damaged input still counts, unless both files are prose or code.
fn is_weak_input(
    kind: NameKind,
    folder: &Folder,
    entry: &Entry,
    answer: Option<&(AnswerPath, &Entry)>,
) -> bool {
    let path = folder.path.join(&entry.name);
    let is_data = |entry: &Entry, path: &Path| {
        entry.entry_type != EntryType::File
            || !matches!(content_of(path), Ok(Content::Text | Content::Binary))
    };
    match answer {
        Some((_, answer)) if answer.role.get() >= Role::Answer => false,
        Some((place, answer)) => {
            is_data(entry, &path) || kind == NameKind::Weak && is_data(answer, &place.path)
        }
        None => {
            // A new `x.ans` would belong to `x.in`.
            let surer = Path::new(&entry.name).with_extension("in");
            let is_shadowed = folder.listing.like(surer.as_os_str()).iter().any(|other| {
                other.role.get() == Role::Input && other.name.eq_ignore_ascii_case(&surer)
            });
            kind == NameKind::Weak && !is_shadowed && folder.reads_as_input(entry)
        }
    }
}

/// An error for each named folder that leads to no input.
fn empty_roots(visits: &[Visit]) -> impl Iterator<Item = Input> {
    let is_fruitful = |visit: &&Visit| {
        let listing = &visit.folder.listing;
        let has_input = listing.entries.iter().any(|entry| entry.role.get() == Role::Input);
        has_input || listing.error.is_some() || visit.meets_other_root
    };
    let fruitful: HashSet<usize> =
        visits.iter().filter(is_fruitful).map(|visit| visit.root).collect();
    let message =
        "there are no inputs in this folder; looked for names such as X.in, 01 and input1.txt";
    (visits.iter().filter(move |visit| visit.depth == 0 && !fruitful.contains(&visit.root)))
        .map(move |visit| Input::failed(CliError::new(&visit.folder.path, Code::NoInputs, message)))
}
