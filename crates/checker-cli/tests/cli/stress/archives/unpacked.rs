//! An unpacked zip is not judged twice, but a copy counts only if it has a line.

use super::*;

#[test]
fn an_unpacked_zip_is_listed_with_its_source() {
    for (archive, member, copy) in [
        ("bo/hw.zip", "a.py", "bo/a.py"),
        ("bo/hw.zip", "src/a.py", "bo/hw/src/a.py"),
        ("bo.zip", "a.py", "bo/a.py"),
        ("bo.zip", "./hw3\\a.py", "hw3/a.py"),
        ("bo.zip", "a.py.txt", "bo/a.py"),
    ] {
        let place = class(&[copy, &format!("{archive}/{member}"), &format!("{archive}/1.pdf")]);
        assert_lines(&place, "d", json!({ copy: format!("passed {archive}") }));
    }
    let place = class(&["bo.zip/Main.kt", "bo/Main.kt"]);
    assert_lines(&place, "d", json!({ "bo/Main.kt": "error bo.zip" }));
}

#[test]
fn a_download_that_was_unpacked_step_by_step_keeps_its_lines() {
    let steps = ["all.zip/ana.zip", "all/ana.zip", "all/ana"].map(|step| format!("{step}/a.py"));
    let place = class(&[&steps[0], &steps[1], &steps[2], "all.zip/bo.py", "all/bo.py"]);
    let lines = json!({ "all/ana/a.py": "passed all/ana.zip", "all/bo.py": "passed" });
    assert_lines(&place, "d", lines);
    judge(&place, "d").has_notice(0, "d/all.zip: notice: this archive is already unpacked");
}

#[test]
fn one_source_that_differs_has_the_whole_zip_judged() {
    let paths = ["bo.zip/a.py", "bo.zip/b.py", "bo/a.py", "bo/b.py"];
    let place = class(&paths);
    place.write("d/bo/b.py", format!("{RIGHT}\n"));
    assert_lines(&place, "d", json!(BTreeMap::from(paths.map(|path| (path, "passed")))));
}

#[test]
fn the_same_text_at_another_place_does_not_count() {
    let paths = ["ana/a.py", "bo/b.py", "bo/hw.zip/a.py"];
    assert_lines(&class(&paths), "d", json!(BTreeMap::from(paths.map(|path| (path, "passed")))));
}

#[test]
fn a_copy_without_a_line_does_not_count() {
    let files = ["ana/a.py", "ana/pyvenv.cfg", "ana/lib.zip/wrong.py", "ana/lib/wrong.py"];
    let lines = json!({ "ana/a.py": "passed", "ana/lib.zip/wrong.py": "wrong-answer" });
    assert_lines(&class(&files), "d", lines);

    let place = class(&["ana.py", "bo.zip/wrong.py", "bo/wrong.py"]);
    for words in ["d --exclude /bo", "d/ana.py d/bo.zip"] {
        let lines = json!({ "ana.py": "passed", "bo.zip/wrong.py": "wrong-answer" });
        assert_lines(&place, words, lines);
    }
}

#[test]
fn a_zip_is_unpacked_only_if_all_that_it_would_show_is_there() {
    let old = ["all/ana/a.py", "all/bo/a.py", "all.zip/ana/a.py", "all.zip/bo/a.py"];
    for (new, shown) in [("cy/solution.txt", "cy"), ("cy.pdf", "cy.pdf"), (".cy/a.py", ".cy")] {
        let place = class(&[&old[..], &[&format!("all.zip/{new}")]].concat());
        let ran = judge(&place, "d --json");
        assert!(ran.stderr.starts_with(&format!("d/all.zip/{shown}: ")), "{ran}");
        assert!(old.iter().all(|path| lines_of(&ran)[*path] == "passed"), "{ran}");

        place.write(format!("d/all/{new}"), RIGHT);
        let ran = judge(&place, "d --json");
        assert!(ran.stderr.contains("d/all.zip: notice: this archive is already"), "{ran}");
        assert!(ran.stderr.contains(&format!("d/all/{shown}: ")), "{ran}");
    }
}
