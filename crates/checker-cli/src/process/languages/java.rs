//! Java's rules about names, which judges handle for contestants.

use std::path::Path;

use walkdir::WalkDir;

use crate::error::{CliError, Code};
use crate::process::alias::Alias;
use crate::process::compiler::{Build, Built, Compiled, Launch, Tool, words};
use crate::process::stack::{self, TraceSignal};

/// A JVM that is killed would leave a file of performance data behind.
const JAVAC_FLAGS: &[&str] =
    &["-J-XX:-UsePerfData", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "."];
const JAVA_FLAGS: &[&str] = &[
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    // Otherwise one array could fill only two thirds of the heap.
    "-XX:NewRatio=15",
    "-Djava.io.tmpdir=.",
    "-Duser.language=en",
    "-DONLINE_JUDGE=true",
    "-cp",
];
/// With a larger stack, an endless recursion would run out of time first.
const STACK: u64 = 64 << 20;
/// How `javap` lists a main method. Since Java 25, it needs no parameter and no `static`.
const CLASSIC_MAIN: &str = " void main(java.lang.String[])";
const SHORT_MAIN: &str = " void main()";

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let javac = Tool::find(&["javac"], build.source)?;
    let (mut alias, mut compiled) = compile_as(build, &javac, "Main.java")?;
    if let Some(demanded) = name_demanded_in(&compiled.messages()) {
        (alias, compiled) = compile_as(build, &javac, demanded)?;
    }
    let compiled = compiled.accepted()?;
    let class = main_class(build, &javac, &alias)?;
    let java = beside(&javac, "java", build.source)?.path;
    let stack = format!("-Xss{}k", STACK.min(stack::size()) >> 10);
    let heap = format!("-Xmx{}m", build.setting.memory_limit >> 20);
    let flags = [&*java.to_string_lossy(), &stack, &heap];
    let words = words(&[&flags, JAVA_FLAGS].concat(), &[build.folder.as_ref(), class.as_ref()]);
    let launch = Launch { words, variables: Vec::new(), trace_signal: Some(TraceSignal::Quit) };
    Ok(Built { alias, launch, compiled, sanitized: None })
}

/// The copy is valid UTF-8 with no byte order mark, so comments in any encoding compile.
fn compile_as(build: &Build<'_>, javac: &Tool, name: &str) -> Result<(Alias, Compiled), CliError> {
    build.add(name, String::from_utf8_lossy(build.text).trim_start_matches('\u{feff}'))?;
    let alias = build.alias(name);
    let compiled = javac.start(&alias, &[], &words(JAVAC_FLAGS, &[name.as_ref()]))?.finish()?;
    Ok((alias, compiled))
}

/// `javac` wants a public class in a file of the same name, and says which.
fn name_demanded_in(messages: &str) -> Option<&str> {
    let name = messages.split_once("should be declared in a file named ")?.1.lines().next()?;
    Some(name).filter(|&name| Path::new(name).file_name() == Some(name.as_ref()))
}

/// The tool of the same JDK. The one on the `PATH` may be too old for what `javac` makes.
fn beside(javac: &Tool, name: &str, source: &Path) -> Result<Tool, CliError> {
    // Java does not start from the form of path that this gives on Windows.
    let real = if cfg!(unix) { javac.path.canonicalize().ok() } else { None };
    let sibling = real.as_ref().unwrap_or(&javac.path).with_file_name(name);
    Tool::find(&[&sibling.to_string_lossy(), name], source)
}

/// The class to run, with its package. `Main` comes first, as on a judge, and then the public one.
fn main_class(build: &Build<'_>, javac: &Tool, alias: &Alias) -> Result<String, CliError> {
    let mut classes = Vec::new();
    for file in WalkDir::new(build.folder).into_iter().flatten() {
        if let Ok(class) = file.path().strip_prefix(build.folder)
            && class.extension() == Some("class".as_ref())
        {
            classes.push(class.to_owned());
        }
    }
    // Some installers put only `java` and `javac` on the path. Any class may then have the method.
    let mut listing = format!("{CLASSIC_MAIN}\n}}").repeat(classes.len());
    if let Ok(javap) = beside(javac, "javap", build.source) {
        let files = Vec::from_iter(classes.iter().map(|class| class.as_os_str()));
        listing = javap.start(alias, &[], &words(&JAVAC_FLAGS[..1], &files))?.finish()?.messages();
    }
    let likely = [Path::new("Main"), alias.name.as_ref()].map(Path::file_stem);
    let mut ranked = Vec::new();
    for (class, members) in classes.iter().zip(listing.split("\n}")) {
        let members = members.replace("...)", "[])");
        let is_classic =
            members.lines().any(|line| line.contains("static") && line.contains(CLASSIC_MAIN));
        if members.contains(CLASSIC_MAIN) || members.contains(SHORT_MAIN) {
            ranked.push((likely.map(|name| name != class.file_stem()), !is_classic, class));
        }
    }
    let Some((.., class)) = ranked.into_iter().min() else {
        return Err(CliError::new(build.source, Code::Compile, "no class has a main method"));
    };
    Ok(class.with_extension("").to_string_lossy().replace(['/', '\\'], "."))
}
