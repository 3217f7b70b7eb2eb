//! `checker stress`.

mod hunt;
mod inputs;
mod repeat;

use std::path::{Path, PathBuf};

use checker_format::InputText;

use crate::args;
use crate::diagnosis::Cause;
use crate::error::{Code, Error};
use crate::files::Output;
use crate::generator::OPENING;
use crate::interrupt;
use crate::investigation::{Investigation, Setting};
use crate::judge::{Counterexample, Judge, Symptom};
use crate::report::outcome::{Pass, Sanitizers};
use crate::report::{Report, account, outcome, shell};
use crate::run::{Program, Source, with_suffix};
use crate::text::{is_dash, shown};
use crate::threads::Threads;
use hunt::{Catch, Hunt};
use inputs::Inputs;

pub fn run(args: &args::Stress, report: &mut Report) -> Result<(), Error> {
    let inputs = Inputs::chosen_by(args, report);
    let save = args.save.as_deref().map(|path| choose_output(path, args, &inputs)).transpose()?;
    // Ctrl-C now ends the runs, and us only once we have tidied up and said what we know.
    let _hold = interrupt::hold();
    let mut session = Session { args, inputs, save, threads: Threads::new(args.jobs.jobs), report };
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
) -> Result<Output<'a>, Error> {
    let words = args.command.iter().map(PathBuf::from).filter(|word| !is_dash(word));
    let in_use: Vec<PathBuf> = words.flat_map(|word| [with_suffix(&word), word]).collect();
    match Output::choose(path, inputs.files(), &in_use)? {
        Output::Stdout if args.json => Err(Error::new(
            Path::new("<stdout>"),
            Code::Usage,
            "--save and --json cannot both be printed",
        )),
        output => Ok(output),
    }
}

struct Session<'a> {
    args: &'a args::Stress,
    inputs: Inputs,
    save: Option<Output<'a>>,
    threads: Threads,
    report: &'a mut Report,
}

impl Session<'_> {
    fn run(&mut self) -> Result<(), Error> {
        let source = Source::named_by(&self.args.command)?;
        let program = match &source {
            Some(source) => self.build(source)?,
            None => Program::ready_made(&self.args.command),
        };
        let judge = Judge::new(&program, self.args.timeout);
        let mut hunt = self.hunt(&judge);
        if let Some(catch) = hunt.among(self.inputs.len())? {
            return self.investigate(catch, &judge, source.as_ref());
        }
        let mut pass = Pass {
            inputs: self.inputs.len(),
            seed: self.inputs.seed(),
            record: judge.record(),
            hiccups: hunt.hiccups,
            sanitizers: Sanitizers::NotForThis,
        };
        if let Some(source) = source.as_ref().filter(|source| source.can_be_sanitized()) {
            self.report.progress.say("building with sanitizers");
            pass.sanitizers = Sanitizers::Missing;
            if let Some(sanitized) = source.build_sanitized()? {
                let judge = Judge::of_sanitized(&sanitized, self.args.timeout);
                let mut hunt = self.hunt(&judge);
                match hunt.among(self.inputs.len().min(OPENING))? {
                    Some(catch) if !is_stack_overflow(&catch.example) => {
                        return self.investigate(catch, &judge, None);
                    }
                    None if judge.record().has_clean_run => pass.sanitizers = Sanitizers::Silent,
                    _ => {}
                }
            }
        }
        outcome::tell_pass(self.report, &pass);
        Ok(())
    }

    fn build(&mut self, source: &Source<'_>) -> Result<Program, Error> {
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

    fn hunt<'h>(&'h self, judge: &'h Judge<'h>) -> Hunt<'h> {
        Hunt {
            judge,
            inputs: &self.inputs,
            threads: &self.threads,
            progress: &self.report.progress,
            budget: self.args.budget,
            hiccups: 0,
        }
    }

    /// `source` is asked for a sanitized build if nothing else explains the failure.
    fn investigate(
        &mut self,
        catch: Catch,
        judge: &Judge<'_>,
        source: Option<&Source<'_>>,
    ) -> Result<(), Error> {
        let Catch { index, example, flakiness } = catch;
        self.report.note_finding();
        if !self.report.json {
            self.say(&account::heading(&self.inputs.name(index), &example));
        }
        // Even a kill must not lose it. A stream cannot be written twice, so it gets the last only.
        if let Some(file @ Output::File(_)) = self.save {
            // If this fails, so will the last, after the report.
            let _ = self.report.write_to(file, InputText::new(&example.cases));
        }
        let mut found = Investigation::new(example, flakiness);
        let setting = Setting {
            judge,
            budget: self.args.budget,
            watch: &|doing| self.report.progress.say(doing),
        };
        let others = (index + 1..self.inputs.len().min(index + OPENING))
            .filter_map(|other| self.inputs.cases(other).ok());
        let pursued =
            found.pursue(&setting, others).and_then(|()| self.ask_sanitizers(&mut found, source));
        self.report.progress.clear();

        let repeat = repeat::command(self.args, &self.inputs, index);
        outcome::tell_failure(self.report, &found, self.inputs.seed(), &repeat);
        if let Some(save) = self.save {
            self.report.write_to(save, InputText::new(&found.example.cases))?;
            if let (Output::File(path), false) = (save, self.report.json) {
                self.report.line(format_args!("the input is saved in {}", shown(path)));
            }
        }
        pursued
    }

    fn ask_sanitizers(
        &self,
        found: &mut Investigation,
        source: Option<&Source<'_>>,
    ) -> Result<(), Error> {
        let is_open = found.diagnosis.causes.is_empty()
            && !matches!(found.example.symptom, Symptom::TimeOut(_));
        let Some(source) = source.filter(|_| is_open) else { return Ok(()) };
        self.report.progress.say("building with sanitizers");
        if let Some(sanitized) = source.build_sanitized()?
            && let judge = Judge::of_sanitized(&sanitized, self.args.timeout)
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
