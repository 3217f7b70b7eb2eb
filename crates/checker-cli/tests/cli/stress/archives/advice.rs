//! Advice never drops a source.

use super::*;

const MOVE: &str = "or move it out of the class";

#[track_caller]
fn assert_advice(files: &[&str], words: &str, path: &str, ending: &str) {
    let message = error_of(&judge(&class(files), words), path);
    // Windows has other quotes, and needs fewer.
    let plain = |text: &str| text.replace(['\'', '"'], "");
    assert!(plain(&message).ends_with(&plain(ending)), "{message}");
}

#[test]
fn an_ending_is_offered_only_if_no_source_has_it() {
    let all = "--exclude '*.txt' (a student with only such files then has no line)";
    assert_advice(&["ana.txt", "ana_a.py"], "d", "ana.txt", all);
    for other in ["bo_a.py.txt", "bo.zip/a.py.txt", "bo.go.txt", "bo.txt/a.py", "bo.rar/a.py.txt"] {
        assert_advice(&["ana.txt", "ana_a.py", other], "d", "ana.txt", MOVE);
    }
    let download = ["bb.zip/ana.txt", "bb.zip/ana_a.py.txt"];
    assert_advice(&download, "d/bb.zip", "bb.zip/ana.txt", "skip it with --exclude /ana.txt");
}

#[test]
fn a_folder_gets_its_whole_pattern_unless_that_skips_a_source_or_an_archive() {
    let files = ["1/pia/1.pdf", "1/a.py", "1/b.py", "2/pia/a.py", "3/bo/docs.zip/1.pdf"];
    assert_advice(&files, "d", "1/pia", "skip it with --exclude /1/pia");
    assert_advice(&files, "d/1", "1/pia", "skip it with --exclude /pia");
    assert_advice(&files, "d/1/pia d/2/pia", "1/pia", MOVE);
    assert_advice(&files, "d", "3", MOVE);
    assert_advice(&files, "d/3/bo", "3/bo/docs.zip", MOVE);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_a_pattern_cannot_spell_is_moved() {
    let place = class(&["bo/a.py", "ends in a space /1.pdf"]);
    place.shell(r#"mkdir "d/$(printf '\325\305')""#).exits(0);
    let ran = judge(&place, "d");
    for path in [r"\xd5\xc5", "ends in a space "] {
        assert!(error_of(&ran, path).ends_with(MOVE), "{ran}");
    }
}

#[test]
fn the_table_never_cuts_or_wraps_a_pattern() {
    let folder = format!("{}end", "Pia Li-Oz ".repeat(16));
    let place = class(&[&format!("all.zip/{folder}/1.pdf")]);
    for columns in ["", "80"] {
        let ran = Ran::of(command(&place, "d/all.zip").env("COLUMNS", columns));
        let advice = ran.exits(2).split_once("--exclude ").unwrap().1;
        assert!(advice[1..].starts_with(&format!("/{folder}")), "{ran}");
    }
}

#[test]
fn each_archive_is_told_a_new_folder_that_will_be_judged() {
    let files = ["ana.rar", "bo/a.py", "bo.rar", "cy.7z", "cy.tar.gz", "lib.rar", "old.rar"];
    let others = ["pyvenv.cfg", "out.rar", "hw.pdf.rar", "x.pdf"];
    let ran = judge(&class(&[&files[..], &others].concat()), "d --exclude old --save d/out");
    let folders = ["ana", "bo-2", "cy", "cy-2", "hw.pdf-2", "lib-2", "old-2", "out-2"];
    let told = ran.stderr.lines().filter_map(|line| line.split_once("new folder d/"));
    let expected = folders.map(|it| format!("{it}, and then move the archive out of the class"));
    assert_eq!(Vec::from_iter(told.map(|(_, rest)| rest)), expected);
}

#[test]
fn the_advice_is_about_the_archive_that_the_user_can_reach() {
    let files = ["all.zip/ana.rar", "all.zip/bo.rar", "cy.rar", "di.py"];
    let first = "first unpack d/all.zip into the new folder d/all, and";
    for path in &files[..2] {
        let ending = format!("{first} then move the archive out of the class");
        assert_advice(&files, "d", path, &ending);
        assert_advice(&files, "d/all.zip", path, &format!("{first} judge that folder"));
    }
    assert_advice(&files, "d/cy.rar d/di.py", "cy.rar", "and name the folder in the command");
}

#[test]
fn an_inner_zip_without_a_source_is_told_only_to_ask_for_one() {
    let files =
        ["all.zip/ana.py", "all.zip/bo.py", "all.zip/cy.zip/1.pdf", "all.zip/di/hw.zip/1.pdf"];
    for path in ["all.zip/cy.zip", "all.zip/di"] {
        assert_advice(&files, "d", path, "there is no source file here; ask for one");
    }
}
