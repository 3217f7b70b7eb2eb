//! The end of a stress test, as text or JSON.

pub mod failure;
mod json;
mod judgement;
pub mod table;

pub use judgement::{Conclusion, Judgement, seed_in_brackets};

use super::Report;
use super::style::{GOOD, NOTABLE, paint};
use crate::text::counted;
use judgement::mebibytes;

impl Judgement {
    /// The full report on one solution. The caller reports an error that kept it from running.
    pub fn tell(&self, report: &mut Report) {
        report.progress.clear();
        if report.json {
            report.json_line(json::object(self, matches!(self.conclusion, Conclusion::Passed(_))));
        } else {
            match &self.conclusion {
                Conclusion::Passed(_) => self.tell_pass(report),
                Conclusion::Failed { failure, .. } => {
                    report.print(|out| failure::write_account(out, failure, self.is_saved))
                }
                Conclusion::NotRun(_) => return,
            }
            self.notes().iter().for_each(|note| report.line(note));
        }
        if let (Conclusion::Passed(_), Some(warning)) = (&self.conclusion, &self.log.warning) {
            let label = paint(NOTABLE, "warning:");
            report.aside(format_args!("{label} the answers are right, but a sanitizer reports:"));
            warning.lines.iter().for_each(|line| report.aside(format_args!("  {line}")));
        }
    }

    fn tell_pass(&self, report: &mut Report) {
        let seed = seed_in_brackets(self.seed);
        let (passed, inputs) = (paint(GOOD, "passed:"), counted(self.input_count, "input"));
        report.line(format_args!("{passed} the solution is right on {inputs}{seed}"));
        let (slowest, memory) = (self.log.slowest.as_secs_f64(), self.log.peak_memory);
        let memory = memory.map(|bytes| format!(", peak memory at most {}", mebibytes(bytes)));
        report.line(format_args!("slowest run {slowest:.3} s{}", memory.unwrap_or_default()));
    }
}
