//! The patterns for `--exclude` that we may offer. Each has been tried on the whole class.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::class_entry::{ClassEntry, Sort};
use crate::file_tree::Shape;
use crate::testdata::{Exclusions, pattern_for_extension, pattern_for_place};

/// None of these skips a source or an archive.
pub struct SafePatterns {
    patterns: BTreeSet<String>,
    together: Exclusions,
}

impl SafePatterns {
    /// Looks for patterns that skip the `unwanted` entries of the `class`.
    pub fn find<'a>(unwanted: impl Iterator<Item = &'a ClassEntry>, class: &[ClassEntry]) -> Self {
        let mut patterns = BTreeSet::from_iter(unwanted.flat_map(candidates));
        let mut needed = Vec::new();
        for entry in class {
            add_needed(entry, &mut needed);
        }
        // All are tried at once, so the time is linear. One pattern may hide another, so we repeat.
        loop {
            let Ok(together) = Exclusions::new(&Vec::from_iter(&patterns)) else {
                return Self { patterns: BTreeSet::new(), together: Exclusions::default() };
            };
            let count = patterns.len();
            for Needed { place, shape } in &needed {
                if let Some(pattern) = together.matching_pattern(place, shape.is_container()) {
                    patterns.remove(pattern);
                }
            }
            if patterns.len() == count {
                return Self { patterns, together };
            }
        }
    }

    /// A pattern that skips this unwanted `entry`.
    pub fn for_entry(&self, entry: &ClassEntry) -> Option<String> {
        let skips_it = |pattern: &String| {
            let alone = Exclusions::new(&[pattern]);
            alone.is_ok_and(|alone| alone.matches(&entry.place, entry.shape.is_container()))
        };
        candidates(entry).into_iter().filter(|it| self.patterns.contains(it)).find(skips_it)
    }

    pub fn would_skip_folder(&self, place: &Path) -> bool {
        self.together.matches(place, true)
    }
}

/// What a pattern must not skip.
struct Needed {
    place: PathBuf,
    shape: Shape,
}

/// Adds the sources and the archives, and the folders that hold any.
fn add_needed(entry: &ClassEntry, needed: &mut Vec<Needed>) {
    let count = needed.len();
    for inner in &entry.entries {
        add_needed(inner, needed);
    }
    // What we could not open may hold a source that ends as a document does.
    if let Sort::ClosedArchive(_) | Sort::Unreadable(_) = entry.sort {
        needed.push(Needed { place: entry.place.join("main.c.txt"), shape: Shape::File });
    }
    if needed.len() > count || entry.sort.must_not_be_skipped() {
        needed.push(Needed { place: entry.place.clone(), shape: entry.shape });
    }
}

/// The best one is first.
fn candidates(entry: &ClassEntry) -> Vec<String> {
    let extension = if entry.shape.is_container() { None } else { entry.path.extension() };
    let mut patterns = Vec::from_iter(extension.and_then(pattern_for_extension));
    // Moving many files is less work than naming each one. But a file in a zip cannot be moved.
    if extension.is_none() || entry.is_packed {
        patterns.extend(pattern_for_place(&entry.place));
    }
    patterns
}
