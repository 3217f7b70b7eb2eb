//! What a class leaves out: litter, and what `--data`, `--save` and `--exclude` name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::class_entry::{ClassEntry, Reason, Sort};
use super::litter::litter;
use crate::cli::args;
use crate::file_tree::{Node, Shape};
use crate::testdata::{Exclusions, Input, name, real_path};

/// All paths are real paths.
pub struct SkipRules {
    /// The inputs of `--data`, and their answer files.
    tests: HashSet<PathBuf>,
    /// The words of `--data`.
    data: HashSet<PathBuf>,
    saved_reports: Option<PathBuf>,
    exclusions: Exclusions,
}

impl SkipRules {
    pub fn new(args: &args::Stress, tests: &[Input], exclusions: Exclusions) -> Self {
        Self {
            tests: tests.iter().flat_map(Input::files).map(real_path).collect(),
            data: args.data.iter().map(|path| real_path(path)).collect(),
            saved_reports: args.save.as_deref().map(real_path),
            exclusions,
        }
    }

    /// Why the `node` at this `place` is not even read. The node need not exist.
    pub fn reason_to_skip(&self, node: &Node, shape: Shape, place: &Path) -> Option<Reason> {
        let is_source = shape == Shape::File && name::is_source_in_any_language(node.name());
        if !node.is_packed() && !is_source {
            let path = real_path(&node.path);
            if shape == Shape::File && self.tests.contains(&path) {
                return Some(Reason::Tests);
            } else if self.saved_reports == Some(path) {
                return Some(Reason::SavedReports);
            }
        }
        match (self.exclusions.matches(place, shape.is_container()), litter(node, shape)) {
            (true, Some(Reason::Litter)) => Some(Reason::ExcludedLitter),
            (true, _) => Some(Reason::Excluded),
            (false, litter) => litter,
        }
    }

    /// If `--data` names this `folder`, the folders of tests in it need no line. Elsewhere, such a
    /// folder may be a student's.
    pub fn mark_test_folders(&self, folder: &mut ClassEntry) {
        if !folder.is_packed && self.data.contains(&real_path(&folder.path)) {
            mark_test_folders(folder);
        }
    }
}

fn mark_test_folders(entry: &mut ClassEntry) {
    let has = |is_wanted| entry.first(is_wanted).is_some();
    if has(Sort::needs_a_line) {
        entry.entries.iter_mut().for_each(mark_test_folders);
    } else if has(|sort| matches!(sort, Sort::LeftOut(Reason::Tests))) {
        let reason = if has(may_be_a_hand_in) { Reason::TestsAndOtherFiles } else { Reason::Tests };
        entry.sort = Sort::LeftOut(reason);
    }
}

fn may_be_a_hand_in(sort: &Sort) -> bool {
    match sort {
        Sort::LeftOut(reason) => matches!(reason, Reason::DoubtfulLitter),
        Sort::Folder | Sort::Test => false,
        _ => true,
    }
}
