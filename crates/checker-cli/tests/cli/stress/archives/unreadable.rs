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

#[test]
fn each_line_has_the_true_cause() {
    let record = |offset, bytes: &[u8]| patched(two_members("b.py"), RECORD, offset, bytes);
    let link = patched(record(5, &[3]), RECORD, 40, &[0xff, 0xa1]);
    let tar = [&[0; 257], &b"ustar"[..], &[0; 250], &two_members("b.py")].concat();
    let cases = [
        ("bo.zip", patched(two_members("b.py"), b"#last", 1, b"L"), "the file b.py is damaged"),
        (
            "bo.zip",
            patched(deflated(&[("b.py", RIGHT)]), RECORD, 16, b"CRC!"),
            "the file b.py is damaged",
        ),
        ("bo.zip", record(8, &[9]), "the file b.py needs a password"),
        ("bo.zip", record(10, &[12]), "the file b.py is compressed with a method that checker"),
        ("bo.zip", link, "the file b.py is only a symbolic link"),
        ("bo.zip", record(49, b"x"), "this zip is damaged"),
        // The number of members is too small.
        ("bo.zip", patched(two_members("b.py"), END, 8, &[1, 0, 1, 0]), "this zip is damaged"),
        ("bo.zip", patched(two_members("b.py"), END, 4, &[1, 0, 1, 0]), "this zip is only one of"),
        ("bo.zip", Vec::new(), "this zip is damaged"),
        ("bo.zip", tar, "checker reads only zips"),
        ("bo.tar.gz", b"text".into(), "checker reads only zips"),
    ];
    for (name, bytes, cause) in cases {
        let place = class(&["zoe.py"]);
        place.write(format!("d/{name}"), &bytes);
        assert_lines(&place, "d", json!({ name: "error", "zoe.py": "passed" }));
        let message = error_of(&judge(&place, "d"), name);
        assert!(message.starts_with(cause), "{message}");
        let advice =
            "unpack it into the new folder d/bo, and then move the archive out of the class";
        assert!(message.ends_with(advice), "{message}");
        assert_lines(&place, &format!("d/{name}"), json!({ name: "error" }));

        place.write("d/all.zip", zip(&[(name, &*bytes), ("cy.py", RIGHT.as_bytes())]));
        let lines = json!({ format!("all.zip/{name}"): "error", "all.zip/cy.py": "passed" });
        assert_lines(&place, "d/all.zip", lines);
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
    (0..whole.len()).for_each(|end| place.write(format!("d/{end}.zip"), &whole[..end]));
    let ran = judge(&place, "d");
    ran.exits(2);
    assert_eq!(ran.stderr.matches(".zip: error: this zip is damaged").count(), whole.len());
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
