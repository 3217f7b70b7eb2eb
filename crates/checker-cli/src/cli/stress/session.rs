//! What all solutions of one command share.

use checker_judge::judge::{Judge, RunLog};
use checker_judge::triage::Failure;
use checker_judge::trial::{InputList, Pass, Trial};

use super::computer::Computer;
use super::inputs::Inputs;
use super::selection::{SolutionWords, name_of};
use crate::cli::args;
use crate::error::{CliError, Code};
use crate::output::stress::{Conclusion, Judgement};
use crate::process::{Hidden, Prepared, Setting};

const UNKNOWN_TIME: &str = "its answers are right, but its time is not known. \
    With its child processes, it took longer than --timeout allows. \
    They may have worked, or only waited for a processor.\n\
    Remove calls such as `system()`, or try again when the computer is less busy.";

pub struct Session<'a> {
    pub args: &'a args::Stress,
    pub inputs: Inputs,
    pub computer: Computer,
    pub hidden: Hidden,
    /// How many files or folders `--exclude` has skipped among the tests, if it applies to them.
    pub excluded_tests: Option<usize>,
}

impl Session<'_> {
    pub fn setting(&self) -> Setting<'_> {
        let memory_limit = u64::from(self.args.memory_limit) << 20;
        Setting {
            hidden: Some(&self.hidden),
            wants_sanitizers: !self.args.no_sanitizers,
            memory_limit,
        }
    }

    pub fn trial<'t>(&'t self, solution: &'t Prepared) -> Trial<'t> {
        Trial {
            judge: Judge::new(solution, &self.computer, self.args.timeout),
            inputs: &self.inputs,
            budget: self.args.budget,
        }
    }

    /// Runs the `trial` of this `solution`. If not even the first input passes, the computer may be
    /// to blame. A source that may have been late does not pass.
    pub fn run(
        &self,
        trial: &Trial<'_>,
        solution: &Prepared,
    ) -> Result<Result<Pass, Failure>, CliError> {
        let outcome = trial.run().map_err(CliError::from);
        if matches!(outcome, Err(_) | Ok(Err(Failure { input_index: 0, .. }))) {
            solution.run_empty_program(self.setting())?;
        }
        if let (Ok(Ok(_)), Some(compiled)) = (&outcome, &solution.compiled)
            && trial.judge.log().may_have_been_late
        {
            return Err(CliError::new(&compiled.source, Code::Build, UNKNOWN_TIME));
        }
        outcome
    }

    /// For a solution that was run. `log` is about its runs on the inputs.
    pub fn judgement(
        &self,
        words: &SolutionWords,
        solution: &Prepared,
        log: RunLog,
        conclusion: Conclusion,
    ) -> Judgement {
        let (failed_inputs, failure) = match &conclusion {
            Conclusion::Failed { failure, .. } => (None, Some(&**failure)),
            _ => (Some(Vec::new()), None),
        };
        let mut last_notes = solution.notes(failure);
        let excluded = self.excluded_tests.and_then(|count| self.args.exclude.summary(count));
        last_notes.extend(excluded.map(|summary| summary + "."));
        Judgement {
            failed_inputs,
            log,
            has_address_sanitizer: failure.is_none() && solution.has_address_sanitizer(),
            last_notes,
            ..self.bare_judgement(words, conclusion)
        }
    }

    pub fn not_run(&self, words: &SolutionWords, error: CliError) -> Judgement {
        self.bare_judgement(words, Conclusion::NotRun(error))
    }

    fn bare_judgement(&self, words: &SolutionWords, conclusion: Conclusion) -> Judgement {
        Judgement {
            solution: name_of(words).into(),
            seed: self.inputs.seed(),
            input_count: self.inputs.count(),
            failed_inputs: None,
            conclusion,
            log: RunLog::default(),
            has_address_sanitizer: false,
            last_notes: Vec::new(),
            is_saved: self.args.save.is_some(),
        }
    }
}
