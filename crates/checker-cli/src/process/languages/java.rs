//! Java's rules about names, which judges handle for contestants.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{CliError, Code};
use crate::process::compiler::{Build, Built, Compiled, words};
use crate::process::stack;
use crate::testdata::{Exclusions, files_below};
use crate::text::shown;

/// A JVM that is killed would leave a file of performance data behind.
const JAVAC_FLAGS: &[&str] =
    &["-J-XX:-UsePerfData", "-J-Duser.language=en", "-encoding", "UTF-8", "-d"];
const JAVA_FLAGS: &[&str] = &["-XX:-UsePerfData", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp"];

pub fn build(build: &Build<'_>) -> Result<Built, CliError> {
    let mut name = "Main.java".to_owned();
    let mut compiled = compile_as(build, &name)?;
    if let Some(demanded) = name_demanded_in(&compiled.messages()) {
        name = demanded.to_owned();
        compiled = compile_as(build, &name)?;
    }
    let compiled = compiled.accepted().map_err(|mut error| {
        error.message =
            error.message.replace(&shown(&build.folder.join(&name)), &shown(build.source));
        error
    })?;
    let class = main_class(build, &name)?;
    let stack = format!("-Xss{}k", stack::size() >> 10);
    let words =
        words(&[&["java", &stack], JAVA_FLAGS].concat(), &[build.folder.as_ref(), class.as_ref()]);
    Ok(Built { words, compiled: Some(compiled), other_name: Some(name), sanitized: None })
}

/// The copy is valid UTF-8 with no byte order mark, so comments in any encoding compile.
fn compile_as(build: &Build<'_>, name: &str) -> Result<Compiled, CliError> {
    let copy = build.folder.join(name);
    let copied = fs::read(build.source).and_then(|bytes| {
        fs::write(&copy, String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))
    });
    copied.map_err(|error| build.cannot_prepare(&error))?;
    build.start(&["javac"], words(JAVAC_FLAGS, &[build.folder.as_ref(), copy.as_ref()]))?.finish()
}

/// `javac` wants a public class in a file of the same name, and says which.
fn name_demanded_in(messages: &str) -> Option<&str> {
    let name = messages.split_once("should be declared in a file named ")?.1.lines().next()?;
    Some(name).filter(|&name| Path::new(name).file_name() == Some(name.as_ref()))
}

/// The class to run, with its package. `Main` comes first, as on a judge, and then the class that
/// the file is named after.
fn main_class(build: &Build<'_>, compiled_as: &str) -> Result<String, CliError> {
    let mut classes = files_below(build.folder, &Exclusions::default())?;
    classes.retain(|path| path.extension() == Some("class".as_ref()));
    let likely = [Path::new("Main"), compiled_as.as_ref(), build.source].map(Path::file_stem);
    classes.sort_by_key(|class| likely.map(|name| name != class.file_stem()));
    let class = first_with_main(build, &classes)?
        .ok_or_else(|| CliError::new(build.source, Code::Compile, "no class has a main method"))?;
    let name = class.strip_prefix(build.folder).unwrap_or(class).with_extension("");
    Ok(name.to_string_lossy().replace(['/', '\\'], "."))
}

fn first_with_main<'a>(
    build: &Build<'_>,
    classes: &'a [PathBuf],
) -> Result<Option<&'a PathBuf>, CliError> {
    let files: Vec<_> = classes.iter().map(|class| class.as_os_str()).collect();
    // Some installers put only `java` and `javac` on the path.
    let Ok(javap) = build.start(&["javap"], words(&JAVAC_FLAGS[..1], &files)) else {
        return Ok(classes.first());
    };
    let listing = javap.finish()?.messages();
    let has_main = |members: &str| {
        members.contains("static void main(java.lang.String") || members.contains(" void main()")
    };
    Ok(listing.split("\n}").position(has_main).and_then(|index| classes.get(index)))
}
