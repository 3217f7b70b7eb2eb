//! Seeded random classes.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::left_out::noticed;
use super::*;

const FOLDERS: [&str; 7] = ["ana", "bo", "hw", "late", "old~", "x.pdf", "x.txt"];

/// Each file has a text of its own, so none is a copy of another.
fn random_class(random: &mut Rng, names: &[&str], endings: &[&str]) -> Files {
    let mut files = Files::from([("zoe.py".into(), RIGHT.into())]);
    for number in 0..random.usize(2..12) {
        let mut path = String::new();
        for _ in 0..random.usize(..4) {
            // Nobody can know that a folder in a closed archive is named like a document.
            let folders = if path.contains(".rar") { &FOLDERS[..5] } else { &FOLDERS };
            path += random.choice(folders).unwrap();
            path += random.choice(endings).unwrap();
            path += "/";
        }
        let name = random.choice(names).unwrap();
        let text = match *name {
            "wrong.py" => WRONG,
            "a.exe" => BINARY,
            "1.in" | "test" => ONE_CHECKER,
            _ => RIGHT,
        };
        let is_source = name.contains(".py") || name.ends_with(".kt");
        let mark = if is_source { format!("#{number}") } else { String::new() };
        files.insert(path + name, format!("{text}{mark}"));
    }
    files
}

#[test]
fn a_class_has_the_same_lines_when_its_folders_are_zips() {
    let names = [
        ["a.py", "a.py", "b.py.txt", "wrong.py", "Main.kt", "hw.rar", "1.pdf", "a.exe", "a"],
        [
            "1.in",
            "test",
            "run.sh",
            "README",
            ".a.py",
            "lib/a.py",
            "pyvenv.cfg",
            "CACHEDIR.TAG",
            "e/",
        ],
    ];
    let mut random = Rng::with_seed(59);
    let mut verdicts = BTreeSet::new();
    for _ in 0..60 {
        let files = random_class(&mut random, names.as_flattened(), &["", ".zip"]);
        // Without its ending, a zip becomes a folder of its own, beside any of the same name.
        let unzipped = |path: &str| path.replace(".zip", "-folder");
        let folders = files.iter().map(|(path, text)| (unzipped(path), text.clone())).collect();
        let [zips, folders] = [&files, &folders].map(|files| {
            let ran = judge(&class_of(files), "d --json --exclude /late/bo --exclude b.*");
            let lines = lines_of(&ran).into_iter().map(|(path, line)| {
                (unzipped(&path), BTreeSet::from_iter(line.split(' ').map(unzipped)))
            });
            (ran.code, BTreeMap::from_iter(lines))
        });
        assert_eq!(zips, folders, "{files:?}");
        verdicts.insert(zips.0);
    }
    assert_eq!(verdicts, [0, 1, 2].map(Some).into());
}

/// Gives the file or folder at `from` a new path. Without one, it is moved out of the class.
fn rename(files: &mut Files, from: &str, to: Option<&str>) {
    for (path, text) in std::mem::take(files) {
        match path.strip_prefix(from).filter(|rest| rest.is_empty() || rest.starts_with('/')) {
            Some(rest) => files.extend(to.map(|to| (format!("{to}{rest}"), text))),
            None => files.extend([(path, text)]),
        }
    }
}

/// Does what one error says, and returns the kind of its advice.
fn follow(line: &str, files: &mut Files, options: &mut String) -> &'static str {
    let line = line.replace(['\'', '"'], "");
    let (path, message) = line["d/".len()..].split_once(": error: ").unwrap();
    let word_after = |start: &str| message.split_once(start)?.1.split([' ', ',']).next();
    if let Some(folder) = word_after("new folder d/") {
        rename(files, word_after("first unpack d/").unwrap_or(path), Some(folder));
        "unpack"
    } else if let Some(pattern) = word_after("--exclude ") {
        *options += &format!(" --exclude {pattern}");
        "exclude"
    } else if message.ends_with("ask for one") {
        files.insert(format!("{path}/asked.py"), RIGHT.into());
        "ask"
    } else {
        assert!(message.ends_with("move it out of the class"), "{line}");
        rename(files, path, None);
        "move"
    }
}

#[test]
fn after_any_advice_a_class_passes_only_if_every_source_was_judged() {
    let names = ["a.py", "a.py", "b.py.txt", "1.txt", "1.pdf", "notes", "e/"];
    let mut random = Rng::with_seed(59);
    let mut kinds = BTreeSet::new();
    for round in 0..40 {
        let mut files = random_class(&mut random, &names, &["", "", ".zip", ".zip", ".rar"]);
        if round == 0 {
            let export = ["all.zip/a.py", "all.zip/b.py", "all.zip/cy.zip/1.pdf"];
            files.extend(export.map(|path| (path.to_owned(), format!("{RIGHT}#{path}"))));
        }
        // Some files have already been unpacked.
        for (path, text) in files.clone().into_iter().filter(|_| random.bool()) {
            files.entry(path.replacen(".zip/", "/", 1)).or_insert(text);
        }
        let sources = files.iter().filter(|(path, _)| path.contains(".py"));
        let sources = BTreeSet::from_iter(sources.map(|(_, text)| text.clone()));
        let mut options = "d --json".to_owned();
        let mut ran = judge(&class_of(&files), &options);
        for _ in 0..10 {
            if ran.code == Some(0) {
                break;
            }
            for line in ran.stderr.lines().filter(|line| line.contains(": error: ")) {
                kinds.insert(follow(line, &mut files, &mut options));
            }
            ran = judge(&class_of(&files), &options);
        }
        ran.notices(0);
        let judged = BTreeSet::from_iter(lines_of(&ran).keys().map(|path| files[path].clone()));
        assert_eq!(judged, sources, "{files:?} {options}");
    }
    assert_eq!(kinds, ["ask", "exclude", "move", "unpack"].into());
}

fn is_hidden(name: &str, is_folder: bool) -> bool {
    name.starts_with('.') && !name.starts_with(". ") && !(is_folder && name.starts_with("._"))
}

/// The first part of the `path` that is hidden or excluded, with the path up to its end.
fn first_left_out(path: &str) -> Option<(&str, &str)> {
    let ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]);
    let mut parts = ends.map(|end| (path[..end].rsplit('/').next().unwrap(), &path[..end]));
    parts.find(|(name, start)| *name == "old" || is_hidden(name, start.len() < path.len()))
}

/// Each source prints its own number, so the JSON tells which one a line has judged.
fn class_with_secrets(random: &mut Rng) -> Files {
    let folders = ["ana", "bo", "late", "old", ". Budi", "._Budi", ".cy", "hw.zip", "all.zip"];
    let names = ["a.py", "a.py", "a.py", "b.py", ". Di.py", ".ed.py", "1.pdf"];
    let mut files = Files::from([("zoe.py".into(), "1000\n".into())]);
    for number in 1..random.usize(4..14) {
        let folders =
            (0..random.usize(..4)).map(|_| format!("{}/", random.choice(folders).unwrap()));
        let mut path = String::from_iter(folders) + random.choice(names).unwrap();
        files.insert(path.clone(), format!("{number}\n"));
        if path.contains(".zip/") && random.bool() {
            path += AGAIN;
            files.insert(path, format!("{}\n", 100 + number));
        }
    }
    files
}

#[test]
fn every_source_has_a_line_or_a_notice_or_is_counted_or_is_a_student_s_litter() {
    let mut random = Rng::with_seed(63);
    let mut fates = BTreeSet::new();
    for _ in 0..60 {
        let files = class_with_secrets(&mut random);
        let data = random.choice(["ana", "bo", "late", "late/bo", "tests", "."]).unwrap();
        let place = class_of(&files);
        place.write(format!("d/{data}/1.in"), ONE_CHECKER);
        let ran = judge(&place, &format!("d --json --data d/{data} --exclude old"));
        let objects = ran.json();
        let sources = Vec::from_iter(files.iter().filter(|(path, _)| path.contains(".py")));
        let mut excluded = BTreeSet::new();
        for path in files.keys() {
            excluded.extend(first_left_out(path).filter(|(name, _)| *name == "old"));
        }
        let count = format!("--exclude skipped {} file", excluded.len());
        assert!(ran.stderr.contains(&count), "{files:?} {ran}");
        for (path, text) in &sources {
            let fate = match first_left_out(path) {
                None => {
                    let is_it = |line: &&Value| line["printed"] == json!([text.trim()]);
                    assert_eq!(objects.iter().filter(is_it).count(), 1, "{path} {files:?} {ran}");
                    "line"
                }
                Some(("old", _)) => "excluded",
                Some((_, hidden)) if noticed(&ran).contains(&&*hidden.replace(AGAIN, "")) => {
                    "notice"
                }
                Some((name, hidden)) => {
                    let folder = hidden.strip_suffix(name).unwrap();
                    let is_beside = |other: &str| other.starts_with(folder);
                    let judged =
                        sources.iter().filter(|(other, _)| first_left_out(other).is_none());
                    let is_one_student = judged.filter(|(other, _)| is_beside(other)).count() <= 1;
                    assert!(!folder.is_empty() && is_one_student, "{path} {files:?} {ran}");
                    "litter"
                }
            };
            fates.insert(fate);
        }
    }
    assert_eq!(fates, ["excluded", "line", "litter", "notice"].into());
}
