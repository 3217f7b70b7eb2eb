//! The folders to search below those that were named.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::Path;
use std::rc::Rc;

use super::Exclusions;
use crate::testdata::folders::{Entry, EntryId, EntryType, Folder, Folders};
use crate::testdata::layouts;
use crate::testdata::order::natural_key;

pub(super) struct Visit {
    pub folder: Rc<Folder>,
    /// The index of the named folder that led here.
    pub root: usize,
    /// How far below that it lies.
    pub depth: usize,
    /// Whether it lies in the folder that this command writes to.
    pub is_output: bool,
    /// Whether a folder in it was already searched for another root, which then has its inputs.
    pub meets_other_root: bool,
}

/// Each folder once, under its real path rather than a link's where both are found. What the
/// `exclusions` match in those folders is added to `excluded`.
pub(super) fn walk(
    folders: &mut Folders,
    roots: &[&Path],
    exclusions: &Exclusions,
    out_dir: Option<&Path>,
    excluded: &mut HashSet<EntryId>,
) -> Vec<Visit> {
    let out_dir = out_dir.map(|path| folders.open(path).listing.number);
    let mut waiting: VecDeque<Visit> = (roots.iter().enumerate())
        .map(|(root, path)| Visit {
            folder: folders.open(path),
            root,
            depth: 0,
            is_output: false,
            meets_other_root: false,
        })
        .collect();
    let (mut visits, mut root_of) = (Vec::new(), HashMap::new());
    while let Some(mut visit) = waiting.pop_front() {
        let Folder { path, listing, .. } = &*visit.folder;
        if root_of.contains_key(&listing.number) {
            continue;
        }
        root_of.insert(listing.number, visit.root);
        let below_root = path.strip_prefix(roots[visit.root]).unwrap_or(path);
        for entry in &listing.entries {
            let is_folder = entry.entry_type == EntryType::Folder;
            excluded
                .extend(exclusions.matches(below_root, &entry.name, is_folder).then_some(entry.id));
        }
        let is_searched = |entry: &&Entry| {
            entry.entry_type == EntryType::Folder
                && !excluded.contains(&entry.id)
                && !layouts::is_litter(&entry.name)
                && !layouts::holds_no_tests(path, &entry.name)
        };
        let mut below: Vec<&Entry> = listing.entries.iter().filter(is_searched).collect();
        // A name such as `in` says where the answers are, so it goes first even on a link.
        below.sort_by_cached_key(|entry| {
            (layouts::is_input_folder(&entry.name), natural_key(entry.name.as_ref()))
        });
        for entry in below {
            let folder = folders.open(&path.join(&entry.name));
            visit.meets_other_root |=
                root_of.get(&folder.listing.number).is_some_and(|&root| root != visit.root);
            let is_output = visit.is_output || out_dir == Some(folder.listing.number);
            let next = Visit {
                folder,
                root: visit.root,
                depth: visit.depth + 1,
                is_output,
                meets_other_root: false,
            };
            if entry.is_link && !layouts::is_input_folder(&entry.name) {
                waiting.push_back(next);
            } else {
                waiting.push_front(next);
            }
        }
        visits.push(visit);
    }
    visits
}
