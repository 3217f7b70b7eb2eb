//! Rust.

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::versions::with_first_that_accepts;

const EDITIONS: [&str; 4] =
    ["--edition=2024", "--edition=2021", "--edition=2018", "--edition=2015"];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let rustc = Tool::find(&["rustc"], build.source)?;
    let (alias, binary) = (build.alias("submitted.rs"), build.binary("solution"));
    build.add(&alias.name, build.text)?;
    let rest = words(&["--cfg", "ONLINE_JUDGE", "-o"], &[binary.as_ref(), alias.name.as_ref()]);
    let compile = |edition: &str| rustc.start(&alias, &["-O", edition], &rest)?.finish();
    let compiled = with_first_that_accepts(&EDITIONS, compile, |_| Ok(false))?.accepted()?;
    Ok(Built { alias, launch: Launch::of(binary), compiled, sanitized: None })
}
