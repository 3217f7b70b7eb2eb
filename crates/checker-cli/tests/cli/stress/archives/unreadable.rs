//! What we cannot read gets a line with the true cause, and the rest is judged.

use bstr::ByteSlice;

use super::limits::deflated;
use super::*;

const RECORD: &[u8] = b"PK\x01\x02";
const END: &[u8] = b"PK\x05\x06";

/// Puts these `bytes` into the zip, `offset` bytes after the last `mark`.
fn patched(mut zip: Vec<u8>, mark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let start = zip.rfind(mark).unwrap() + offset;
    zip[start..start + bytes.len()].copy_from_slice(bytes);
    zip
}

/// The last member has this name.
fn two_members(name: &str) -> Vec<u8> {
    zip(&[("a.py", RIGHT), (name, "0\n#last")])
}

/// The archive gets a line on the disk, as a word, and in a zip.
#[track_caller]
fn assert_cause_and_advice(name: &str, bytes: &[u8], cause: &str, advice: [&str; 2]) {
    let place = class(&["zoe.py"]);
    place.write(format!("d/{name}"), bytes);
    assert_lines(&place, "d", json!({ name: "error", "zoe.py": "passed" }));
    assert_lines(&place, &format!("d/{name}"), json!({ name: "error" }));

    place.write("d/all.zip", zip(&[(name, bytes), ("cy.py", RIGHT.as_bytes())]));
    let inner = format!("all.zip/{name}");
    assert_lines(&place, "d/all.zip", json!({ &inner: "error", "all.zip/cy.py": "passed" }));
    let ran = judge(&place, "d");
    for (path, advice) in [name, &inner].into_iter().zip(advice) {
        assert_eq!(error_of(&ran, path), format!("{cause}; {advice}"));
    }
}

#[test]
fn unpacking_is_advised_where_it_can_help() {
    let record = |offset, bytes: &[u8]| patched(two_members("b.py"), RECORD, offset, bytes);
    let link = patched(record(5, &[3]), RECORD, 40, &[0xff, 0xa1]);
    let tar = [&[0; 257], &b"ustar"[..], &[0; 250], &two_members("b.py")].concat();
    let method = "the file b.py is compressed with a method that checker cannot read";
    let other_kind = "checker reads only zips, and this is another kind of archive";
    let advice = [
        "unpack it into the new folder d/bo, and then move the archive out of the class",
        "first unpack d/all.zip into the new folder d/all, and then move the archive out of the class",
    ];
    for (name, bytes, cause) in [
        ("bo.zip", record(8, &[9]), "the file b.py needs a password"),
        ("bo.zip", record(10, &[12]), method),
        ("bo.zip", link, "the file b.py is only a symbolic link"),
        ("bo.zip", tar, other_kind),
        ("bo.tar.gz", b"\x1f\x8b\x08".into(), other_kind),
    ] {
        assert_cause_and_advice(name, &bytes, cause, advice);
    }
}

#[test]
fn a_broken_archive_must_be_replaced() {
    let whole = two_members("b.py");
    let page = b"<!DOCTYPE html>\n<html><title>Log in</title></html>".to_vec();
    let member = "the file b.py is damaged";
    let damaged = "this zip is damaged";
    let part = "this zip is only one of several parts, or it is damaged";
    let cases = [
        ("bo.zip", patched(whole.clone(), b"#last", 1, b"L"), member),
        ("bo.zip", patched(deflated(&[("b.py", RIGHT)]), RECORD, 16, b"CRC!"), member),
        ("bo.zip", patched(whole.clone(), RECORD, 49, b"x"), damaged),
        // The number of members is too small.
        ("bo.zip", patched(whole.clone(), END, 8, &[1, 0, 1, 0]), damaged),
        ("bo.zip", patched(whole.clone(), END, 4, &[1, 0, 1, 0]), part),
        ("bo.zip", whole[..60].into(), damaged),
        ("bo.zip", [&[0; 200], &whole[whole.len() - 30..]].concat(), damaged),
        ("bo.zip", Vec::new(), "this file is empty, so it is not an archive"),
        ("bo.rar", Vec::new(), "this file is empty, so it is not an archive"),
        ("bo.zip", page.clone(), "this file is a web page, and not an archive"),
        ("bo.7z", page, "this file is a web page, and not an archive"),
        ("bo.zip", b"%PDF-1.7\n".into(), "this file is a PDF, and not an archive"),
        ("bo.zip", RIGHT.into(), "this file is not a zip"),
    ];
    for (name, bytes, cause) in cases {
        let advice = ["download it again, or ask for a new one"; 2];
        assert_cause_and_advice(name, &bytes, cause, advice);
    }
}

#[test]
fn a_document_is_not_decompressed() {
    let place = class(&[]);
    let damaged = patched(two_members("b.pdf"), b"#last", 1, b"L");
    for bytes in [damaged, patched(two_members("b.pdf"), RECORD, 8, &[9])] {
        place.write("d/bo.zip", bytes);
        assert_lines(&place, "d", json!({ "bo.zip/a.py": "passed bo.zip/b.pdf" }));
    }
}

#[test]
fn a_zip_may_have_other_bytes_before_and_after_it() {
    let place = class(&[]);
    let script = b"#!/bin/sh\nexec unzip \"$0\"\n";
    place.write("d/bo.zip", [script, &*zip(&[("a.py", RIGHT)]), b"\n"].concat());
    assert_lines(&place, "d", json!({ "bo.zip/a.py": "passed" }));
}

#[test]
fn a_zip_that_is_cut_short_is_never_taken_for_the_zip_inside_it() {
    let whole = zip(&[("a.py", WRONG.into()), ("bo.zip", zip(&[("b.py", RIGHT)]))]);
    let place = class(&[]);
    (1..whole.len()).for_each(|end| place.write(format!("d/{end}.zip"), &whole[..end]));
    let ran = judge(&place, "d");
    ran.exits(2);
    assert_eq!(ran.stderr.matches(".zip: error: this zip is damaged").count(), whole.len() - 1);
}

#[test]
fn no_wrong_byte_lets_a_zip_pass_without_its_wrong_solution() {
    let whole = deflated(&[("wrong.py", WRONG.repeat(9)), ("1.pdf", "text".into())]);
    let place = class(&[]);
    for index in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[index] ^= [0x01, 0x20, 0xff][index % 3];
        place.write(format!("d/{index}.zip"), damaged);
    }
    let ran = judge(&place, "d --json");
    let lines = lines_of(&ran);
    assert_eq!((ran.code, lines.len()), (Some(2), whole.len()), "{ran}");
    for (path, line) in &lines {
        let verdict = if path.ends_with(".zip/wrong.py") { "wrong-answer" } else { "error" };
        assert!(line.starts_with(verdict), "{path}: {line}");
    }
    assert!(!ran.stderr.contains("no source file"), "{ran}");
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_dangling_link_is_not_told_to_be_unpacked() {
    let place = class(&["a.py"]);
    place.shell("mkfifo d/pipe.zip; ln -s nowhere d/link.zip").exits(0);
    let ran = judge(&place, "d");
    assert_eq!(error_of(&ran, "pipe.zip"), "this is not a regular file");
    assert!(error_of(&ran, "link.zip").starts_with("cannot follow this symbolic link"));
}
