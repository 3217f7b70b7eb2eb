//! Who gets a line, and what the path of a line can do.

use super::*;

#[test]
fn a_zip_is_a_folder_as_a_word_at_any_depth_and_in_another_zip() {
    let place = class(&[
        "export.zip/ana/a.py",
        "export.zip/ana/essay.pdf",
        "export.zip/bo/hw.zip/hw/wrong.py",
        "late/cy/hw.zip/a.py",
        "zoe.py",
    ]);
    let before = place.files();
    let mut lines = json!({
        "export.zip/ana/a.py": "passed export.zip/ana/essay.pdf",
        "export.zip/bo/hw.zip/hw/wrong.py": "wrong-answer",
    });
    assert_lines(&place, "d/export.zip", lines.clone());
    assert_lines(&place, "d/export.zip/", lines.clone());
    lines["zoe.py"] = json!("passed");
    for words in ["d/zoe.py d/export.zip", "-- d/zoe.py d/export.zip", "-- d/export.zip d/zoe.py"] {
        assert_lines(&place, words, lines.clone());
    }
    lines["late/cy/hw.zip/a.py"] = json!("passed");
    assert_lines(&place, "d", lines);
    assert_eq!(place.files(), before);
}

#[test]
fn every_path_into_a_zip_is_a_word() {
    let place = class(&["all.zip/bo.zip/hw/wrong.py", "all.zip/ana.py", "all.zip/x.py/a.py"]);
    let source = "all.zip/bo.zip/hw/wrong.py";
    for word in ["all.zip/bo.zip", "all.zip/bo.zip/hw", source] {
        assert_lines(&place, &format!("d/{word}"), json!({ source: "wrong-answer" }));
    }
    let both = json!({ source: "wrong-answer", "all.zip/ana.py": "passed" });
    assert_lines(&place, &format!("d/{source} d/all.zip/ana.py"), both);
    assert_lines(&place, "d/all.zip/x.py", json!({ "all.zip/x.py/a.py": "passed" }));
    for words in ["d/all.zip/no.py", "d/all.zip/no", "d/all.zip/ana.py d/all.zip/ana.py/no"] {
        judge(&place, words).fails_with("the zip has no such file or folder");
    }
}

#[test]
fn the_offered_command_and_the_saved_report_name_the_member() {
    let place = class(&["bo.zip/hw/wrong.py"]);
    let ran = judge(&place, "d --save out");
    let offer = ran.exits(1).lines().last().unwrap();
    let words = offer.split_once(" -- ").unwrap().1;
    assert_eq!(words, "d/bo.zip/hw/wrong.py");
    assert!(judge(&place, &format!("-- {words}")).exits(1).contains("wrong answer: "));
    let report = place.read("out/d_bo.zip_hw_wrong.py.report.txt").replace('\\', "/");
    assert!(report.contains("the report on d/bo.zip/hw/wrong.py"), "{report}");
}

#[test]
fn litter_and_patterns_work_in_a_zip() {
    let members = [
        "a.py",
        "README.md",
        "__MACOSX/._wrong.py",
        ".history/wrong.py",
        "CMakeFiles/wrong.py",
        "target/CACHEDIR.TAG",
        "target/wrong.py",
        "cache.zip/CACHEDIR.TAG",
        "cache.zip/wrong.py",
        "pyvenv.cfg",
        "lib/wrong.py",
        "conda-meta/history",
        "pkgs/1.tar",
        "tempCodeRunnerFile.py",
        "old/wrong.py",
        "old.zip/wrong.py",
    ];
    let paths = members.map(|member| format!("bo.zip/{member}"));
    let place = class(&paths.each_ref().map(String::as_str));
    let words = "d --exclude /bo.zip/old --exclude old.zip/";
    assert_lines(&place, words, json!({ "bo.zip/a.py": "passed bo.zip/conda-meta" }));
    assert!(judge(&place, words).stdout.contains("--exclude skipped 2 files"));
}

#[test]
fn a_program_in_a_zip_is_known_by_its_bytes_as_on_the_disk() {
    let place = class(&["zoe.py"]);
    place.write("d/bo.zip", zip(&[("main.py", RIGHT), ("main.exe", BINARY), ("main", "text")]));
    let lines = json!({ "bo.zip/main.py": "passed bo.zip/main", "zoe.py": "passed" });
    assert_lines(&place, "d", lines);
}

#[test]
fn a_source_may_end_in_txt() {
    let place = class(&["ana/a.py", "ana/a.py.txt", "bo.zip/wrong.py.TXT", "cy.py.txt.txt"]);
    let lines = json!({
        "ana/a.py": "passed",
        "ana/a.py.txt": "passed",
        "bo.zip/wrong.py.TXT": "wrong-answer",
        "cy.py.txt.txt": "passed",
    });
    assert_lines(&place, "d", lines);
    assert_lines(&place, "d/ana/a.py.txt", json!({ "ana/a.py.txt": "passed" }));
}

#[test]
fn a_source_in_another_language_gets_its_own_line_wherever_it_lies() {
    let others = ["late/bo/Main.kt", "late/cy.zip/main.go", "late/di.ipynb", "late/ed.go.txt"];
    let place = class(&[&others[..], &["late/a.py", "late/run.sh", "late/a.h"]].concat());
    let mut lines = json!(BTreeMap::from(others.map(|path| (path, "error"))));
    lines["late/a.py"] = json!("passed late/run.sh");
    assert_lines(&place, "d", lines);
    let ran = judge(&place, "d");
    for path in others {
        assert!(error_of(&ran, path).starts_with("checker builds only C, "), "{ran}");
    }
}

#[test]
fn the_total_counts_what_is_also_here() {
    let place = class(&["ana/a.py", "ana/1.pdf", "bo.zip/a.py", "bo.zip/1.pdf", "bo.zip/docs/"]);
    assert!(judge(&place, "d").exits(0).ends_with("0 failed; 3 entries are also here\n"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Landlock, and Python"]
fn a_confined_solution_reads_no_zip_of_the_class() {
    let place = scratch(&[("work/1.in", ONE_CHECKER), ("class/cy/a.py", "print(0)")]);
    let targets = ["class/bo.zip", "far/cy.zip"].map(|path| place.root.join(path));
    let spy = |paths: &[std::path::PathBuf]| {
        format!(
            "for path in {paths:?}:\n try: open(path, 'rb'); print(7)\n \
             except PermissionError: pass\nprint(0)"
        )
    };
    place.write(&targets[0], zip(&[("all.py", spy(&targets)), ("own.py", spy(&targets[..1]))]));
    place.write(&targets[1], zip(&[("a.py", "print(0)")]));
    place.link("class/cy.zip", "../far/cy.zip");
    for word in ["class", "class/bo.zip/own.py"] {
        place.shell(&format!("cd work; checker stress {OPTIONS} ../{word}")).exits(0);
    }
}
