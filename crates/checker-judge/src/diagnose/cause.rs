//! What was found, ready to be told.

use checker_core::Point;

use crate::cases::Case;
use crate::cause_kind::CauseKind;
use crate::fault_model::Fault;
use crate::sanitizer::SanitizerReport;
use crate::solution::{Crash, Halt};

const REMOVE_FREOPEN: &str = "If it opens a file, for example with freopen, remove that.";
const ONE_BUG: &str = "This is one bug, but the answers do not show which description is right.";

#[derive(Default)]
pub struct Diagnosis {
    pub causes: Vec<Cause>,
    /// What else was measured, or left undone.
    pub notes: Vec<String>,
}

impl Diagnosis {
    /// A memory error can make a program do anything, so a report replaces the vaguer findings.
    /// `sanitize` runs the sanitized build on an input, and `example` is the failure's own.
    pub(crate) fn add_sanitizer(
        &mut self,
        example: &[Case],
        sanitize: impl Fn(&[Case]) -> Result<Option<SanitizerReport>, Halt>,
    ) -> Result<(), Halt> {
        if let Some(report) = sanitize(example)? {
            self.causes.retain(|cause| !cause.may_be_memory_error);
            self.causes.push(Cause::sanitizer(report));
            self.notes.clear();
            return Ok(());
        }
        for cause in self.causes.iter_mut().filter(|cause| cause.may_be_memory_error) {
            if let Some(input) = cause.input.clone().filter(|input| input != example)
                && let Some(report) = sanitize(&input)?
            {
                *cause = Cause::sanitizer(report).shown_by(input);
                break;
            }
        }
        Ok(())
    }

    /// For a solution that ends normally without reading. All else follows from that.
    pub(crate) fn of_unread_input() -> Self {
        let details = format!("{REMOVE_FREOPEN} A judge gives the input on standard input.");
        let cause = Cause::new(CauseKind::InputNotRead, "It never reads standard input.", details);
        Self { causes: vec![cause], notes: Vec::new() }
    }

    /// An empty file reads nothing and prints nothing, so the usual advice would mislead.
    pub(crate) fn explain_by_empty_file(&mut self, path: &str) {
        for cause in &mut self.causes {
            if matches!(cause.kind, CauseKind::InputNotRead | CauseKind::NoOutput) {
                cause.headline = format!("Its file {path} is empty.");
                cause.details = "Check that you have saved your code.".to_owned();
            }
        }
    }

    /// For a solution that was stopped before it read anything, so that it might have read later.
    pub(crate) fn add_stop_before_reading(&mut self) {
        // Without an input, the form of the output means nothing.
        self.causes.retain(|cause| cause.kind != CauseKind::OutputFormat);
        let mut note = "It had not read anything from standard input yet.".to_owned();
        // These causes name the line, so they show by themselves whether a file was missing.
        if !self.has(CauseKind::Exception) && !self.has(CauseKind::Sanitizer) {
            note += &format!(" {REMOVE_FREOPEN}");
        }
        self.notes.push(note);
    }

    /// For a `crash` that has no cause, not even from the sanitizers.
    pub(crate) fn add_step_after_crash(&mut self, crash: &Crash) {
        // Windows has no signals. There, a crash ends with a status that no program would choose.
        let suspects = if crash.exit_status.is_some_and(|status| (1..=255).contains(&status)) {
            "a `return` or an `exit` with a code other than 0"
        } else {
            "an index outside its array, a recursion that never ends, or a container that is \
             changed inside a loop over it"
        };
        self.notes.push(format!(
            "Next step: find the line where it stops on this input. Use a debugger, or print marks \
             to standard error. Look for {suspects}."
        ));
    }

    pub fn has(&self, kind: CauseKind) -> bool {
        self.causes.iter().any(|cause| cause.kind == kind)
    }
}

/// All its text is safe for a terminal.
pub struct Cause {
    pub kind: CauseKind,
    /// One sentence that can stand alone.
    pub headline: String,
    /// More sentences, or nothing.
    pub details: String,
    /// A sentence about one small board.
    pub example: Option<String>,
    /// An input that fails for this cause, even once the others are mended. `None` stands for the
    /// failure's own input.
    pub input: Option<Vec<Case>>,
    /// The index of the case in its `input` that it is about, if it is about one answer.
    pub(crate) case: Option<usize>,
    /// Cells to mark on the picture.
    pub marks: Vec<Point>,
    pub report: Option<SanitizerReport>,
    may_be_memory_error: bool,
}

impl Cause {
    pub(super) fn new(
        kind: CauseKind,
        headline: impl Into<String>,
        details: impl Into<String>,
    ) -> Self {
        Self {
            kind,
            headline: headline.into(),
            details: details.into(),
            example: None,
            input: None,
            case: None,
            marks: Vec::new(),
            report: None,
            may_be_memory_error: false,
        }
    }

    pub(super) fn sanitizer(report: SanitizerReport) -> Self {
        let headline = report.summary();
        Self { report: Some(report), ..Self::new(CauseKind::Sanitizer, headline, "") }
    }

    /// Each twin is one or two other faults that predict the same answers.
    pub(super) fn of(fault: &Fault, twins: &[Vec<&Fault>]) -> Self {
        let mut headline = fault.finding();
        let mut advice = fault.advice().to_owned();
        headline[..1].make_ascii_uppercase();
        for twin in twins {
            let findings = Vec::from_iter(twin.iter().map(|other| other.finding()));
            headline += &format!(", or {}", findings.join(" and "));
        }
        for more in twins.iter().flatten().map(|other| other.advice()) {
            if !advice.contains(more) {
                advice += &format!(" {more}");
            }
        }
        let details = if twins.is_empty() { advice } else { format!("{ONE_BUG} {advice}") };
        Self { marks: fault.disputed(), ..Self::new(fault.kind(), headline + ".", details) }
    }

    /// Whether it says no more than on which boards the answers are wrong.
    pub fn is_vague(&self) -> bool {
        matches!(self.kind, CauseKind::WrongCount | CauseKind::WrongJumps | CauseKind::WrongSearch)
    }

    /// The headline and the details.
    pub fn message(&self) -> String {
        format!("{} {}", self.headline, self.details).trim_end().to_owned()
    }

    pub(super) fn shown_by(self, input: Vec<Case>) -> Self {
        Self { input: Some(input), ..self }
    }

    pub(super) fn about_case(self, index: usize) -> Self {
        Self { case: Some(index), ..self }
    }

    pub(super) fn may_be_memory_error(self) -> Self {
        Self { may_be_memory_error: true, ..self }
    }
}
