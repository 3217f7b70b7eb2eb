//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Tool, words};
use crate::process::versions::with_first_that_accepts;

const EDITIONS: [&str; 4] =
    ["--edition=2024", "--edition=2021", "--edition=2018", "--edition=2015"];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let rustc = Tool::find(&["rustc"], build.source)?;
    // rustc looks for modules only beside the source, so one that may have any is not copied.
    let in_place = build.neighbours.zip(build.source.file_name()).map(|(at, name)| at.join(name));
    let alias = build.alias(in_place.as_deref().and_then(Path::to_str).unwrap_or("submitted.rs"));
    build.add("submitted.rs", build.text)?;
    let binary = format!("solution{EXE_SUFFIX}");
    let compile = |edition: &str| {
        let flags = ["-O", edition, "--crate-name=solution", "-o", &binary, &alias.name];
        rustc.start(&alias, words(&flags, &[]))?.finish()
    };
    let compiled = with_first_that_accepts(&EDITIONS, compile, |_| Ok(false))?.accepted()?;
    Ok(Built { alias, launch: build.binary("solution"), compiled: Some(compiled), sanitized: None })
}
