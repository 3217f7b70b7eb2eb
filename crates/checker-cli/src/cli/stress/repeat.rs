//! The command line that meets the same failure again.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::inputs::Inputs;
use super::session::Session;
use super::submissions::Submission;
use crate::cli::args::Stress;

pub fn command(
    Session { args, inputs, .. }: &Session<'_>,
    submission: &Submission,
    index: usize,
) -> Vec<OsString> {
    let mut words: Vec<OsString> = vec!["checker".into(), "stress".into()];
    match inputs {
        Inputs::Generated { seed, .. } => words.extend(["--seed".into(), seed.to_string().into()]),
        Inputs::Files { files, .. } => {
            let path = &files[index].path;
            let is_like_option = matches!(path.as_os_str().as_encoded_bytes(), [b'-', _, ..]);
            let folder = Path::new(if is_like_option { "." } else { "" });
            words.extend(["--data".into(), folder.join(path).into()]);
        }
    }
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    let options = [
        ("--runs", args.runs.to_string(), &*Stress::RUNS.to_string()),
        ("--timeout", seconds(args.timeout), Stress::TIMEOUT),
        ("--memory-limit", args.memory_limit.to_string(), &*Stress::MEMORY_LIMIT.to_string()),
        ("--budget", seconds(args.budget), Stress::BUDGET),
    ];
    for (name, value, _) in options.iter().filter(|(_, value, default)| value != default) {
        words.extend([name.into(), value.into()]);
    }
    words.extend(args.jobs.jobs.map(|jobs| format!("-j{jobs}").into()));
    words.extend(args.no_sanitizers.then(|| "--no-sanitizers".into()));
    words.push("--".into());
    words.extend_from_slice(submission);
    words
}
