//! `checker stress`.

mod computer;
mod inputs;
mod repeat;

use std::path::{Path, PathBuf};

use checker_format::InputText;
use checker_judge::diagnose::Cause;
use checker_judge::generate::OPENING;
use checker_judge::hunt::{Catch, Hunt};
use checker_judge::judge::{Counterexample, Judge, Symptom};
use checker_judge::triage::Failure;

use super::args;
use crate::error::{CliError, Code};
use crate::interrupt;
use crate::output::stress::{Pass, Sanitizers, failure, tell_failure, tell_pass};
use crate::output::{Report, shell};
use crate::process::{Program, Source, with_suffix};
use crate::solve::Threads;
use crate::testdata::Destination;
use crate::text::{is_dash, shown};
use computer::Computer;
use inputs::Inputs;

pub fn run(args: &args::Stress, report: &mut Report) -> Result<(), CliError> {
    let inputs = Inputs::chosen_by(args, report)?;
    let save = args.save.as_deref().map(|path| choose_output(path, args, &inputs)).transpose()?;
    // Ctrl-C now ends the runs, and us only once we have tidied up and said what we know.
    let _hold = interrupt::hold();
    let computer = &Computer::new(Threads::new(args.jobs.jobs), report.progress.clone());
    let mut session = Session { args, inputs: &inputs, save, computer, report };
    let result = session.run();
    if interrupt::has_arrived() {
        let seed = session.inputs.seed().map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        report.progress.clear();
        report.aside(format_args!("interrupted{seed}"));
    }
    result
}

fn choose_output<'a>(
    path: &'a Path,
    args: &args::Stress,
    inputs: &Inputs,
) -> Result<Destination<'a>, CliError> {
    let words = args.command.iter().map(PathBuf::from).filter(|word| !is_dash(word));
    let in_use: Vec<PathBuf> = words.flat_map(|word| [with_suffix(&word), word]).collect();
    match Destination::choose(path, inputs.files(), &in_use)? {
        Destination::Stdout if args.json => Err(CliError::new(
            Path::new("<stdout>"),
            Code::Usage,
            "--save and --json cannot both be printed",
        )),
        output => Ok(output),
    }
}

struct Session<'a> {
    args: &'a args::Stress,
    inputs: &'a Inputs,
    save: Option<Destination<'a>>,
    computer: &'a Computer,
    report: &'a mut Report,
}

impl Session<'_> {
    fn run(&mut self) -> Result<(), CliError> {
        let source = Source::named_by(&self.args.command)?;
        let program = match &source {
            Some(source) => self.build(source)?,
            None => Program::ready_made(&self.args.command),
        };
        let inputs = self.inputs;
        let input = &|index| Ok(inputs.cases(index)?);
        let judge = Judge::new(&program, self.computer, self.args.timeout);
        let mut hunt = Hunt::new(&judge, input, inputs.len(), self.args.budget);
        if let Some(catch) = hunt.first_failure()? {
            return self.investigate(catch, &hunt, source.as_ref());
        }
        let mut pass = Pass {
            inputs: self.inputs.len(),
            seed: self.inputs.seed(),
            log: judge.log(),
            hiccups: hunt.hiccups,
            sanitizers: Sanitizers::NotForThis,
        };
        if let Some(source) = source.as_ref().filter(|source| source.can_be_sanitized()) {
            self.report.progress.say("building with sanitizers");
            pass.sanitizers = Sanitizers::Missing;
            if let Some(sanitized) = source.build_sanitized()? {
                let judge = Judge::of_sanitized(&sanitized, self.computer, self.args.timeout);
                let mut hunt =
                    Hunt::new(&judge, input, inputs.len().min(OPENING), self.args.budget);
                match hunt.first_failure()? {
                    Some(catch) if !is_stack_overflow(&catch.failure.example) => {
                        return self.investigate(catch, &hunt, None);
                    }
                    None if judge.log().has_clean_run => pass.sanitizers = Sanitizers::Silent,
                    _ => {}
                }
            }
        }
        tell_pass(self.report, &pass);
        Ok(())
    }

    fn build(&mut self, source: &Source<'_>) -> Result<Program, CliError> {
        let (program, built_with) = source.build()?;
        let line = match built_with {
            Some(words) => format!("built with: {}", shell::join(&words)),
            None => format!("run with: {}", shell::join(&program.words)),
        };
        self.say(&line);
        Ok(program)
    }

    /// Prints a line at once. JSON keeps standard output to itself.
    fn say(&mut self, line: &str) {
        if self.report.json {
            self.report.aside(line);
        } else {
            self.report.line(line);
            self.report.flush();
        }
    }

    /// `source` is asked for a sanitized build if nothing else explains the failure.
    fn investigate(
        &mut self,
        catch: Catch,
        hunt: &Hunt<'_>,
        source: Option<&Source<'_>>,
    ) -> Result<(), CliError> {
        let Catch { index, failure: mut found } = catch;
        self.report.note_finding();
        if !self.report.json {
            self.say(&failure::heading(&self.inputs.name(index), &found.example));
        }
        // Even a kill must not lose it. A stream cannot be written twice, so it gets the last only.
        if let Some(file @ Destination::File(_)) = self.save {
            // If this fails, so will the last, after the report.
            let _ = self.report.write_to(file, InputText::new(&found.example.cases));
        }
        let pursued = (hunt.triage(&mut found, index).map_err(CliError::from))
            .and_then(|()| self.ask_sanitizers(&mut found, source));
        self.report.progress.clear();

        let repeat = repeat::command(self.args, self.inputs, index);
        tell_failure(self.report, &found, self.inputs.seed(), &repeat);
        if let Some(save) = self.save {
            self.report.write_to(save, InputText::new(&found.example.cases))?;
            if let (Destination::File(path), false) = (save, self.report.json) {
                self.report.line(format_args!("the input is saved in {}", shown(path)));
            }
        }
        pursued
    }

    fn ask_sanitizers(
        &self,
        found: &mut Failure,
        source: Option<&Source<'_>>,
    ) -> Result<(), CliError> {
        let is_open = found.diagnosis.causes.is_empty()
            && !matches!(found.example.symptom, Symptom::TimeOut(_));
        let Some(source) = source.filter(|_| is_open) else { return Ok(()) };
        self.report.progress.say("building with sanitizers");
        if let Some(sanitized) = source.build_sanitized()?
            && let judge = Judge::of_sanitized(&sanitized, self.computer, self.args.timeout)
            && let Some(Counterexample { symptom: Symptom::Sanitizer(report), .. }) =
                judge.try_input(&found.example.cases, judge.timeout)?
        {
            found.diagnosis = Cause::sanitizer(report).into();
        }
        Ok(())
    }
}

fn is_stack_overflow(example: &Counterexample) -> bool {
    matches!(&example.symptom, Symptom::Sanitizer(report) if report.is_stack_overflow())
}
