//! Rust.

use crate::error::CliError;
use crate::process::compiler::{Build, Built, with_newest, words};

const EDITIONS: [&str; 4] =
    ["--edition=2024", "--edition=2021", "--edition=2018", "--edition=2015"];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let binary = build.binary("solution");
    let compiled = with_newest(&EDITIONS, |edition| {
        let flags = ["-O", edition, "--crate-name=solution", "-o"];
        build.start(&["rustc"], words(&flags, &[binary.as_ref(), build.source.as_ref()]))?.finish()
    })?;
    Ok(Built {
        words: vec![binary.into()],
        compiled: Some(compiled.accepted()?),
        ..Built::default()
    })
}
