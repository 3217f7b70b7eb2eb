//! Rust.

use std::env;
use std::path::PathBuf;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::installation;
use crate::process::variables::PASSED_ON;
use crate::process::versions::with_first_that_accepts;

const EDITIONS: [&str; 4] =
    ["--edition=2024", "--edition=2021", "--edition=2018", "--edition=2015"];
const FOR_RUSTUP: [&str; 5] =
    ["HOME", "USERPROFILE", "CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let installation = installation::of_programs(["rustc", "cc", "ld"]);
    let usual_rustup = env::home_dir().map(|home| home.join(".rustup"));
    let rustup = env::var_os("RUSTUP_HOME").map(PathBuf::from).or(usual_rustup);
    let mut rustc = Tool::find(&["rustc"], build.source)?;
    rustc.confinement = Some(build.confinement(&installation, rustup.as_slice())?);
    if !build.trusts_compiler {
        // A source can read the compiler's variables with `env!`.
        rustc.gets_variable = |name| PASSED_ON.contains(&name) || FOR_RUSTUP.contains(&name);
    }
    let (alias, binary) = (build.alias("submitted.rs"), build.binary("solution"));
    build.add(&alias.name, build.text)?;
    let rest = words(&["--cfg", "ONLINE_JUDGE", "-o"], &[binary.as_ref(), alias.name.as_ref()]);
    let compile = |edition: &str| rustc.start(&alias, &["-O", edition], &rest)?.finish();
    let compiled = with_first_that_accepts(&EDITIONS, compile, |_| Ok(false))?.accepted()?;
    Ok(Built { alias, launch: Launch::of(binary), compiled, installation, sanitized: None })
}
