//! The command lines that we offer to the user.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::inputs::Inputs;
use crate::cli::args::Stress;

/// The command that meets the failure on the input at `index` again.
pub fn command(
    args: &Stress,
    inputs: &Inputs,
    solution: &[OsString],
    index: usize,
) -> Vec<OsString> {
    let inputs = match inputs {
        Inputs::Generated { seed, .. } => seed_option(*seed),
        Inputs::Files { files, .. } => data_options(&[files[index].path.clone()]),
    };
    [start(args, inputs), vec!["--".into()], solution.to_vec()].concat()
}

pub fn seed_option(seed: u64) -> Vec<OsString> {
    vec!["--seed".into(), seed.to_string().into()]
}

pub fn data_options(paths: &[PathBuf]) -> Vec<OsString> {
    let mut words = Vec::new();
    for path in paths {
        let is_like_option = matches!(path.as_os_str().as_encoded_bytes(), [b'-', _, ..]);
        let folder = Path::new(if is_like_option { "." } else { "" });
        words.extend(["--data".into(), folder.join(path).into()]);
    }
    words
}

/// A command with the limits of `args`, but no solution yet. The options in `inputs` come first.
pub fn start(args: &Stress, inputs: Vec<OsString>) -> Vec<OsString> {
    let mut words = [vec!["checker".into(), "stress".into()], inputs].concat();
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    // `--runs` cannot stand beside `--data`.
    let runs = if words.contains(&"--data".into()) { Stress::RUNS } else { args.runs };
    let options = [
        ("--runs", runs.to_string(), &*Stress::RUNS.to_string()),
        ("--timeout", seconds(args.timeout), Stress::TIMEOUT),
        ("--memory-limit", args.memory_limit.to_string(), &*Stress::MEMORY_LIMIT.to_string()),
        ("--budget", seconds(args.budget), Stress::BUDGET),
    ];
    for (name, value, _) in options.iter().filter(|(_, value, default)| value != default) {
        words.extend([name.into(), value.into()]);
    }
    words.extend(args.jobs.jobs.map(|jobs| format!("-j{jobs}").into()));
    if args.no_sanitizers {
        words.push("--no-sanitizers".into());
    }
    words
}
