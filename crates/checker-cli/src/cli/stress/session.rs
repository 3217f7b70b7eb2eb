//! What all solutions of one command share.

use checker_judge::judge::{Judge, RunLog};
use checker_judge::trial::{InputList, Trial};

use super::computer::Computer;
use super::inputs::Inputs;
use super::submissions::{Submission, name_of};
use crate::cli::args;
use crate::error::CliError;
use crate::output::stress::{Conclusion, Judgement};
use crate::process::{Prepared, Setting};

pub struct Session<'a> {
    pub args: &'a args::Stress,
    pub inputs: Inputs,
    pub computer: Computer,
}

impl Session<'_> {
    pub fn setting(&self) -> Setting {
        let memory_limit = u64::from(self.args.memory_limit) << 20;
        Setting { wants_sanitizers: !self.args.no_sanitizers, memory_limit }
    }

    pub fn trial<'t>(&'t self, solution: &'t Prepared) -> Trial<'t> {
        Trial {
            judge: Judge::new(solution, &self.computer, self.args.timeout),
            inputs: &self.inputs,
            budget: self.args.budget,
        }
    }

    /// For a solution that was run. `log` is about its runs on the inputs.
    pub fn judgement(
        &self,
        submission: &Submission,
        solution: &Prepared,
        log: RunLog,
        conclusion: Conclusion,
    ) -> Judgement {
        let (failed_inputs, failed_run) = match &conclusion {
            Conclusion::Failed { failure, .. } => (None, Some(&failure.example.run)),
            _ => (Some(Vec::new()), None),
        };
        Judgement {
            failed_inputs,
            log,
            build_notes: solution.notes(failed_run),
            ..self.bare_judgement(submission, conclusion)
        }
    }

    pub fn not_run(&self, submission: &Submission, error: CliError) -> Judgement {
        self.bare_judgement(submission, Conclusion::NotRun(error))
    }

    fn bare_judgement(&self, submission: &Submission, conclusion: Conclusion) -> Judgement {
        Judgement {
            solution: name_of(submission).into(),
            seed: self.inputs.seed(),
            input_count: self.inputs.count(),
            failed_inputs: None,
            conclusion,
            log: RunLog::default(),
            build_notes: Vec::new(),
            is_saved: self.args.save.is_some(),
        }
    }
}
