//! Java's rules about names, which judges handle for contestants.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{CliError, Code};
use crate::process::alias::Alias;
use crate::process::compiler::{Build, Built, Compiled, Launch, Tool, words};
use crate::process::installation;
use crate::process::stack::{self, TraceSignal};

/// A JVM that is killed would leave a file of performance data behind.
const JAVAC_FLAGS: &[&str] =
    &["-J-XX:-UsePerfData", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "."];
const JAVAP_FLAGS: &[&str] = &["-J-XX:-UsePerfData", "-J-XshowSettings:properties"];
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
    let javac = find(&["javac"], build.source)?;
    let (mut alias, mut compiled) = compile_as(build, &javac, "Main.java")?;
    if let Some(demanded) = name_demanded_in(&compiled.messages()) {
        (alias, compiled) = compile_as(build, &javac, demanded)?;
    }
    let compiled = compiled.accepted()?;
    let classes = classes_in(build.folder);
    let listing = list(&classes, &javac, &alias)?;
    let class = main_class(&classes, &listing, &alias)?;
    // The `java` beside `javac` may be a version manager's script, which needs the user's files.
    let home = listing.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java = match home.and_then(|home| which::which(Path::new(home).join("bin/java")).ok()) {
        Some(java) => java,
        None => beside(&javac, "java", build.source)?.path,
    };
    let installation = installation::of_programs([&java]);
    let stack = format!("-Xss{}k", STACK.min(stack::size()) >> 10);
    let limit = build.setting.memory_limit >> 20;
    let heap = format!("-Xmx{limit}m");
    // Java's own first heap grows with the computer's memory, and garbage in it counts as used.
    let first_heap = format!("-Xms{}m", (limit / 16).clamp(16, 64));
    let flags = [&*java.to_string_lossy(), &stack, &heap, &first_heap];
    let words = words(&[&flags, JAVA_FLAGS].concat(), &[build.folder.as_ref(), class.as_ref()]);
    let launch = Launch { words, variables: Vec::new(), trace_signal: Some(TraceSignal::Quit) };
    Ok(Built { alias, launch, compiled, installation, sanitized: None })
}

/// The user's options and classes must not change what compiles.
fn find(names: &[&str], source: &Path) -> Result<Tool, CliError> {
    let gets_variable = |name: &str| name != "CLASSPATH" && !name.ends_with("_OPTIONS");
    Ok(Tool { gets_variable, ..Tool::find(names, source)? })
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
    find(&[&sibling.to_string_lossy(), name], source)
}

/// The paths of the class files, below the `folder`.
fn classes_in(folder: &Path) -> Vec<PathBuf> {
    let mut classes = Vec::new();
    for file in WalkDir::new(folder).into_iter().flatten() {
        if let Ok(class) = file.path().strip_prefix(folder)
            && class.extension() == Some("class".as_ref())
        {
            classes.push(class.to_owned());
        }
    }
    classes
}

/// What `javap` prints: the settings of the JDK, and then the members of each class.
fn list(classes: &[PathBuf], javac: &Tool, alias: &Alias) -> Result<String, CliError> {
    // Some installers put only `java` and `javac` on the path. Any class may then have the method.
    let Ok(javap) = beside(javac, "javap", &alias.source) else {
        return Ok(format!("{CLASSIC_MAIN}\n}}").repeat(classes.len()));
    };
    let files = Vec::from_iter(classes.iter().map(|class| class.as_os_str()));
    Ok(javap.start(alias, &[], &words(JAVAP_FLAGS, &files))?.finish()?.messages())
}

/// The class to run, with its package. `Main` comes first, as on a judge, and then the public one.
fn main_class(classes: &[PathBuf], listing: &str, alias: &Alias) -> Result<String, CliError> {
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
        return Err(CliError::new(&alias.source, Code::Compile, "no class has a main method"));
    };
    Ok(class.with_extension("").to_string_lossy().replace(['/', '\\'], "."))
}
