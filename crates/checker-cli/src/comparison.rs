//! Stored or printed answers against the true ones.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use checker_format::{Answer, AnswerReader, Position};
use serde::Serialize;

use crate::files::read_chunks;
use crate::report::Failure;

/// How many mismatches of one file are kept. The rest are only counted.
const KEPT: usize = 10;

/// The field names are those of `check --json`.
#[derive(Serialize)]
pub struct Comparison {
    pub cases: usize,
    pub stored_count: usize,
    pub mismatch_count: usize,
    pub mismatches: Vec<Mismatch>,
}

#[derive(Serialize)]
pub struct Mismatch {
    pub case: usize,
    pub stored: String,
    pub expected: u16,
    #[serde(skip)]
    pub position: Position,
}

impl Comparison {
    /// The comparison with nothing stored.
    pub fn new(expected: &[u16]) -> Self {
        Self { cases: expected.len(), stored_count: 0, mismatch_count: 0, mismatches: Vec::new() }
    }

    /// Reads answers from `source`, which failures call `path`.
    pub fn of(path: &Path, source: impl Read, expected: &[u16]) -> Result<Self, Failure> {
        let (mut comparison, mut reader) = (Self::new(expected), AnswerReader::new());
        let mut compare = |answer: Answer<'_>| comparison.add(answer, expected);
        read_chunks(path, source, &mut [0; 4096], |chunk| reader.feed(chunk, &mut compare))?;
        reader.finish(compare).map_err(|error| Failure::format(path, &error))?;
        Ok(comparison)
    }

    /// `None` if there is no such file.
    pub fn of_file(path: &Path, expected: &[u16]) -> Result<Option<Self>, Failure> {
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Ok(found) if !found.is_file() => Err(Failure::not_a_file(path)),
            _ => {
                let file = File::open(path).map_err(|error| Failure::io(path, "open", &error))?;
                Self::of(path, file, expected).map(Some)
            }
        }
    }

    pub fn agrees(&self) -> bool {
        self.mismatch_count == 0 && self.stored_count == self.cases
    }

    fn add(&mut self, answer: Answer<'_>, expected: &[u16]) {
        let expected = expected.get(self.stored_count);
        self.stored_count += 1;
        if let Some(&expected) = expected.filter(|&&expected| answer.value() != Some(expected)) {
            self.mismatch_count += 1;
            if self.mismatches.len() < KEPT {
                let (case, position) = (self.stored_count, answer.position());
                self.mismatches.push(Mismatch {
                    case,
                    stored: answer.to_string(),
                    expected,
                    position,
                });
            }
        }
    }
}
