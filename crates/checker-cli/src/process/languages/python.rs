//! Python.

use crate::error::CliError;
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::stack::TraceSignal;

/// On Windows, `python3` is often only a link to the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// Checks the encoding and the syntax. Then it prints the interpreter's own path, since a launcher
/// or a version manager would add its time to every run.
const CHECK: &str = r"
import sys, tokenize
try:
    text = tokenize.open(sys.argv[1]).read()
except (SyntaxError, UnicodeError):
    sys.exit('wrong encoding')
try:
    compile(text, sys.argv[1], 'exec')
except SyntaxError as e:
    sys.exit('%s:%s: %s: %s\n%s' % (sys.argv[1], e.lineno, type(e).__name__, e.msg, e.text or ''))
sys.stdout.buffer.write(sys.executable.encode())";

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let alias = build.alias("submitted.py");
    let script = build.add(&alias.name, build.text)?;
    let check = words(&["-c", CHECK, &alias.name], &[]);
    let compiled = Tool::find(PYTHONS, build.source)?.start(&alias, &[], &check)?.finish()?;
    if compiled.messages().trim_end() == "wrong encoding" {
        return Err(build.not_utf8());
    }
    let compiled = compiled.accepted()?;
    let launch = Launch {
        words: words(&[&String::from_utf8_lossy(&compiled.run.output), "-B"], &[script.as_ref()]),
        variables: vec![("PYTHONFAULTHANDLER", "1".into())],
        trace_signal: Some(TraceSignal::Abort),
    };
    Ok(Built { alias, launch, compiled, sanitized: None })
}
