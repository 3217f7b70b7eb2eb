//! The spreadsheet of a class, as CSV. It has one row for each line of the table.

use std::path::{Path, PathBuf, is_separator};

use checker_judge::text::decode;
use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::judgement::{Conclusion, Judgement};

const HEADINGS: [&str; 6] = ["solution", "verdict", "passed", "also here", "cause", "report"];
/// Excel needs it for names that are not ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub struct Sheet(Writer<Vec<u8>>);

impl Sheet {
    pub fn new() -> Self {
        let mut format = WriterBuilder::new();
        format.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF);
        let mut sheet = Self(format.from_writer(BYTE_ORDER_MARK.into()));
        sheet.add_row(HEADINGS.map(String::from));
        sheet
    }

    /// `report` is the name of the file with the full report, if there is one.
    pub fn add(&mut self, judgement: &Judgement, also_here: &[PathBuf], report: Option<&Path>) {
        self.add_row([
            path_cell(&judgement.solution),
            judgement.verdict().to_owned(),
            judgement.passed_count().map(|count| count.to_string()).unwrap_or_default(),
            Vec::from_iter(also_here.iter().map(|path| path_cell(path))).join(", "),
            text_cell(cause(judgement).as_bytes()),
            report.map(path_cell).unwrap_or_default(),
        ]);
    }

    pub fn into_text(self) -> String {
        let bytes = self.0.into_inner().expect("memory takes any text");
        String::from_utf8(bytes).expect("each cell is text")
    }

    fn add_row(&mut self, cells: [String; HEADINGS.len()]) {
        self.0.write_record(cells).expect("memory takes any text");
    }
}

/// Its causes and its notes, on one line.
fn cause(judgement: &Judgement) -> String {
    let mut sentences = match &judgement.conclusion {
        Conclusion::Passed(_) => return String::new(),
        Conclusion::Failed { failure, .. } => {
            Vec::from_iter(failure.diagnosis.causes.iter().map(|cause| cause.message()))
        }
        Conclusion::NotRun(_) => Vec::new(),
    };
    sentences.extend(judgement.notes());
    Vec::from_iter(sentences.iter().flat_map(|text| text.split_whitespace())).join(" ")
}

fn path_cell(path: &Path) -> String {
    text_cell(path.as_os_str().as_encoded_bytes())
}

/// Text that no spreadsheet reads as a formula or a number. With `./` before it, a path still leads
/// to its file.
fn text_cell(bytes: &[u8]) -> String {
    let text = decode(bytes, |character| character.is_control() && !"\r\n".contains(character));
    let first = text.trim_start_matches('.').chars().next();
    let is_plain = first.is_none_or(|first| first.is_alphabetic() || is_separator(first));
    let mut cell = String::from(if is_plain { "" } else { "./" });
    // Where Excel expects semicolons, it starts a new cell after each of these, in spite of quotes.
    for (index, part) in text.split_inclusive([';', '\r', '\n']).enumerate() {
        if index > 0 && part.trim_start_matches('"').starts_with(FORMULA_STARTS) {
            cell.push(' ');
        }
        cell += part;
    }
    cell
}
