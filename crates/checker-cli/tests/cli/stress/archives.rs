//! A zip is judged as a folder. These tests run on every system, with a stand-in for Python.

mod advice;
mod left_out;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod names;
mod random;
mod reading;
mod real_tools;
mod sheet;
mod unpacked;
mod unreadable;

use std::collections::BTreeMap;
use std::io::Write;

use serde_json::{Value, json};

use crate::examples::STAND_IN_PYTHON;
use crate::harness::*;

/// The stand-in prints these texts, and the only test has the answer 0.
const RIGHT: &str = "0\n";
const WRONG: &str = "7\n";
const OPTIONS: &str = "--data 1.in --timeout 60 --budget 0.001";

/// In the name of a file in a zip, this mark is dropped. So a name can be repeated.
const AGAIN: &str = "(again)";

/// The text of each file. A path may lead into archives, and one that ends in `/` is a folder.
type Files = BTreeMap<String, String>;

/// The members are stored as they are, under exactly these names.
pub fn zip(members: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, text) in members {
        let name = rawzip::path::EntryPath::verbatim(name.as_ref());
        write_member(archive.new_file(name), text.as_ref());
    }
    archive.finish().unwrap()
}

fn write_member(member: rawzip::ZipFileBuilder<'_, '_, Vec<u8>>, bytes: &[u8]) {
    let (mut entry, config) = member.start().unwrap();
    let mut writer = config.wrap(&mut entry);
    writer.write_all(bytes).unwrap();
    let (_, descriptor) = writer.finish().unwrap();
    entry.finish(descriptor).unwrap();
}

/// Turns the files below each `x.zip/` into a zip, and those below each `x.rar/` into junk.
fn packed(files: &Files) -> Vec<(String, Vec<u8>)> {
    let mut plain = Vec::new();
    let mut archives = BTreeMap::<&str, Files>::new();
    for (path, text) in files {
        match [".zip/", ".rar/"].iter().filter_map(|ending| path.find(ending)).min() {
            Some(start) => {
                let members = archives.entry(&path[..start + 4]).or_default();
                members.insert(path[start + 5..].to_owned(), text.clone());
            }
            None if path.ends_with('/') => plain.push((path.clone(), Vec::new())),
            None => plain.push((path.replace(AGAIN, ""), text.clone().into())),
        }
    }
    for (path, mut members) in archives {
        members.remove("");
        let bytes = if path.ends_with(".zip") { zip(&packed(&members)) } else { b"Rar!".into() };
        plain.push((path.to_owned(), bytes));
    }
    plain
}

/// The `files` lie in the folder `d`.
fn class_of(files: &Files) -> Place {
    let place = scratch(&[("1.in", ONE_CHECKER)]);
    for (path, bytes) in packed(files) {
        if path.ends_with('/') {
            std::fs::create_dir_all(place.root.join("d").join(path)).unwrap();
        } else {
            place.write(format!("d/{path}"), bytes);
        }
    }
    place
}

/// A file is a right solution, unless its path has the word `wrong`.
fn class(paths: &[&str]) -> Place {
    let text = |path: &str| if path.contains("wrong") { WRONG } else { RIGHT };
    class_of(&paths.iter().map(|path| (path.to_string(), text(path).to_owned())).collect())
}

fn command(place: &Place, words: &str) -> std::process::Command {
    let mut command = place.command(&CHECKER);
    command.env("PYTHON", &*shlex::try_quote(&STAND_IN_PYTHON.replace('\\', "/")).unwrap());
    command.args(shlex::split(&format!("stress {OPTIONS} {words}")).unwrap());
    command
}

fn judge(place: &Place, words: &str) -> Ran {
    Ran::of(&mut command(place, words))
}

fn in_class(path: &Value) -> String {
    path.as_str().unwrap().trim_start_matches("d/").to_owned()
}

/// Each line has its verdict, and then the paths that are also there.
fn lines_of(ran: &Ran) -> BTreeMap<String, String> {
    let mut lines = BTreeMap::new();
    for object in ran.json() {
        let mut words = vec![object["verdict"].as_str().unwrap().to_owned()];
        words.extend(object["also_here"].as_array().into_iter().flatten().map(in_class));
        assert_eq!(lines.insert(in_class(&object["solution"]), words.join(" ")), None, "{ran}");
    }
    lines
}

#[track_caller]
fn assert_lines(place: &Place, words: &str, expected: Value) {
    let ran = judge(place, &format!("--json {words}"));
    assert_eq!(json!(lines_of(&ran)), expected, "{ran}");
    let has = |verdict: &str| lines_of(&ran).values().any(|line| line.starts_with(verdict));
    let code = if has("error") { 2 } else { i32::from(has("wrong-answer")) };
    assert_eq!(ran.code, Some(code), "{ran}");
}

/// The message of the line for this `path` in `d`.
#[track_caller]
fn error_of(ran: &Ran, path: &str) -> String {
    let start = format!("d/{path}: error: ");
    let message = ran.stderr.lines().find_map(|line| line.strip_prefix(&start));
    message.unwrap_or_else(|| panic!("{ran}")).to_owned()
}
