//! `checker stress`.

mod class;
mod class_folder;
mod computer;
mod handed_in;
mod inputs;
mod repeat;
mod saved_reports;
mod session;
mod single;
mod spare_words;
mod submissions;

use super::args;
use crate::error::CliError;
use crate::interrupt;
use crate::output::Report;
use crate::output::stress::seed_in_brackets;
use crate::process::pass_on_ctrl_z;
use crate::solve::Threads;
use computer::Computer;
use inputs::Inputs;
use session::Session;
use submissions::Submissions;

pub fn run(args: &args::Stress, report: &mut Report) -> Result<(), CliError> {
    pass_on_ctrl_z();
    let submissions = Submissions::chosen_by(args, report)?;
    let inputs = Inputs::chosen_by(args, report)?;
    inputs.read_all(report)?;
    // Ctrl-C now ends the runs, and us only once we have tidied up and said what we know.
    let _hold = interrupt::hold();
    let computer = Computer {
        threads: Threads::new(args.jobs.jobs),
        progress: report.progress.clone(),
        shows_steps: matches!(submissions, Submissions::One(_)),
    };
    let session = Session { args, inputs, computer };
    let result = match &submissions {
        Submissions::One(submission) => single::run(&session, submission, report),
        Submissions::Class(submissions) => class::run(&session, submissions, report),
    };
    if interrupt::has_arrived() {
        let seed = seed_in_brackets(session.inputs.seed());
        report.progress.clear();
        report.aside(format_args!("interrupted{seed}"));
    }
    result
}
