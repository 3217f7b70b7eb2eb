//! A zip that is past a limit gets its line, and the rest is judged.

use std::io::Cursor;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

const MIB: usize = 1 << 20;

pub fn deflated(members: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The `bytes` are compressed only once.
fn copies(count: usize, name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut one = ZipArchive::new(Cursor::new(deflated(&[(name, bytes)]))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..count {
        let member = one.by_index_raw(0).unwrap();
        writer.raw_copy_file_rename(member, format!("{number}/{name}")).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn source_of(size: usize) -> String {
    RIGHT.to_owned() + &"#".repeat(size - RIGHT.len())
}

/// Judges a class with `bo.zip`, in which the line for `path` must have this `cause`.
#[track_caller]
fn assert_refused(bytes: Vec<u8>, path: &str, cause: &str) {
    let place = class(&["zoe.py"]);
    place.write("d/bo.zip", bytes);
    let ran = judge(&place, "d --json");
    assert_eq!(json!(lines_of(&ran)), json!({ path: "error", "zoe.py": "passed" }));
    assert!(error_of(&ran, path).starts_with(cause), "{ran}");
}

#[test]
fn a_source_has_at_most_16_mib() {
    let place = class(&[]);
    place.write("d/bo.zip", deflated(&[("a.py", source_of(16 * MIB))]));
    assert_lines(&place, "d", json!({ "bo.zip/a.py": "passed" }));
    let over = deflated(&[("a.py", source_of(16 * MIB + 1))]);
    assert_refused(over, "bo.zip", "the file a.py is larger than 16 MiB");
}

#[test]
fn at_most_8_zips_lie_inside_each_other() {
    let source = "bo.zip/".repeat(8) + "a.py";
    let place = class(&[&source]);
    assert_lines(&place, "d", json!({ source: "passed" }));
    let nine = zip(&packed(&[("bo.zip/".repeat(8) + "a.py", RIGHT.into())].into()));
    assert_refused(nine, &["bo.zip"; 9].join("/"), "more than 8 zips lie inside each other");
}

#[test]
fn a_path_is_at_most_100_names_deep() {
    let path = |names: usize| "f/".repeat(50) + "in.zip/" + &"f/".repeat(names - 52) + "a.py";
    let source = format!("bo.zip/{}", path(100));
    let place = class(&[&source]);
    assert_lines(&place, "d", json!({ source: "passed" }));
    let over = zip(&packed(&[(path(101), RIGHT.into())].into()));
    let inner = format!("bo.zip/{}in.zip", "f/".repeat(50));
    assert_refused(over, &inner, "a path in this zip is more than 100 names deep");
}

#[test]
fn the_members_of_all_inner_zips_count_with_the_folders_that_they_lie_in() {
    let deep = |number| (format!(".git/{number}/{}1", "f/".repeat(90)), "");
    let inner = zip(&Vec::from_iter((0..100).map(deep)));
    let cause = "this zip holds more than 500000 files and folders";
    assert_refused(copies(55, "in.zip", &inner), "bo.zip", cause);
}

#[test]
#[ignore = "needs 1 GiB of memory"]
fn the_bytes_that_come_out_are_counted() {
    let sources = copies(33, "a.py", source_of(16 * MIB).as_bytes());
    assert_refused(sources, "bo.zip", "this zip needs more than 512 MiB of memory");
    let inner = zip(&[("a.py", RIGHT.as_bytes()), ("film.mp4", &vec![0; 64 * MIB])]);
    assert_refused(
        copies(32, "in.zip", &inner),
        "bo.zip",
        "this zip expands to more than 2048 MiB",
    );
    let large = deflated(&[("in.zip", vec![0; 256 * MIB + 1])]);
    assert_refused(large, "bo.zip/in.zip", "this zip is larger than 256 MiB");
}
