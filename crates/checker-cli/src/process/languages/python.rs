//! Python.

use std::path::Path;

use crate::error::{CliError, Code};
use crate::process::compiler::{Build, Built, Launch, Tool, words};
use crate::process::installation;
use crate::process::stack::TraceSignal;
use crate::process::variables::command_in;
use crate::text::shown;

/// On Windows, `python3` is often only a link to the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// Checks the encoding and the syntax. Then it prints the interpreter's own path, since a launcher
/// or a version manager would add its time to every run. The folders of its installation follow.
const CHECK: &str = r"
import site, sys, tokenize
try:
    text = tokenize.open(sys.argv[1]).read()
except (SyntaxError, UnicodeError):
    sys.exit('wrong encoding')
try:
    compile(text, sys.argv[1], 'exec')
except SyntaxError as e:
    sys.exit('%s:%s: %s: %s\n%s' % (sys.argv[1], e.lineno, type(e).__name__, e.msg, e.text or ''))
user = [site.getuserbase(), site.getusersitepackages()]
paths = [sys.executable, sys.prefix, sys.base_prefix] + user
sys.stdout.buffer.write(''.join('\0%s' % path for path in paths).encode())";

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let chosen = command_in("PYTHON")?;
    let chosen: Vec<&str> = chosen.iter().map(String::as_str).collect();
    let (names, options) = chosen.split_at_checked(1).unwrap_or((PYTHONS, &[]));
    let python = Tool { gets_variable: is_harmless, ..Tool::find(names, build.source)? };
    let alias = build.alias("submitted.py");
    let script = build.add(&alias.name, build.text)?;
    let check = words(&["-c", CHECK, &alias.name], &[]);
    let compiled = python.start(&alias, options, &check)?.finish()?;
    if compiled.messages().trim_end() == "wrong encoding" {
        return Err(build.not_utf8());
    }
    let compiled = compiled.accepted()?;
    let printed = String::from_utf8_lossy(&compiled.run.output).into_owned();
    let [_, interpreter, prefix, base_prefix, user_base, user_packages] =
        Vec::from_iter(printed.split('\0'))[..]
    else {
        let message = format!("{} is not Python 3", shown(&python.path));
        return Err(CliError::new(build.source, Code::NoCompiler, message));
    };
    let mut installation = installation::of_programs([interpreter]);
    for prefix in [prefix, base_prefix] {
        installation.extend(installation::at_prefix(prefix.as_ref()));
    }
    installation.push(user_packages.into());
    // The options of a launcher, as in `py -3.12`, mean nothing to the interpreter.
    let options = if is_interpreter(&python.path) { options } else { &[] };
    let launch = Launch {
        words: words(&[&[interpreter], options, &["-B"]].concat(), &[script.as_ref()]),
        variables: vec![("PYTHONFAULTHANDLER", "1".into()), ("PYTHONUSERBASE", user_base.into())],
        trace_signal: Some(TraceSignal::Abort),
    };
    Ok(Built { alias, launch, compiled, installation, sanitized: None })
}

/// A sentence for a solution that is right but late, unless the `interpreter` is PyPy.
pub fn advice_when_late(interpreter: &Path) -> Option<String> {
    let advice = "Some judges also offer PyPy, which may be quicker. To try it, set the variable \
                  PYTHON to pypy3.";
    (!is_called(interpreter, "pypy")).then(|| advice.to_owned())
}

/// A version manager needs its variables. Python's own would change the check, but not the run.
fn is_harmless(variable: &str) -> bool {
    !variable.starts_with("PYTHON") || variable == "PYTHONUSERBASE"
}

pub fn is_interpreter(program: &Path) -> bool {
    is_called(program, "python") || is_called(program, "pypy")
}

fn is_called(program: &Path, start: &str) -> bool {
    program.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
}
