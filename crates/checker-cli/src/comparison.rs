//! Stored or printed answers against the true ones.

use checker_format::{Answer, AnswerReader, Position};
use serde::Serialize;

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

    pub fn of(text: &[u8], expected: &[u16]) -> Result<Self, checker_format::Error> {
        let (mut comparison, mut reader) = (Self::new(expected), AnswerReader::new());
        reader.feed(text, |answer| comparison.add(answer, expected))?;
        reader.finish(|answer| comparison.add(answer, expected))?;
        Ok(comparison)
    }

    pub fn agrees(&self) -> bool {
        self.mismatch_count == 0 && self.stored_count == self.cases
    }

    pub fn add(&mut self, answer: Answer<'_>, expected: &[u16]) {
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
