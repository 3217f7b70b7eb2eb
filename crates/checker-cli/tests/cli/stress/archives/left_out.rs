//! Nobody leaves a class in silence.

use super::*;

/// The paths in `d` that the notices name.
pub fn noticed(ran: &Ran) -> Vec<&str> {
    let notices = ran.stderr.lines().filter_map(|line| line.split_once(": notice: "));
    notices.map(|(path, _)| path.trim_start_matches("d/")).collect()
}

fn in_folder(folder: &str, paths: &[&str]) -> Vec<String> {
    paths.iter().map(|path| format!("{folder}{path}")).collect()
}

/// The `paths` lie on the disk or in a zip, beside two ordinary students.
fn class_in(folder: &str, paths: &[&str]) -> Place {
    let paths = in_folder(folder, &[paths, &["ana/a.py", "zoe.py"]].concat());
    class(&Vec::from_iter(paths.iter().map(String::as_str)))
}

#[test]
fn a_student_may_have_a_dot_as_a_name() {
    let hand_ins = [
        ". Budi_2_assignsubmission_file/wrong.py",
        ". Budi_2_assignsubmission_file_wrong.py",
        ". Budi_2_assignsubmission_file_hw.zip/wrong.py",
        "._Budi_budi2_2/wrong.py",
    ];
    for folder in ["", "all.zip/"] {
        let lines = lines_of(&judge(&class_in(folder, &hand_ins), "d --json"));
        for path in in_folder(folder, &hand_ins) {
            assert_eq!(lines.get(&path).map(String::as_str), Some("wrong-answer"), "{lines:?}");
        }
    }
}

#[test]
fn a_hidden_source_in_the_place_of_a_hand_in_gets_a_notice_that_is_never_shortened() {
    let hidden = [".1.py", ".2.py", ".3.kt", ".4.rar", ".5.zip/a.py", ".6/src/a.py", "~$7.py"];
    let named = hidden.map(|path| path.split('/').next().unwrap());
    let silent = [
        ".git/hooks/a.py",
        "._a.py",
        "._hw.zip",
        "__MACOSX/bo/a.py",
        ".idea/a.xml",
        ".DS_Store",
        "ana/.old/a.py",
        "ana/.b.py",
    ];
    for folder in ["", "all.zip/"] {
        let place = class_in(folder, &[&hidden[..], &silent].concat());
        let ran = judge(&place, "d");
        assert_eq!(ran.notices(0).len(), hidden.len(), "{ran}");
        assert_eq!(noticed(&ran), in_folder(folder, &named));
        let ran = judge(&place, "d --exclude '.[0-9]*' --exclude '~*'");
        assert!(ran.exits(0).ends_with("--exclude skipped 7 files or folders\n"), "{ran}");
    }
}

#[test]
fn node_modules_is_litter() {
    let place = class(&["ana/a.py", "ana/node_modules/x/a.js", "bo.py", "node_modules/x/a.js"]);
    assert_lines(&place, "d", json!({ "ana/a.py": "passed", "bo.py": "passed" }));
    assert_eq!(noticed(&judge(&place, "d")), ["node_modules"]);
}

#[test]
fn data_leaves_out_tests_and_never_a_source() {
    let place = class(&["ana.py", "bo/wrong.py", "cy/hw.zip/wrong.py", "di/hw.rar", "ed/cv.pdf"]);
    for folder in ["bo", "cy", "di", "ed", "tests/small", "tests/large"] {
        place.write(format!("d/{folder}/1.in"), ONE_CHECKER);
        place.write(format!("d/{folder}/1.ans"), "0\n");
    }
    let data = "--data d/bo --data d/cy --data d/di --data d/ed --data d/tests";
    let lines = json!({
        "ana.py": "passed",
        "bo/wrong.py": "wrong-answer",
        "cy/hw.zip/wrong.py": "wrong-answer",
        "di/hw.rar": "error",
    });
    for words in ["d", "d/ana.py d/bo d/cy d/di d/ed d/tests"] {
        let words = format!("{words} {data}");
        assert_lines(&place, &words, lines.clone());
        // The first notice says that an archive is no test.
        assert_eq!(noticed(&judge(&place, &words)), ["ed", "cy/hw.zip", "di/hw.rar"]);
    }
}

#[test]
fn a_damaged_zip_after_the_dashes_makes_a_class() {
    let place = class(&["ana.py", "bo.zip", "cy.rar"]);
    for word in ["bo.zip", "bo.zip/a.py", "cy.rar", "missing.zip"] {
        let lines = json!({ "ana.py": "passed", word: "error" });
        assert_lines(&place, &format!("-- d/ana.py d/{word}"), lines);
    }
}
