//! The file that `--save` names for one solution. It gets the failing input, and loses no other.

use std::fs;
use std::path::{Path, PathBuf};

use checker_format::InputText;
use checker_judge::cases::Case;

use super::session::Session;
use crate::error::{CliError, Code};
use crate::output::{Destination, Report};
use crate::process::with_suffix;
use crate::testdata::{Permit, Purpose, back_up};
use crate::text::{is_dash, shown};

pub struct SavedInput<'a> {
    path: &'a Path,
    session: &'a Session<'a>,
    /// What we have last written into the file.
    written: Option<String>,
    backups: Vec<PathBuf>,
}

impl<'a> SavedInput<'a> {
    /// Refuses a wrong `path` before any work is done.
    pub fn new(path: &'a Path, session: &'a Session<'a>) -> Result<Self, CliError> {
        let saved = Self { path, session, written: None, backups: Vec::new() };
        saved.destination()?;
        Ok(saved)
    }

    /// A file gets the input before it is shrunk, so that even a kill does not lose it. If this
    /// fails, `finish` tries again and tells the reason.
    pub fn save_early(&mut self, cases: &[Case], report: &mut Report) {
        if let Ok(file @ Destination::File(_)) = self.destination() {
            let _ = self.write(file, cases, report);
        }
    }

    /// Saves the final input, and says where the new and the old one are.
    pub fn finish(mut self, cases: &[Case], report: &mut Report) -> Result<(), CliError> {
        let result = self.destination().and_then(|output| self.write(output, cases, report));
        if let (Ok(()), Some(text)) = (&result, &self.written) {
            // The same command has often saved this very input before.
            self.backups.retain(|backup| !(holds(backup, text) && fs::remove_file(backup).is_ok()));
            if !report.json {
                report.line(format_args!("the input is saved in {}", shown(self.path)));
            }
        }
        for backup in &self.backups {
            report.say(&format!("the old input is kept in {}", shown(backup)));
        }
        result
    }

    /// It is chosen again for each write, because the user may edit the file while we work.
    fn destination(&self) -> Result<Destination<'a>, CliError> {
        if self.written.as_ref().is_some_and(|text| holds(self.path, text)) {
            return Ok(Destination::File(Permit::for_own_file(self.path)));
        }
        let Session { args, inputs, .. } = self.session;
        let words = args.words().into_iter().map(PathBuf::from).filter(|word| !is_dash(word));
        let in_use: Vec<PathBuf> = words.flat_map(|word| [with_suffix(&word), word]).collect();
        match Destination::choose(self.path, Purpose::FailingInput, inputs.files(), &in_use)? {
            Destination::Stdout if args.json => {
                let message = "--save and --json cannot both be printed";
                Err(CliError::new(Path::new("<stdout>"), Code::Usage, message))
            }
            output => Ok(output),
        }
    }

    fn write(
        &mut self,
        output: Destination<'_>,
        cases: &[Case],
        report: &mut Report,
    ) -> Result<(), CliError> {
        let text = InputText::new(cases).to_string();
        let Destination::File(permit) = output else { return report.write_to(output, text) };
        let not_worth_keeping = ["", &text, self.written.as_deref().unwrap_or_default()];
        let mut backup = None;
        if permit.replaces() && !not_worth_keeping.iter().any(|text| holds(self.path, text)) {
            backup = Some(back_up(self.path)?);
        }
        if let Err(error) = report.write_to(output, &text) {
            // The old file is still whole.
            if let Some(backup) = backup {
                let _ = fs::remove_file(backup);
            }
            return Err(error);
        }
        self.backups.extend(backup);
        self.written = Some(text);
        Ok(())
    }
}

/// Whether the file has exactly this `text`.
fn holds(file: &Path, text: &str) -> bool {
    file.metadata().is_ok_and(|found| found.is_file() && found.len() == text.len() as u64)
        && fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes())
}
