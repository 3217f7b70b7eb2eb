//! Whatever a member is called, it is judged, and nothing is written into the class.

use super::*;

/// Each of these members is a wrong solution, beside a right one that lies outside the zip.
#[track_caller]
fn assert_each_is_judged(names: &[&[u8]]) {
    let place = class(&["bo/old.py"]);
    place.write("d/bo/final.zip", zip(&Vec::from_iter(names.iter().map(|name| (name, WRONG)))));
    let before = place.files();
    let ran = judge(&place, "d --json");
    ran.exits(1);
    let failed = Vec::from_iter(ran.json().into_iter().filter(|it| it["verdict"] != "passed"));
    assert_eq!(failed.len(), names.len(), "{ran}");
    assert!(failed.iter().all(|it| in_class(&it["solution"]).starts_with("bo/final.zip/")));
    assert_eq!(place.files(), before);

    let ran = judge(&place, "d --save out");
    assert!(ran.exits(1).contains(&format!("saved {} report", names.len())), "{ran}");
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
fn of_two_members_with_one_name_the_last_counts() {
    let place = class(&[]);
    place.write("d/bo.zip", zip(&[("a.py", RIGHT), ("a.py", WRONG)]));
    assert_lines(&place, "d", json!({ "bo.zip/a.py": "wrong-answer" }));
}
