//! What was found, ready to be told.

use checker_core::Point;

use super::witness::Witness;
use crate::fault_model::Fault;
use crate::sanitizer::SanitizerReport;

#[derive(Default)]
pub struct Diagnosis {
    pub causes: Vec<Cause>,
    /// What was ruled out, or left undone.
    pub notes: Vec<String>,
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        Self { causes: vec![cause], notes: Vec::new() }
    }
}

pub struct Cause {
    /// The name that JSON uses, which never changes.
    pub kind: &'static str,
    /// Sentences that are safe for a terminal.
    pub message: String,
    pub witness: Option<Witness>,
    /// Cells to mark on the picture.
    pub marks: Vec<Point>,
    pub report: Option<SanitizerReport>,
}

impl Cause {
    pub(super) fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), witness: None, marks: Vec::new(), report: None }
    }

    pub fn sanitizer(report: SanitizerReport) -> Self {
        let message = format!("A sanitizer reports {}.", report.summary());
        Self { report: Some(report), ..Self::new("sanitizer", message) }
    }

    /// `twins` are the findings of other faults that predict the same answers.
    pub(super) fn of(fault: &Fault, twins: &[String], witness: Option<Witness>) -> Self {
        let mut finding = fault.finding();
        finding[..1].make_ascii_uppercase();
        if !twins.is_empty() {
            finding +=
                &format!(", or {}; no board that was tried tells these apart", twins.join(", or "));
        }
        let message = format!("{finding}. {}", fault.advice());
        Self { witness, marks: fault.disputed(), ..Self::new(fault.kind(), message) }
    }
}
