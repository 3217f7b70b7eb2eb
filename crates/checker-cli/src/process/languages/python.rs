//! Python.

use std::path;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, words};

/// On Windows, `python3` is often only a link to the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// Checks the syntax, and prints the interpreter's own path. A launcher or a version manager would
/// add its own time to every run.
const CHECK: &str = "\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let check = build.start(PYTHONS, words(&["-c", CHECK], &[build.source.as_ref()]))?;
    let python = check.finish()?.accepted()?.run.output;
    let source = path::absolute(build.source).map_err(|error| build.cannot_prepare(&error))?;
    let words = words(&[&String::from_utf8_lossy(&python), "-B"], &[source.as_ref()]);
    Ok(Built { words, ..Built::default() })
}
