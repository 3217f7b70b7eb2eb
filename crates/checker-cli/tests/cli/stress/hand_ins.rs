//! Each entry of a class gets a line, even if it has nothing that can be judged.

use std::collections::BTreeSet;

use super::stand_in::{RIGHT, stress, with_stand_in};
use crate::harness::*;

/// A name that ends in `/` is an empty folder, and one that ends in `*` is a compiled program.
fn add(place: &Place, file: &str) {
    let path = format!("d/{file}");
    if file.ends_with('/') {
        std::fs::create_dir_all(place.root.join(path)).unwrap();
    } else if let Some(program) = path.strip_suffix('*') {
        place.write(program, BINARY);
        place.shell(&format!("chmod +x '{program}'")).exits(0);
    } else if file.ends_with(".in") || file.ends_with("input.txt") {
        place.write(path, SAMPLE);
    } else if file.ends_with(".ans") || file == "dee.txt" {
        place.write(path, ANSWERS);
    } else {
        place.write(path, RIGHT);
    }
}

pub fn class(files: &[&str]) -> Place {
    let place = with_stand_in(&[("1.in", SAMPLE)]);
    files.iter().for_each(|file| add(&place, file));
    place
}

/// The lines in JSON. Those that are not source files must have the verdict `error`.
#[track_caller]
fn lines(place: &Place, words: &str) -> Vec<String> {
    let ran = stress(place, &format!("--data 1.in --timeout 60 --no-sanitizers --json {words}"));
    let mut names = Vec::new();
    for object in ran.json() {
        let name = object["solution"].as_str().unwrap().strip_prefix("d/").unwrap().to_owned();
        assert_eq!(object["verdict"], if name.contains(".cpp") { "passed" } else { "error" });
        names.push(name);
    }
    let has_passed = names.iter().all(|name| name.contains(".cpp"));
    assert_eq!(ran.code, Some(if has_passed { 0 } else { 2 }), "{ran}");
    names
}

/// The folder and the list of its entries must both give the `expected` lines.
#[track_caller]
fn assert_lines(files: &[&str], options: &str, expected: &[&str]) {
    for words in ["d", "d/*"] {
        let place = class(files);
        assert_eq!(lines(&place, &format!("{words} {options}")), expected, "{words}");
    }
}

#[track_caller]
fn assert_each_has_a_line(files: &[&str]) {
    assert_lines(files, "", files);
}

#[test]
fn each_line_says_what_to_do() {
    let advice = [
        ("gil*", "judge this alone"),
        ("hal/hw.rar", "unpack it"),
        ("ivo/hw.zip", "download it again"),
        ("kim.js", "as a command"),
        ("lea.pdf", "--exclude '*.pdf'"),
        ("tests/1.in", "--data"),
        ("zed/", "ask for one, or skip it with --exclude /zed"),
    ];
    let place = class(&advice.map(|(file, _)| file));
    for words in ["d", "d/*"] {
        let ran = stress(&place, &format!("--data 1.in --timeout 60 {words}"));
        assert!(ran.exits(2).contains("0 failed, 7 not judged"), "{ran}");
        for ((file, words), line) in advice.iter().zip(ran.stderr.lines()) {
            assert!(line.starts_with(&format!("d/{}", &file[..3])), "{ran}");
            assert!(line.contains(words), "{ran}");
        }
    }
    stress(&place, "d/hal/hw.rar").fails_with("d/hal/hw, and judge that folder");
}

#[test]
fn a_student_with_only_test_data_gets_a_line() {
    let files = ["ana/main.cpp", "bo/README.md", "bo/sample.in", "cy/input.txt", "dee.txt"];
    assert_lines(&files, "", &["ana/main.cpp", "bo", "cy", "dee.txt"]);
}

#[test]
fn a_name_never_says_whose_a_file_is() {
    assert_each_has_a_line(&["li_na.pdf", "li_wei.cpp", "wang_fang.cpp", "wang_lei.txt"]);
    assert_each_has_a_line(&["Chinese Checker - Bo Li.cpp", "Chinese Checker - Cem Oz.pdf"]);
    assert_each_has_a_line(&["main", "main.cpp", "main.pdf", "main.zip", "report.pdf"]);
    assert_each_has_a_line(&["ana/hw.zip", "bo/hw.zip"]);
}

#[test]
fn a_folder_with_one_source_is_one_student() {
    let rest = ["ana/essay.pdf", "ana/build/", "ana/1.in", "bo/docs/essay.pdf", "cy/run.sh"];
    let sources = ["ana/main.cpp", "bo/src/a.cpp", "cy/hw/a.cpp"];
    assert_lines(&[&sources[..], &rest].concat(), "", &sources);
}

#[test]
fn a_folder_with_several_sources_is_opened() {
    assert_each_has_a_line(&["1/ana/a.cpp", "1/bo/a.cpp", "1/cy/hw.zip", "2/di.cpp"]);
    assert_each_has_a_line(&["a.cpp", "sec/di.cpp", "sec/ed.cpp", "sec/fa.pdf"]);
    let sections = ["1/ana.cpp", "1/bo.pdf", "2/cy.cpp"];
    assert_eq!(lines(&class(&sections), "d/*/*"), sections);
}

#[test]
fn a_few_files_are_known_by_what_they_are() {
    let sources = ["ana.cpp", "bo/a.cpp", "cy/a.cpp"];
    let known = ["README.md", "util.h", "ana*", "ana.exe*", "a.out*"];
    assert_lines(&[&sources[..], &known].concat(), "", &sources);
    let lonely = ["a.out*", "bo/a.cpp", "cy*", "cy.zip"];
    assert_lines(&lonely, "", &["a.out", "bo/a.cpp", "cy", "cy.zip"]);
}

#[test]
fn what_an_option_names_gets_no_line() {
    let files = ["a.cpp", "a.pdf", "b/a.cpp", "b/old.cpp", "c/1.in", "c/gen.cpp", "rep/"];
    let options = "--exclude '*.pdf' --exclude /b/old.cpp --data d/c --save d/rep";
    assert_lines(&files, options, &["a.cpp", "b/a.cpp", "c/gen.cpp"]);
    let beside_tests = ["1.in", "1.ans", "a.cpp", "b/a.cpp"];
    assert_lines(&beside_tests, "--data d", &["a.cpp", "b/a.cpp"]);
}

#[test]
fn the_files_of_tools_are_litter() {
    let sources = ["ana/a.cpp", "bo/a.cpp", "cy/a.cpp", "di/a.cpp", "ed/src/a.cpp", "fa.cpp"];
    let litter = [
        "ana/venv/pyvenv.cfg",
        "ana/venv/lib/pip/main.py",
        "bo/pyvenv.cfg",
        "bo/bin/activate_this.py",
        "cy/CMakeFiles/3.25/CMakeCXXCompilerId.cpp",
        "cy/CMakeCache.txt",
        // `uv venv .` leaves both marks.
        "di/pyvenv.cfg",
        "di/CACHEDIR.TAG",
        "di/lib/_virtualenv.py",
        "ed/src/module-info.java",
        "ed/src/package-info.java",
        "ed/target/CACHEDIR.TAG",
        "ed/target/out/made.rs",
        "target/CACHEDIR.TAG",
        "tempCodeRunnerFile.py",
        "fa.cpp~",
    ];
    assert_lines(&[&sources[..], &litter].concat(), "", &sources);
}

#[test]
fn the_files_of_windows_and_python_s_cache_are_litter() {
    let litter = ["Thumbs.db", "desktop.ini", "__pycache__/a.pyc", "a.cpp:Zone.Identifier"];
    assert_lines(&[&["a.cpp"], &litter[..]].concat(), "", &["a.cpp"]);
}

#[test]
fn the_folders_that_conda_fills_with_sources_are_litter() {
    let made = ["conda-meta/history", "bin/tool.py", "lib/os.py", "ssl/cert.pem", "share/1.gz"];
    // `bo` has made an environment of his own folder.
    let made = ["env", "ana/env", "bo"].map(|folder| made.map(|file| format!("{folder}/{file}")));
    let sources = ["ana/a.cpp", "bo/src/a.cpp"];
    let files = Vec::from_iter(made.iter().flatten().map(String::as_str).chain(sources));
    assert_lines(&files, "", &[sources[0], sources[1], "env"]);
}

#[test]
fn virtualenv_may_put_its_folders_below_local_or_usr() {
    let made = ["ana/env/pyvenv.cfg", "ana/env/local/lib/pip.py", "ana/env/usr/lib/pip.py"];
    let sources = ["ana/a.cpp", "bo/local/a.cpp"];
    assert_lines(&[&sources[..], &made].concat(), "", &sources);
}

#[test]
fn an_environment_hides_only_the_folders_that_it_makes() {
    let sources = ["ana/src/a.cpp", "bo/a.cpp"];
    let around_all = ["pyvenv.cfg", "bin/activate_this.py", "include/", "lib/a.py", "lib64/a.py"];
    let around_one = ["ana/pyvenv.cfg", "ana/Lib/a.py", "ana/Scripts/a.py"];
    assert_lines(&[&sources[..], &around_all, &around_one].concat(), "", &sources);
}

#[test]
fn what_belongs_to_no_line_gets_a_notice() {
    let place = class(&["ana/a.cpp", "ana/b.pdf", "ana/.#a.cpp", "zed/CACHEDIR.TAG"]);
    (0..9).for_each(|number| place.write(format!("d/README{number}.md"), "text"));
    let ran = stress(&place, "--data 1.in --timeout 60 d");
    let count = |words: &str| ran.notices(0).iter().filter(|line| line.contains(words)).count();
    let words = ["notice", "d/zed", "README", "4 more skipped files"];
    assert_eq!(words.map(count), [7, 1, 5, 1], "{ran}");
}

#[test]
fn a_link_that_leads_nowhere_or_back_gets_a_line() {
    let place = class(&["a.cpp"]);
    for (link, target) in [("d/b.cpp", "nowhere"), ("d/gone", "nowhere"), ("d/loop", ".")] {
        place.link(link, target);
    }
    for words in ["d", "d/*"] {
        let ran = stress(&place, &format!("--data 1.in --timeout 60 {words}"));
        ran.fails_with("d/b.cpp: error: cannot follow this symbolic link");
        assert!(ran.stdout.contains("4 solutions: 1 passed, 0 failed, 3 not judged"), "{ran}");
    }
}

/// Students with names that are alike, and files of all sorts.
fn random_class(random: &mut fastrand::Rng) -> BTreeSet<String> {
    let names = ["a", "li", "li_na", "li_wei", "main", "report", "rm"];
    let endings = [".cpp", ".cpp", ".cpp.txt", ".exe*", ".h", ".js", ".pdf", ".txt", ".zip", "/"];
    let mut files = BTreeSet::from(["README.md".to_owned()]);
    for _ in 0..random.usize(2..12) {
        let depth = random.choice([1, 1, 2, 2, 3]).unwrap();
        let path = Vec::from_iter((0..depth).map(|_| random.choice(names).unwrap())).join("/");
        let is_test = depth > 1 && random.u8(..6) == 0;
        files.insert(path + if is_test { ".in" } else { random.choice(endings).unwrap() });
    }
    files
}

#[test]
fn each_entry_of_a_random_class_has_a_line_or_is_an_exception() {
    let mut random = fastrand::Rng::with_seed(45);
    for _ in 0..60 {
        let files = random_class(&mut random);
        let place = class(&Vec::from_iter(files.iter().map(String::as_str)));
        let found = lines(&place, "d");
        assert_eq!(lines(&place, "d/*"), found, "{files:?}");
        for file in &files {
            let entry = file.split(['/', '*']).next().unwrap();
            let is_exception = match entry.split_once('.') {
                Some((_, "md" | "h")) => true,
                Some(("a", "exe")) => {
                    files.iter().any(|file| file.contains(".cpp") && !file.contains('/'))
                }
                Some((name, "exe")) => {
                    files.iter().any(|file| file.starts_with(&format!("{name}.cpp")))
                }
                _ => false,
            };
            let has_line = found.iter().any(|line| line.split('/').next() == Some(entry));
            assert_eq!(has_line, !is_exception, "{entry} of {files:?}");
            assert!(!file.contains(".cpp") || found.contains(file), "{file} of {files:?}");
        }
    }
}
