//! Rust.

use std::path::{Path, PathBuf};

use crate::error::CliError;
use crate::process::alias::Alias;
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::installation;
use crate::process::variables::PASSED_ON;
use crate::process::versions::with_first_that_accepts;

const EDITIONS: [&str; 4] =
    ["--edition=2024", "--edition=2021", "--edition=2018", "--edition=2015"];
/// On Windows, `rustc` finds the linker of MSVC and its libraries through these variables.
const FOR_MSVC: [&str; 11] = [
    "LIB",
    "PROGRAMDATA",
    "PROGRAMFILES",
    "PROGRAMFILES(X86)",
    "VCINSTALLDIR",
    "VCTOOLSVERSION",
    "VISUALSTUDIOVERSION",
    "VSCMD_ARG_TGT_ARCH",
    "VSINSTALLDIR",
    "WINDOWSSDKDIR",
    "WINDOWSSDKVERSION",
];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let alias = build.alias("submitted.rs");
    let binary = build.binary("solution");
    let mut rustc = Tool::find(&["rustc"], build.source)?;
    rustc.path = real_compiler(&rustc, &alias)?;
    let programs = [&*rustc.path, Path::new("rustc"), Path::new("cc"), Path::new("ld")];
    let installation = installation::of_programs(programs);
    rustc.confinement = build.confinement(&installation, &[])?;
    if !build.trusts_compiler {
        // A source can read the compiler's variables with `env!`.
        rustc.gets_variable = |name| PASSED_ON.contains(&name) || FOR_MSVC.contains(&name);
    }
    build.add(&alias.name, build.text)?;
    let rest = words(&["--cfg", "ONLINE_JUDGE", "-o"], &[binary.as_ref(), alias.name.as_ref()]);
    let compile = |edition: &str| rustc.start(&alias, &["-O", edition], &rest)?.finish();
    let compiled = with_first_that_accepts(&EDITIONS, compile, |_| Ok(false))?.accepted()?;
    Ok(Built { alias, launch: Launch::of(binary), compiled, installation, sanitized: None })
}

/// A launcher, such as that of rustup or a snap, needs the user's files and rights. This question
/// reads no source, so it may have them.
fn real_compiler(launcher: &Tool, alias: &Alias) -> Result<PathBuf, CliError> {
    let asked = launcher.start(alias, &["--print", "sysroot"], &[])?.finish()?;
    let sysroot = String::from_utf8_lossy(&asked.run.output);
    let compiler = Path::new(sysroot.trim_end()).join("bin/rustc");
    let found = which::which(&compiler).ok().filter(|_| compiler.is_absolute());
    Ok(found.unwrap_or_else(|| launcher.path.clone()))
}
