//! Rust.

use crate::error::CliError;
use crate::process::compiler::{Build, Built, words};

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let binary = build.binary("solution");
    let flags = ["-O", "--edition=2021", "--crate-name=solution", "-o"];
    let arguments = words(&flags, &[binary.as_ref(), build.source.as_ref()]);
    let (built_with, _) = build.compile(&["rustc"], arguments)?;
    Ok(Built { words: vec![binary.into()], built_with: Some(built_with) })
}
