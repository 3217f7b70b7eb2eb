//! Python.

use std::env;
use std::path::Path;

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::stack::TraceSignal;

/// On Windows, `python3` is often only a link to the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// Checks the syntax. Then it prints the interpreter's own path, since a launcher or a version
/// manager would add its time to every run, and the folders of its modules.
const CHECK: &str = r"
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except SyntaxError as e:
    sys.exit('%s:%s: %s: %s\n%s' % (sys.argv[1], e.lineno, type(e).__name__, e.msg, e.text or ''))
sys.stdout.buffer.write('\n'.join([sys.executable] + sys.path[1:]).encode())";

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let alias = build.alias("submitted.py");
    build.add(&alias.name, build.text)?;
    let check = words(&["-c", CHECK, &alias.name], &[]);
    let check = Tool::find(PYTHONS, build.source)?.start(&alias, check)?.finish()?.accepted()?;
    let printed = String::from_utf8_lossy(&check.run.output);
    let mut lines = printed.lines();
    let words = words(
        &[lines.next().unwrap_or_default(), "-B"],
        &[build.folder.join(&alias.name).as_ref()],
    );
    // The neighbours come last, so that a classmate's `queue.py` hides no module of Python's.
    let folders = build.neighbours.map(|last| env::join_paths(lines.map(Path::new).chain([last])));
    let mut variables = vec![("PYTHONFAULTHANDLER", "1".into())];
    variables.extend(folders.and_then(Result::ok).map(|folders| ("PYTHONPATH", folders)));
    let launch = Launch { words, variables, trace_signal: Some(TraceSignal::Abort) };
    Ok(Built { alias, launch, compiled: None, sanitized: None })
}
