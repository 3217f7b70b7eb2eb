//! The folder that `--save` fills for a class: the spreadsheet, and a report and an input for each
//! failing solution.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

use checker_format::InputText;

use crate::cli::args;
use crate::error::{CliError, Code};
use crate::output::stress::sheet::Sheet;
use crate::output::stress::{Conclusion, Judgement};
use crate::testdata::{Permit, real_path, write_all};
use crate::text::{counted, is_dash, shown};

const SHEET_NAME: &str = "results.csv";
const REPORT_ENDING: &str = ".report.txt";
/// Most file systems allow 255 bytes in a name.
const LONGEST_NAME: usize = 255 - REPORT_ENDING.len();

/// The folder is new or empty, so nothing in it is ever replaced, deleted or out of date.
pub struct SavedReports<'a> {
    folder: &'a Path,
    _made: MadeFolders<'a>,
    /// The start of all solutions' paths, which tells nothing about whose they are.
    common_start: PathBuf,
    names_taken: HashSet<OsString>,
    report_count: usize,
    sheet: Sheet,
}

/// The folders that we made, from the inside out. Dropping this removes those that are empty.
struct MadeFolders<'a>(Vec<&'a Path>);

impl<'a> SavedReports<'a> {
    pub fn new(folder: &'a Path, args: &args::Stress) -> Result<Self, CliError> {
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
        let made = folder.ancestors().take_while(|path| !real_path(path).exists()).collect();
        let saved = Self {
            folder,
            _made: MadeFolders(made),
            common_start,
            names_taken: HashSet::new(),
            report_count: 0,
            sheet: Sheet::new(),
        };
        let listing = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let mut entries = listing.map_err(|error| CliError::io(folder, "save here", &error))?;
        if entries.next().is_some() {
            return refuse("this folder is not empty; choose a new one, or move this one away");
        }
        Ok(saved)
    }

    /// For one line of the table. It gets its row even if its report cannot be saved.
    pub fn add(&mut self, judgement: &Judgement, also_here: &[PathBuf]) -> Result<(), CliError> {
        let saved = self.save_report(judgement);
        let name = saved.iter().flatten().find_map(|path| path.file_name());
        self.sheet.add(judgement, also_here, name.map(Path::new));
        saved.map(drop)
    }

    /// Writes the sheet, and says what was saved. A run that ends early leaves no sheet, because
    /// that would look complete.
    pub fn finish(self) -> Result<String, CliError> {
        let path = self.folder.join(SHEET_NAME);
        write_all(&[(Permit::for_new_file(&path), self.sheet.into_text())])?;
        let reports = match self.report_count {
            0 => String::new(),
            count => counted(count, "report") + " and ",
        };
        Ok(format!("saved {reports}{SHEET_NAME} in {}", shown(self.folder)))
    }

    /// Gives the path of the report, if the solution needs one.
    fn save_report(&mut self, judgement: &Judgement) -> Result<Option<PathBuf>, CliError> {
        let input = match &judgement.conclusion {
            Conclusion::Failed { failure, .. } => Some(InputText::new(&failure.example.cases)),
            Conclusion::NotRun(_) if judgement.error().is_none() => None,
            _ => return Ok(None),
        };
        let name = self.new_name(&judgement.solution);
        let [report_path, input_path] = [REPORT_ENDING, ".in"].map(|ending| {
            let mut name = name.clone();
            name.push(ending);
            self.folder.join(name)
        });
        write_all(&[(Permit::for_new_file(&report_path), judgement.as_plain_text(&input_path))])?;
        if let Some(input) = input {
            write_all(&[(Permit::for_new_file(&input_path), input)])?;
        }
        self.report_count += 1;
        Ok(Some(report_path))
    }

    /// `class/ana/main.cpp` gives `class_ana_main.cpp`. A name that is taken gets a number.
    fn new_name(&mut self, solution: &Path) -> OsString {
        let path = solution.strip_prefix(&self.common_start).unwrap_or(solution);
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let plain = Vec::from_iter(parts.map(Component::as_os_str)).join("_".as_ref());
        let mut name = shortened(&plain, LONGEST_NAME);
        let mut number = 1;
        while !self.names_taken.insert(name.to_ascii_lowercase()) {
            number += 1;
            let suffix = format!("-{number}");
            name = shortened(&plain, LONGEST_NAME - suffix.len());
            name.push(suffix);
        }
        name
    }
}

/// The start of the `name`, in whole characters and at most this many `bytes`.
fn shortened(name: &OsStr, bytes: usize) -> OsString {
    if name.len() <= bytes {
        return name.to_owned();
    }
    let mut start = name.to_string_lossy().into_owned();
    while start.len() > bytes {
        start.pop();
    }
    start.into()
}

impl Drop for MadeFolders<'_> {
    fn drop(&mut self) {
        for folder in &self.0 {
            // This fails if the folder holds anything.
            let _ = fs::remove_dir(folder);
        }
    }
}
