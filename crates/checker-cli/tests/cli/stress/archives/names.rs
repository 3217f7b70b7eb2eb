//! Whatever a member is called, it is judged, and nothing is written into the class.

use super::*;

/// Each of these members is a wrong solution, beside a right one that lies outside the zip.
#[track_caller]
fn assert_each_is_judged(names: &[&[u8]]) {
    let place = class(&["bo/old.py"]);
    place.write("d/bo/final.zip", zip(&Vec::from_iter(names.iter().map(|name| (name, WRONG)))));
    let before = place.files();
    // One notice stands for all names that are not UTF-8.
    let notices = usize::from(names.iter().any(|name| str::from_utf8(name).is_err()));
    let ran = judge(&place, "d --json");
    assert_eq!(ran.notices(1).len(), notices, "{ran}");
    assert_eq!(ran.stderr.matches("some names are not UTF-8").count(), notices, "{ran}");
    let failed = Vec::from_iter(ran.json().into_iter().filter(|it| it["verdict"] != "passed"));
    assert_eq!(failed.len(), names.len(), "{ran}");
    assert!(failed.iter().all(|it| in_class(&it["solution"]).starts_with("bo/final.zip/")));
    assert_eq!(place.files(), before);

    let ran = judge(&place, "d --save out");
    assert_eq!(ran.notices(1).len(), notices, "{ran}");
    assert!(ran.stdout.contains(&format!("saved {} report", names.len())), "{ran}");
    let offer = ran.stdout.lines().last().unwrap().split_once(" -- ").unwrap().1;
    // Only a shell can read back a name that is not text.
    #[cfg(unix)]
    let repeated = place
        .shell(&format!("PYTHON='{}' \"$CHECKER\" stress {OPTIONS} -- {offer}", *STAND_IN_PYTHON));
    #[cfg(windows)]
    let repeated = judge(&place, &format!("-- {offer}"));
    assert!(repeated.exits(1).contains("wrong answer: "), "{repeated}");
}

#[test]
fn the_second_byte_of_a_letter_is_no_mark_of_a_backup_and_no_separator() {
    // `作業/main.py` in Big5, and `表.py` in Shift-JIS.
    assert_each_is_judged(&[b"\xa7\x40\xb7\x7e/main.py"]);
    assert_each_is_judged(&[b"\x95\x5c.py"]);
    // Two students in GBK, whose names would look the same if their bytes were dropped.
    assert_each_is_judged(&[b"\xd5\xc5.py", b"\xc0\xee.py"]);
}

#[test]
fn a_folder_is_never_a_backup() {
    let paths = ["ana~/a.py", "#bo#/a.py", "~$cy/a.py", "~$di.zip/a.py"];
    let place = class(&[&paths[..], &["wrong.py~", "~$wrong.py"]].concat());
    assert_lines(&place, "d", json!(BTreeMap::from(paths.map(|path| (path, "passed")))));
}

#[test]
fn no_name_leads_out_of_its_zip_or_takes_the_place_of_another() {
    let names: [&[u8]; 9] = [
        b"../../a.py",
        b"/a.py",
        b"./a.py",
        b"a.py/b.py",
        b"C:\\b.py",
        b"hw\\c.py",
        b"hw//c.py",
        b"nul\0.py",
        b"what?\x1b[2J.py",
    ];
    assert_each_is_judged(&names);
    names.iter().for_each(|name| assert_each_is_judged(&[name]));
}

#[test]
fn a_backslash_separates_in_a_name_that_is_utf_8() {
    let place = class(&[]);
    place.write("d/bo.zip", zip(&[("作業\\", ""), ("作業\\a.py", RIGHT)]));
    assert_lines(&place, "d", json!({ "bo.zip/作業/a.py": "passed" }));
}

#[test]
fn members_with_one_name_each_get_a_line_if_their_bytes_differ() {
    let place = class(&[]);
    let inner = |text: &str| zip(&[("b.py", text)]);
    let members = [
        ("a.py", WRONG.into()),
        ("a.py", RIGHT.into()),
        ("a.py", WRONG.into()),
        ("hw.zip", inner(WRONG)),
        ("hw.zip", inner(RIGHT)),
        ("hw.zip", inner(RIGHT)),
    ];
    let lines = json!({
        "all.zip/a.py": "wrong-answer",
        "all.zip/2-a.py": "passed",
        "all.zip/hw.zip/b.py": "wrong-answer",
        "all.zip/5-hw.zip/b.py": "passed",
    });
    place.write("d/all.zip", zip(&members));
    assert_lines(&place, "d", lines);
    assert_lines(&place, "d/all.zip/2-a.py", json!({ "all.zip/2-a.py": "passed" }));
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

#[test]
fn the_same_checksum_does_not_make_two_members_one() {
    // Every text that ends with its own CRC has the same CRC.
    let [right, wrong] = [RIGHT, WRONG].map(|text| [text.as_bytes(), &crc(text.as_ref())].concat());
    assert_eq!(crc(&right), crc(&wrong));
    let place = class(&[]);
    place.write("d/all.zip", zip(&[("a.kt", wrong), ("a.kt", right)]));
    assert_lines(&place, "d", json!({ "all.zip/a.kt": "error", "all.zip/2-a.kt": "error" }));
}

#[test]
fn an_empty_unicode_path_leaves_a_member_its_name() {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, unicode, text) in
        [("a.py", "", WRONG), ("b.py", "", WRONG), ("_.py", "李.py", RIGHT)]
    {
        let field = [&[1], &crc(name.as_ref())[..], unicode.as_ref()].concat();
        let id = rawzip::extra_fields::ExtraFieldId::new(0x7075);
        let file = archive.new_file(name).extra_field(id, &field, rawzip::Header::default());
        write_member(file.unwrap(), text.as_ref());
    }
    let place = class(&[]);
    place.write("d/all.zip", archive.finish().unwrap());
    let lines = json!({
        "all.zip/a.py": "wrong-answer",
        "all.zip/b.py": "wrong-answer",
        "all.zip/李.py": "passed",
    });
    assert_lines(&place, "d", lines);
}

#[test]
fn a_member_with_data_is_a_file_whatever_its_name_is() {
    let place = class(&[]);
    let names = ["a.py", "b.py/", "..", "/"];
    place.write("d/all.zip", zip(&names.map(|name| (name, RIGHT))));
    let lines = json!({
        "all.zip/a.py": "passed",
        "all.zip/b.py": "passed",
        "all.zip/unnamed": "error",
        "all.zip/4-unnamed": "error",
    });
    assert_lines(&place, "d", lines);
}
