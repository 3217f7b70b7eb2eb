//! Picking the error and its place out of a sanitizer's long report.

use crate::source_file::SourceFile;
use crate::text::excerpt;

const DETAILS: [&str; 4] = ["READ of ", "WRITE of ", " is located ", "<== Memory access"];
/// One line is about the access, and up to four are about the variables near its address. Any of
/// those may be the array that was overrun.
const MOST_DETAILS: usize = 5;

#[derive(Clone)]
pub struct SanitizerReport {
    /// Such as `heap-buffer-overflow`. Everything here is safe for a terminal.
    pub error: String,
    /// The first place in the solution's own code, as `file:line`.
    pub place: Option<String>,
    /// The few lines that matter.
    pub lines: Vec<String>,
}

impl SanitizerReport {
    /// The first report in a program's standard error.
    pub fn find(errors: &[u8], source: Option<&SourceFile>) -> Option<Self> {
        let text = String::from_utf8_lossy(errors);
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let (start, (place, error)) =
            lines.iter().enumerate().find_map(|(index, line)| Some((index, heading(line)?)))?;
        let (before, report) = lines.split_at(start);
        // A failed check or an uncaught exception speaks first, and then aborts.
        let assertion =
            before.iter().rev().take(if error == "ABRT" { 4 } else { 0 }).find_map(|line| {
                let lower = line.to_ascii_lowercase();
                let start = lower.find("assertion ").or(lower.find("uncaught exception"));
                start.map(|start| &line[start..]).or(line.strip_prefix("what():").map(str::trim))
            });
        let frames = || report.iter().filter(|line| line.starts_with('#'));
        // A ready-made program has no known source, but the file with its `main` is its own.
        let main = || frames().find_map(|line| Some(line.split_once(" in main ")?.1));
        let source = source.cloned().or_else(|| SourceFile::of_place(main().or(place)?));
        let place_in = |line: &&str| source.as_ref()?.place_in(line);
        let frame = frames().find(|line| place_in(line).is_some());
        let place = place_in(&report[0]).or_else(|| place_in(frame?));
        let is_detail = |line: &&&str| DETAILS.iter().any(|words| line.contains(words));
        let first_report = report.iter().take_while(|line| !line.starts_with("SUMMARY: "));
        let details = first_report.filter(is_detail).take(MOST_DETAILS);
        let shown = assertion.iter().chain(&report[..1]).chain(details).chain(frame);
        let safe = |text: &str| excerpt(text.as_bytes(), 200);
        Some(Self {
            error: safe(assertion.unwrap_or(error)),
            place,
            lines: shown.map(|line| safe(line)).collect(),
        })
    }

    /// The sanitizers' own larger frames can cause this.
    pub fn is_stack_overflow(&self) -> bool {
        self.error == "stack-overflow"
    }

    pub fn summary(&self) -> String {
        let place = self.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
        let meaning = match &*self.error {
            "ABRT" => " (a check failed, and the program aborted)",
            "SEGV" => " (it uses an address that is not its own)",
            "stack-overflow" => " (the recursion is too deep, or never ends)",
            error
                if error.ends_with("-buffer-overflow") || error.ends_with("-buffer-underflow") =>
            {
                " (an index is outside its array)"
            }
            _ => "",
        };
        format!("The sanitizers stop it{place}: {}{meaning}.", self.error.trim_end_matches('.'))
    }
}

/// The place, if the line has one, and the error.
fn heading(line: &str) -> Option<(Option<&str>, &str)> {
    if let Some((place, error)) = line.split_once(": runtime error: ") {
        // Go's panics use the same words, but with no place.
        return place
            .ends_with(|c: char| c.is_ascii_digit() || c == '>')
            .then_some((Some(place), error));
    }
    let (_, error) = line.split_once("ERROR: ")?.1.split_once("Sanitizer: ")?;
    let error = error.split(" on ").next()?.split(" (").next()?;
    Some((None, error))
}
