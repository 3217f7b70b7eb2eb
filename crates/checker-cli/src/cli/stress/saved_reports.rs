//! The folder that `--save` fills for a class: a report and an input for each failing solution.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use checker_format::InputText;

use crate::cli::args;
use crate::error::{CliError, Code};
use crate::output::stress::{Conclusion, Judgement};
use crate::testdata::{Guard, Input, Purpose, is_our_report, real_path, write_all};
use crate::text::is_dash;

pub struct SavedReports<'a> {
    pub folder: &'a Path,
    /// The start of all solutions' paths, which tells nothing about whose they are.
    common_start: PathBuf,
    names_taken: HashSet<OsString>,
    guard: Guard<'a>,
    pub count: usize,
}

impl<'a> SavedReports<'a> {
    pub fn new(
        folder: &'a Path,
        args: &args::Stress,
        tests: &'a [Input],
    ) -> Result<Self, CliError> {
        let refuse = |message: &str| Err(CliError::new(folder, Code::Usage, message));
        if is_dash(folder) || folder.exists() && !folder.is_dir() {
            return refuse("for several solutions, --save needs a folder");
        }
        if args.data.iter().any(|tests| real_path(folder).starts_with(real_path(tests))) {
            return refuse("the saved inputs would become tests; choose a folder outside --data");
        }
        let words = args.words();
        let is_above_all = |start: &&Path| {
            let mut parents = words.iter().map(|word| Path::new(word).parent());
            parents.all(|parent| parent.is_some_and(|parent| parent.starts_with(start)))
        };
        let common_start = Path::new(&words[0]).ancestors().find(is_above_all);
        let common_start = common_start.map(Path::to_owned).unwrap_or_default();
        let guard = Guard::new(tests.iter().flat_map(Input::files));
        Ok(Self { folder, common_start, names_taken: HashSet::new(), guard, count: 0 })
    }

    /// Call this for every solution in turn, so that each gets the same name in every run.
    pub fn save(&mut self, judgement: &Judgement) -> Result<(), CliError> {
        let name = self.new_name(&judgement.solution);
        let [report_path, input_path] = [".report.txt", ".in"].map(|ending| {
            let mut name = name.clone();
            name.push(ending);
            self.folder.join(name)
        });
        let (report, input) = match &judgement.conclusion {
            Conclusion::Passed(_) => (None, None),
            Conclusion::NotRun(error) if error.code != Code::Compile => return Ok(()),
            Conclusion::NotRun(_) => (Some(judgement.as_plain_text(&input_path)), None),
            Conclusion::Failed { failure, .. } => (
                Some(judgement.as_plain_text(&input_path)),
                Some(InputText::new(&failure.example.cases).to_string()),
            ),
        };
        let was_saved_before = is_our_report(&report_path);
        let has_report = report.is_some();
        let files =
            [(&report_path, Purpose::Report, report), (&input_path, Purpose::FailingInput, input)];
        for (path, purpose, text) in files {
            if let Some(text) = text {
                write_all(&[(self.guard.permit(path, purpose)?, text)])?;
            } else if was_saved_before && path.exists() && self.guard.permit(path, purpose).is_ok()
            {
                // What an earlier run saved is no longer true.
                fs::remove_file(path).map_err(|error| CliError::io(path, "remove", &error))?;
            }
        }
        self.count += usize::from(has_report);
        Ok(())
    }

    /// `class/ana/main.cpp` gives `class_ana_main.cpp`. A name that is taken gets a number.
    fn new_name(&mut self, solution: &Path) -> OsString {
        let path = solution.strip_prefix(&self.common_start).unwrap_or(solution);
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let plain = Vec::from_iter(parts.map(Component::as_os_str)).join("_".as_ref());
        let (mut name, mut number) = (plain.clone(), 1);
        while !self.names_taken.insert(name.to_ascii_lowercase()) {
            number += 1;
            name = plain.clone();
            name.push(format!("-{number}"));
        }
        name
    }
}
