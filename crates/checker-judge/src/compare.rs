//! Stored or printed answers against the true ones.

mod spelling;

use checker_format::{Answer, AnswerReader, Position};

pub use spelling::Misspelling;
use spelling::Speller;

/// How many mismatches of one file are kept. The rest are only counted.
const KEPT: usize = 10;

#[derive(Clone)]
pub struct Comparison {
    pub cases: usize,
    pub stored_count: usize,
    pub mismatch_count: usize,
    pub mismatches: Vec<Mismatch>,
    pub misspelling: Option<Misspelling>,
    /// Whether the text was far too long, so that its end was not read.
    pub is_cut_short: bool,
    /// The first line whose white space is not the contest's.
    loose_line: Option<usize>,
}

#[derive(Clone)]
pub struct Mismatch {
    pub case: usize,
    pub stored: String,
    pub expected: u16,
    pub position: Position,
}

impl Comparison {
    /// The comparison with nothing stored.
    pub fn new(expected: &[u16]) -> Self {
        Self {
            cases: expected.len(),
            stored_count: 0,
            mismatch_count: 0,
            mismatches: Vec::new(),
            misspelling: None,
            is_cut_short: false,
            loose_line: None,
        }
    }

    pub fn of(text: &[u8], expected: &[u16]) -> Result<Self, checker_format::Error> {
        let mut comparer = Comparer::new(expected);
        comparer.feed(text)?;
        comparer.finish()
    }

    /// Whether the numbers are right, however they are spelled.
    pub fn agrees(&self) -> bool {
        self.mismatch_count == 0 && self.stored_count == self.cases && !self.is_cut_short
    }

    /// How the text differs from one number and one LF a line, which is all that a package's
    /// answer validator accepts. It follows the words "this file".
    pub fn inexactness(&self) -> Option<String> {
        let loose = |line| format!("does not have exactly one number and one LF on line {line}");
        self.misspelling.map(|fault| fault.to_string()).or(self.loose_line.map(loose))
    }

    fn add(&mut self, answer: Answer<'_>, expected: &[u16]) {
        let expected = expected.get(self.stored_count);
        self.stored_count += 1;
        if let Some(&expected) = expected.filter(|&&expected| answer.value() != Some(expected)) {
            self.mismatch_count += 1;
            if self.mismatches.len() < KEPT {
                let case = self.stored_count;
                let position = answer.position();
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

/// Makes a [`Comparison`] from the chunks of a text.
pub struct Comparer<'a> {
    expected: &'a [u16],
    reader: AnswerReader,
    speller: Speller,
    comparison: Comparison,
}

impl<'a> Comparer<'a> {
    pub fn new(expected: &'a [u16]) -> Self {
        let comparison = Comparison::new(expected);
        Self { expected, reader: AnswerReader::new(), speller: Speller::default(), comparison }
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), checker_format::Error> {
        self.speller.feed(chunk);
        self.reader.feed(chunk, |answer| self.comparison.add(answer, self.expected))
    }

    pub fn cut_short(self) -> Comparison {
        Comparison { is_cut_short: true, ..self.comparison }
    }

    pub fn finish(mut self) -> Result<Comparison, checker_format::Error> {
        self.reader.finish(|answer| self.comparison.add(answer, self.expected))?;
        Ok(Comparison {
            misspelling: self.speller.found,
            loose_line: self.speller.loose_line(),
            ..self.comparison
        })
    }
}
