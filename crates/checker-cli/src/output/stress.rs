//! The end of a stress test, as text or JSON.

pub mod failure;
mod json;
mod judgement;
pub mod sheet;
pub mod table;

pub use judgement::{Conclusion, Judgement, seed_in_brackets};

use std::path::Path;

use super::Report;
use super::style::{GOOD, NOTABLE, paint};
use crate::text::{counted, listed, shown};
use judgement::mebibytes;

impl Judgement {
    /// The full report on one solution. The caller reports an error that kept it from running.
    pub fn tell(&self, report: &mut Report) {
        report.progress.clear();
        if report.json {
            report.json_line(json::of_one_solution(self));
        } else {
            match &self.conclusion {
                Conclusion::Passed(_) => self.tell_pass(report),
                Conclusion::Failed { failure, .. } => {
                    report.print(|out| failure::write_account(out, failure, self.is_saved))
                }
                Conclusion::NotRun(_) => return,
            }
            self.notes().iter().for_each(|note| report.line(note));
            if let Conclusion::Failed { failure, .. } = &self.conclusion {
                failure::next_step(failure).iter().for_each(|step| report.line(step));
            }
        }
        if let (Conclusion::Passed(_), Some(warning)) = (&self.conclusion, &self.log.warning) {
            let label = paint(NOTABLE, "warning:");
            report.aside(format_args!("{label} the answers are right, but a sanitizer reports:"));
            warning.lines.iter().for_each(|line| report.aside(format_args!("  {line}")));
        }
    }

    /// The full report on a failure, for a file. The failing input is saved at `input_path`.
    pub fn as_plain_text(&self, input_path: &Path) -> String {
        let mut lines = vec![format!("checker stress: the report on {}\n", shown(&self.solution))];
        if let Conclusion::Failed { input, failure } = &self.conclusion {
            let failed = self.failed_inputs.as_deref().unwrap_or(std::slice::from_ref(input));
            let failed = listed(failed.iter().map(|path| shown(path)));
            lines.push(format!("failed: {failed}{}", seed_in_brackets(self.seed)));
            let mut account = Vec::new();
            failure::write_account(&mut account, failure, true).expect("memory takes any text");
            lines.push(String::from_utf8_lossy(account.trim_ascii_end()).into_owned());
            lines.extend(self.notes());
            lines.extend(failure::next_step(failure));
            let name = input_path.file_name().unwrap_or_default();
            lines.push(format!("the input is saved in {}", shown(name.as_ref())));
        } else {
            lines.push(format!("{}:", failure::in_words(self.verdict())));
            lines.extend(self.notes());
        }
        anstream::adapter::strip_str(&(lines.join("\n") + "\n")).to_string()
    }

    fn tell_pass(&self, report: &mut Report) {
        let seed = seed_in_brackets(self.seed);
        let passed = paint(GOOD, "passed:");
        let inputs = counted(self.input_count, "input");
        report.line(format_args!("{passed} the solution is right on {inputs}{seed}"));
        let slowest = self.log.slowest.as_secs_f64();
        let memory =
            self.log.peak_memory.map(|memory| format!(", peak memory {}", mebibytes(memory)));
        report.line(format_args!("slowest run {slowest:.3} s{}", memory.unwrap_or_default()));
    }
}
