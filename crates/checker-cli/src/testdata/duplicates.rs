//! Noticing two inputs that test the same thing.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use checker_core::Board;

use super::{Input, name};
use crate::notice::{Notice, Topic};
use crate::text::shown;

/// It keeps only a hash of each input's boards, so that it needs little memory.
#[derive(Default)]
pub struct Duplicates<'a> {
    hasher: RandomState,
    first_with: HashMap<u64, &'a Path>,
}

impl<'a> Duplicates<'a> {
    /// A notice if an earlier input had these boards, in any order.
    pub fn notice(&mut self, input: &'a Input, mut boards: Vec<Board>) -> Option<Notice> {
        if name::is_sample_copy(input.name()) {
            return None;
        }
        boards.sort_unstable_by_key(|board| board.checkers());
        let first = *self.first_with.entry(self.hasher.hash_one(boards)).or_insert(&input.path);
        let message = format!("this input has the same boards as {}", shown(first));
        (first != input.path).then(|| Notice::new(Topic::Duplicate, &input.path, message))
    }
}
