//! Picking the error and its place out of a sanitizer's long report.

use crate::text::excerpt;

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
    pub fn find(errors: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(errors);
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let (start, (place, error)) =
            lines.iter().enumerate().find_map(|(index, line)| Some((index, heading(line)?)))?;
        let (before, report) = lines.split_at(start);
        // The standard library's own checks speak first, and then abort.
        let assertion = before
            .iter()
            .rev()
            .take(if error == "ABRT" { 4 } else { 0 })
            .find_map(|line| Some(&line[line.find("Assertion")?..]));
        let frame = report.iter().find(|line| line.starts_with('#') && is_own(place_in(line)));
        let place = place.filter(|place| is_own(place)).or(frame.map(|line| place_in(line)));
        let is_detail = |line: &&&str| {
            line.starts_with("READ of")
                || line.starts_with("WRITE of")
                || line.contains(" is located ")
        };
        let details = report.iter().filter(is_detail).take(2);
        let shown = assertion.iter().chain(&report[..1]).chain(details).chain(frame);
        let safe = |text: &str| excerpt(text.as_bytes(), 200);
        Some(Self {
            error: safe(assertion.unwrap_or(error)),
            place: place.map(safe),
            lines: shown.map(|line| safe(line)).collect(),
        })
    }

    /// The sanitizers' own larger frames can cause this.
    pub fn is_stack_overflow(&self) -> bool {
        self.error == "stack-overflow"
    }

    pub fn summary(&self) -> String {
        let place = self.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
        format!("{}{place}", self.error)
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

fn place_in(frame: &str) -> &str {
    frame.rsplit(' ').next().unwrap_or(frame)
}

fn is_own(place: &str) -> bool {
    place.contains(':')
        && place.ends_with(|c: char| c.is_ascii_digit())
        && ![
            "/include/",
            "/libsanitizer/",
            "/compiler-rt/",
            "sysdeps/",
            "nptl/",
            "stdlib/",
            "csu/",
            "libstdc++",
            "assert/",
        ]
        .iter()
        .any(|library| place.contains(library))
}
