//! An exception that Python or Java did not catch, or a panic in Rust.

use crate::cause_kind::CauseKind;
use crate::diagnose::Cause;
use crate::judge::{Counterexample, Symptom};
use crate::source_file::SourceFile;
use crate::text::excerpt;

const CAUSED_BY: &str = "Caused by: ";

pub fn find(example: &Counterexample, source: Option<&SourceFile>) -> Option<Cause> {
    // When a thread other than the main one dies, the program ends well, but answers are missing.
    let has_stopped = match &example.symptom {
        Symptom::WrongAnswer(comparison) => comparison.stored_count < comparison.cases,
        symptom => matches!(symptom, Symptom::Crash(_)),
    };
    if !has_stopped {
        return None;
    }
    let text = String::from_utf8_lossy(&example.run.errors);
    let lines: Vec<&str> = text.lines().collect();
    let place_in = |line: &&str| source?.place_in(line);
    let (message, place) = if let Some(start) = lines.iter().rposition(|line| is_traceback(line)) {
        // Python lists the innermost call last, and then the exception.
        let trace = &lines[start + 1..];
        let message = trace.iter().find(|line| !line.starts_with(' '))?;
        (*message, trace.iter().rev().find_map(place_in))
    } else if let Some(start) =
        lines.iter().position(|line| line.contains("Exception in thread \""))
    {
        // Java may wrap one exception in another. The last one that it lists is the real error.
        let trace = &lines[start..];
        let (index, message) = match trace.iter().rposition(|line| line.starts_with(CAUSED_BY)) {
            Some(index) => (index, &trace[index][CAUSED_BY.len()..]),
            None => (0, trace[0].split_once("\" ")?.1),
        };
        (message, trace[index..].iter().chain(trace).find_map(place_in))
    } else {
        let start = lines.iter().position(|line| line.contains(" panicked at "))?;
        let place = lines[start].split_once(" panicked at ")?.1;
        let source = source.cloned().or_else(|| SourceFile::of_place(place));
        (*lines.get(start + 1)?, source.and_then(|source| source.place_in(place)))
    };
    let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
    let headline = format!("It stops{place} with `{}`.", excerpt(message.as_bytes(), 200));
    Some(Cause::new(CauseKind::Exception, headline, ""))
}

fn is_traceback(line: &str) -> bool {
    line.ends_with("Traceback (most recent call last):")
}
