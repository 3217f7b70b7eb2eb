//! From the paths on the command line to the inputs that they mean, each with its answer files.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::input::{Input, content_of};
use super::list::{Exclusions, Lister};
use super::listing::{Listing, Visit};
use super::location::Locator;
use super::matching::answer_files_in;
use super::order::natural_key;
use super::pair::Pairing;
use super::place::{Placement, agreed_word, place};
use super::{name, unused};
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::{STDIN, is_dash};

#[derive(Default)]
pub struct Found {
    /// Each once, in natural order.
    pub inputs: Vec<Input>,
    /// About the files that were not read.
    pub notices: Vec<Notice>,
    /// How many files or folders `--exclude` has skipped.
    pub excluded: usize,
}

impl Found {
    /// Leaves out the inputs that need no answer file. If that leaves none, each of the `paths` gets
    /// an error, because a command that has checked nothing must not pass.
    pub fn keep_those_that_need_answers(&mut self, paths: &[PathBuf]) {
        self.inputs.retain(Input::needs_answers);
        if self.inputs.is_empty() {
            let message = "this folder has only copies of samples, which need no answer files";
            let error = |path: &PathBuf| CliError::new(path, Code::NoInputs, message);
            self.inputs.extend(paths.iter().map(error).map(Input::failed));
        }
    }
}

/// No path at all means standard input. Without a `placement`, no input gets a place for answers.
pub fn discover(
    paths: &[PathBuf],
    exclusions: &Exclusions,
    placement: Option<Placement<'_>>,
) -> Found {
    let mut paths = if paths.is_empty() { vec![STDIN.into()] } else { paths.to_vec() };
    // In a fixed order, the order of the arguments cannot change the tests.
    paths.sort_by_cached_key(|path| natural_key(path));
    let folders = Vec::from_iter(paths.extract_if(.., |path| !is_dash(path) && path.is_dir()));
    // Listing the folder of a named file takes time, so we do it only if other files matter.
    let needs_listing = placement.is_some() || !folders.is_empty();
    let files = Vec::from_iter(paths.extract_if(.., |path| needs_listing && !is_dash(path)));
    let mut locator = Locator::default();
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(locator.locate(path)));
    let mut inputs = Vec::from_iter(paths.iter().map(|path| Input::named(path)));

    let Placement { out_dir, extension } = placement.unwrap_or_default();
    let listing = Lister::list(&folders, &files, exclusions, out_dir);
    let mut pairing = Pairing::of(&listing, &content_of);
    let mut errors = folder_errors(&listing, &pairing.tests);
    let mut notices = Vec::new();
    for (folder, entry, ends_like_input) in pairing.unused() {
        match unused::notice(folder, &entry.name, ends_like_input, &content_of) {
            // The files of `--answer-ext` need not fit any layout.
            Ok(Some(Notice { topic: Topic::UnreadAnswers, .. }))
                if name::has_extension(&entry.name, extension.as_slice()) => {}
            Ok(notice) => notices.extend(notice),
            // A link that leads nowhere may stand for a whole folder of tests.
            Err(error) if !error.path.exists() => errors.push(error),
            Err(error) => notices.push(Notice::new(Topic::UnreadInput, &error.path, error.message)),
        }
    }
    if let Some(placement) = placement {
        give_places(&mut pairing.tests, &listing.visits, placement);
    }
    inputs.extend(pairing.tests.into_iter().map(|(_, input)| input));
    inputs.extend(errors.into_iter().map(Input::failed));
    inputs.sort_by_cached_key(|input| natural_key(&input.path));
    notices.sort_by_cached_key(|notice| notice.path.as_deref().map(natural_key));
    Found { inputs, notices, excluded: listing.excluded_count() }
}

/// The folders that cannot be read, or else the named folders that have no inputs.
fn folder_errors(listing: &Listing, tests: &[(usize, Input)]) -> Vec<CliError> {
    let searched = listing.searched().map(|(_, visit)| &visit.folder);
    let for_answers = listing.visits.iter().flat_map(|visit| &visit.answer_folders);
    let needed = searched.chain(for_answers.map(|answers| &answers.folder));
    let mut errors = Vec::from_iter(needed.filter_map(|folder| folder.contents.error.clone()));
    if errors.is_empty() {
        let with_tests: HashSet<usize> = tests.iter().map(|&(index, _)| index).collect();
        let empty = listing.roots.iter().filter(|(_, visits)| visits.is_disjoint(&with_tests));
        let message =
            "there are no inputs in this folder; looked for names such as X.in, 01 and input1.txt";
        errors.extend(empty.map(|(root, _)| CliError::new(root, Code::NoInputs, message)));
    }
    errors
}

fn give_places(tests: &mut [(usize, Input)], visits: &[Visit], placement: Placement<'_>) {
    let mut words = HashMap::new();
    let mut lister = Lister::default();
    for (index, input) in tests {
        let visit = &visits[*index];
        let mut word = None;
        if input.answers.is_empty() || placement.out_dir.is_some() {
            let style = name::style(input.name());
            word = *words
                .entry((*index, style))
                .or_insert_with(|| agreed_word(visit, style, &content_of));
        }
        let (path, is_apart) = place(visit, input.name(), word, placement);
        // With `--out-dir`, only the answer files that are already in that folder count.
        if placement.out_dir.is_some() {
            let folder = lister.open(path.parent().unwrap_or(&path));
            input.answers =
                answer_files_in(&folder, is_apart, &visit.folder, input.name(), &content_of);
            input.answers.sort_by_key(|file| (file.path != path, file.distance));
        }
        input.place = Some(path);
    }
}
