//! `checker stress`.

mod advice;
mod class;
mod class_entry;
mod class_reader;
mod computer;
mod inputs;
mod litter;
mod mention;
mod repeat;
mod roster;
mod safe_patterns;
mod saved_input;
mod saved_reports;
mod selection;
mod session;
mod single;
mod skipping;
mod spare_words;
mod unpacked;

use std::path::{Path, PathBuf};

use super::args;
use crate::error::CliError;
use crate::file_tree::archive_around;
use crate::interrupt;
use crate::output::Report;
use crate::output::stress::seed_in_brackets;
use crate::process::{Hidden, pass_on_ctrl_z};
use crate::solve::Threads;
use crate::testdata::{Exclusions, Input, folder_of};
use computer::Computer;
use inputs::{Inputs, find_tests};
use saved_reports::SavedReports;
use selection::Selection;
use session::Session;

pub fn run(args: &args::Stress, report: &mut Report) -> Result<(), CliError> {
    pass_on_ctrl_z();
    let mut tests = find_tests(args, &Exclusions::default());
    let selection = Selection::chosen_by(args, &tests.inputs, report)?;
    let mut excluded_tests = None;
    // In a class, the patterns are for hand-ins. A skipped test could let a wrong solution pass.
    if matches!(selection, Selection::One(_)) && !args.exclude.patterns.is_empty() {
        tests = find_tests(args, &args.exclude.matcher()?);
        excluded_tests = Some(tests.excluded);
    }
    let inputs = Inputs::chosen_by(args, tests, report);
    inputs.read_all(report)?;
    // Ctrl-C now ends the runs, and us only once we have tidied up and said what we know.
    let _hold = interrupt::hold();
    let computer = Computer {
        threads: Threads::new(args.jobs.jobs),
        progress: report.progress.clone(),
        shows_steps: matches!(selection, Selection::One(_)),
    };
    // Only a folder that exists can be hidden, so it is made first.
    let saved = match (&selection, &args.save) {
        (Selection::Class(_), Some(folder)) => Some(SavedReports::new(folder, args)?),
        _ => None,
    };
    let hidden = hidden_places(args, &selection, &inputs);
    let session = Session { args, inputs, computer, hidden, excluded_tests };
    let result = match &selection {
        Selection::One(words) => single::run(&session, words, report),
        Selection::Class(class) => class::run(&session, class, saved, report),
    };
    if interrupt::has_arrived() {
        let seed = seed_in_brackets(session.inputs.seed());
        report.progress.clear();
        report.aside(format_args!("interrupted{seed}"));
    }
    result
}

/// The tests, the solutions, their archives and folders, and the saved reports.
fn hidden_places(args: &args::Stress, selection: &Selection, inputs: &Inputs) -> Hidden {
    let mut paths = args.data.clone();
    paths.extend(inputs.files().iter().flat_map(Input::files).map(Path::to_owned));
    let solutions: Vec<&Path> = match selection {
        Selection::One(words) => vec![words[0].as_ref()],
        Selection::Class(class) => {
            paths.extend(args.words().into_iter().map(PathBuf::from));
            paths.extend(args.save.clone());
            paths.extend_from_slice(&class.archives);
            class.lines.iter().map(|line| &*line.path).collect()
        }
    };
    for solution in solutions {
        let on_disk = archive_around(solution).unwrap_or(solution);
        paths.extend([on_disk.into(), folder_of(on_disk).into()]);
    }
    Hidden::new(paths)
}
