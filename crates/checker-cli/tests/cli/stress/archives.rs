//! A class never passes while an archive may hold a source that was not judged.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::also_here::{OPTIONS, table};
use super::hand_ins::class;
use super::stand_in::{RIGHT, stress};
use crate::harness::*;

/// It differs from [`RIGHT`], but has the same size.
const CHANGED: &str = "RIGHT";

fn zip(members: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, text) in members {
        // The writer would mend a name such as `../a.cpp`.
        let name = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_ref()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// A class with these `files`, and a zip whose `members` have the same text as they.
fn class_with_zip(files: &[&str], path: &str, members: &[&str]) -> Place {
    let place = class(&[files, &["zoe.cpp"]].concat());
    let members = Vec::from_iter(members.iter().map(|name| (*name, RIGHT)));
    place.write(format!("d/{path}"), zip(&members));
    place
}

fn judge(place: &Place, words: &str) -> Ran {
    stress(place, &format!("{OPTIONS} --json {words}"))
}

#[track_caller]
fn assert_table(place: &Place, code: i32, mut expected: Value) {
    expected["zoe.cpp"] = json!([]);
    for words in ["d", "d/*"] {
        let ran = judge(place, words);
        ran.exits(code);
        assert_eq!(json!(table(&ran)), expected, "{words}");
    }
}

/// The folder and the option that the line of an archive names, as the shell would read them.
fn advice(line: &str) -> (String, &str) {
    let rest = line.split_once("into the new folder ").unwrap_or_else(|| panic!("{line}")).1;
    let (folder, option) = rest.split_once(", and then skip it with ").unwrap_or((rest, ""));
    (shlex::split(folder).unwrap().concat(), option)
}

#[test]
fn an_archive_beside_a_source_or_a_folder_of_its_name_gets_a_line() {
    let place = class_with_zip(&["bo/old.cpp"], "bo/final.zip", &["main.cpp"]);
    assert_table(&place, 2, json!({ "bo/final.zip": [], "bo/old.cpp": [] }));
    judge(&place, "d").fails_with("d/bo/final.zip: error: this archive has a file that was not");

    let place = class_with_zip(&["B/cy.cpp"], "B/dee.zip", &["dee.cpp"]);
    assert_table(&place, 2, json!({ "B/cy.cpp": [], "B/dee.zip": [] }));

    let place = class_with_zip(&["bo/old.cpp", "cy/a.cpp", "cy.tar.gz"], "bo.zip", &["a.cpp"]);
    let lines = json!({ "bo.zip": [], "bo/old.cpp": [], "cy.tar.gz": [], "cy/a.cpp": [] });
    assert_table(&place, 2, lines);
}

#[test]
fn a_misnamed_source_gets_a_line_and_is_never_told_to_replace_a_file() {
    let place = class(&["ana/a.cpp", "ana/a.cpp.txt", "bo/a.cpp", "bo/b.cpp.txt"]);
    let ran = judge(&place, "d");
    ran.fails_with("d/bo/b.cpp.txt: error: this name ends in .txt; remove that ending");
    ran.fails_with("a.cpp.txt: error: this name ends in .txt, and d/ana/a.cpp is another file");
}

#[test]
fn an_unpacked_zip_is_listed_with_its_source() {
    for (archive, member, source) in [
        ("bo/hw.zip", "a.cpp", "bo/a.cpp"),
        ("bo/hw.ZIP", "src/a.cpp", "bo/hw/src/a.cpp"),
        ("bo.zip", "a.cpp", "bo/a.cpp"),
        ("bo.zip", "./hw3\\a.cpp", "hw3/a.cpp"),
        ("bo.zip", "a.cpp.txt", "bo/a.cpp"),
    ] {
        let place = class_with_zip(&[source], archive, &[member, "essay.pdf", "folder.cpp/"]);
        assert_table(&place, 0, json!({ source: [archive] }));
    }
}

#[test]
fn an_unpacked_zip_of_several_sources_gets_a_notice() {
    let place = class_with_zip(&["bo/a.cpp", "bo/b.cpp"], "bo/hw.zip", &["a.cpp", "b.cpp"]);
    judge(&place, "d").has_notice(0, "d/bo/hw.zip: notice: this archive is already unpacked");
    place.write("d/bo/b.cpp", CHANGED);
    judge(&place, "d").fails_with("not judged (b.cpp)");
}

#[test]
fn the_same_text_at_another_place_does_not_count() {
    for member in ["a.cpp", "../ana/a.cpp", "b.cpp"] {
        let place = class_with_zip(&["ana/a.cpp", "bo/c.cpp"], "bo/hw.zip", &[member]);
        assert_table(&place, 2, json!({ "ana/a.cpp": [], "bo/c.cpp": [], "bo/hw.zip": [] }));
    }
}

#[test]
fn litter_in_a_zip_need_not_be_unpacked() {
    let members = [
        "a.cpp",
        "__MACOSX/._a.cpp",
        ".history/a.cpp",
        "build/CMakeFiles/id.cpp",
        "target/CACHEDIR.TAG",
        "target/made.rs",
        "venv/pyvenv.cfg",
        "venv/lib/pip.py",
        "env/conda-meta/history",
        "env/pkgs/1.tar",
        "tempCodeRunnerFile.py",
    ];
    let place = class_with_zip(&["bo/a.cpp"], "bo.zip", &members);
    assert_table(&place, 0, json!({ "bo/a.cpp": ["bo.zip"] }));
    judge(&class_with_zip(&["bo/a.cpp"], "bo.zip", &["a.cpp", "lib/b.cpp"]), "d").exits(2);
}

#[test]
fn a_zip_in_a_zip_must_be_unpacked_too() {
    let (place, inner) = (class(&["bo/old.cpp"]), zip(&[("a.cpp", RIGHT)]));
    place.write("d/bo/outer.zip", zip(&[("inner.zip", &inner)]));
    judge(&place, "d").fails_with("d/bo/outer.zip: error: ");
    place.write("d/bo/inner.zip", inner);
    judge(&place, "d").fails_with("d/bo/inner.zip: error: ");
    place.write("d/bo/a.cpp", RIGHT);
    assert_eq!(judge(&place, "d").notices(0).len(), 1);
}

#[test]
fn a_zip_without_a_source_is_a_document() {
    let place = class_with_zip(&["bo/a.cpp"], "bo/docs.zip", &["essay.pdf", "__MACOSX/._a.cpp"]);
    assert_table(&place, 0, json!({ "bo/a.cpp": ["bo/docs.zip"] }));
    // The usual advice for a document would also skip every other zip.
    let ran = judge(&class_with_zip(&[], "cy.zip", &[]), "d");
    ran.fails_with(
        "no source file in this archive; ask for one, or skip it with --exclude /cy.zip",
    );
}

#[test]
fn a_damaged_zip_gets_a_line() {
    let whole = zip(&[("a.cpp", RIGHT.into()), ("docs.zip", zip(&[("essay.pdf", "text")]))]);
    let place = class(&["bo/a.cpp"]);
    // Some of these end with the whole inner zip, which is only a document.
    (0..whole.len()).for_each(|end| place.write(format!("d/bo/{end}.zip"), &whole[..end]));
    place.shell("mkfifo d/bo/pipe.zip").exits(0);
    let ran = judge(&place, "d");
    ran.exits(2);
    assert_eq!(ran.stderr.matches(".zip: error: cannot read this zip").count(), whole.len() + 1);
}

#[test]
fn a_zip_that_is_a_word_needs_its_sources_among_the_words() {
    let place = class_with_zip(&["bo/a.cpp"], "bo.zip", &["a.cpp"]);
    judge(&place, "d/zoe.cpp d/bo.zip").fails_with("but d/bo/a.cpp was not judged; add that");
    for words in ["d/bo/a.cpp", "./d/bo", "d/bo --exclude bo", "d/bo --exclude a.cpp"] {
        let ran = judge(&place, &format!("d/zoe.cpp d/bo.zip {words}"));
        assert!(!ran.stderr.contains("bo.zip: error"), "{ran}");
    }
}

#[test]
fn each_archive_is_told_a_folder_of_its_own_and_an_option_if_it_needs_one() {
    let others = ["bo/old.cpp", "cy.rar", "s/[1] {d}*.tar.gz", "s/1 dee.tar.gz"];
    let place = class(&others);
    for name in ["ana", "bo", "cy"] {
        place.write(format!("d/{name}.zip"), zip(&[("hw3/main.cpp", RIGHT)]));
    }
    // Each tool reads this name in its own way, because the zip does not say that it is UTF-8.
    place.write("d/ed.zip", zip(&[("é.cpp", RIGHT)]));
    let ran = judge(&place, "d");
    let told = Vec::from_iter(ran.stderr.lines().map(advice));
    let expected = [
        ("d/ana", ""),
        ("d/bo-2", "--exclude /bo.zip"),
        ("d/cy", "--exclude /cy.rar"),
        ("d/cy-2", "--exclude /cy.zip"),
        ("d/ed", "--exclude /ed.zip"),
        ("d/s/1 dee", "--exclude '/s/1 dee.tar.gz'"),
        ("d/s/[1] {d}*", r"--exclude '/s/\[1\] \{d\}\*.tar.gz'"),
    ];
    assert_eq!(told, expected.map(|(folder, option)| (folder.to_owned(), option)));
    for words in ["d", "d/*"] {
        let ran = judge(&place, &format!("{words} {}", expected[6].1));
        assert!(ran.exits(2).contains("1 dee.tar.gz") && !ran.stdout.contains("[1]"), "{ran}");
    }
}

/// The path of each zip, and the name and text of each member.
type Zips = BTreeMap<String, BTreeMap<&'static str, String>>;

/// Each zip may be unpacked in some place, wholly or in part. So a later one may replace files.
fn random_class(random: &mut fastrand::Rng) -> (Place, Zips) {
    let (place, mut zips) = (class(&["zoe.cpp"]), Zips::new());
    for _ in 0..random.usize(1..4) {
        let folder = random.choice(["d", "d", "d/bo", "d/late/cy"]).unwrap();
        let name = random.choice(["ana", "bo", "hw"]).unwrap();
        let names = ["a.cpp", "a.cpp", "hw/a.cpp", "b.cpp", "b.cpp.txt", "old.cpp", ".a.cpp"];
        let mut members = BTreeMap::from([("a.cpp", format!("{RIGHT} #0"))]);
        for _ in 0..random.usize(0..3) {
            members.insert(random.choice(names).unwrap(), format!("{RIGHT} #{}", random.u8(..2)));
        }
        let target =
            random.choice([folder, &format!("{folder}/{name}"), "d/other"]).unwrap().to_owned();
        for (member, text) in members.iter().filter(|_| random.u8(..8) > 0) {
            place.write(format!("{target}/{member}"), text);
        }
        let path = format!("{folder}/{name}.zip");
        place.write(&path, zip(&Vec::from_iter(members.clone())));
        zips.insert(path, members);
    }
    (place, zips)
}

/// Does what one error says, and gives the option that it asks for. No file is replaced.
fn follow<'a>(
    line: &'a str,
    place: &Place,
    zips: &Zips,
    advised: &mut BTreeMap<String, String>,
) -> &'a str {
    let path = line.split_once(": error: ").unwrap().0;
    if line.ends_with("remove that ending") {
        place.shell(&format!("mv -n {path} {}", path.strip_suffix(".txt").unwrap())).exits(0);
    } else if path.ends_with(".zip") {
        let (folder, option) = advice(line);
        assert!(!place.root.join(&folder).exists(), "{line}");
        zips[path].iter().for_each(|(name, text)| place.write(format!("{folder}/{name}"), text));
        advised.insert(path.to_owned(), folder);
        return option;
    } else if path.ends_with(".txt") {
        return "--exclude b.cpp.txt";
    } else {
        place.write(format!("{path}/asked-for.cpp"), RIGHT);
    }
    ""
}

#[test]
fn a_random_class_passes_only_if_every_source_in_every_zip_was_judged() {
    let (mut random, mut passes_at_once) = (fastrand::Rng::with_seed(55), 0);
    for _ in 0..60 {
        let (place, zips) = random_class(&mut random);
        let (mut words, mut advised) = ("d --exclude old.cpp".to_owned(), BTreeMap::new());
        let mut ran = judge(&place, &words);
        passes_at_once += usize::from(ran.code == Some(0));
        // What is unpacked in the first round may be misnamed, and so need a second one.
        for _ in 0..2 {
            for line in ran.stderr.lines().filter(|line| line.contains(": error: ")) {
                words += &format!(" {}", follow(line, &place, &zips, &mut advised));
            }
            ran = judge(&place, &words);
        }
        ran.notices(0);

        let judged = Vec::from_iter(table(&ran).into_keys().map(|path| format!("d/{path}")));
        for (path, members) in &zips {
            let mut folders = vec![Path::new(path).parent().unwrap().to_str().unwrap()];
            folders.push(advised.get(path).map_or(path.strip_suffix(".zip").unwrap(), |it| it));
            let is_exempt =
                |name: &str| name.starts_with('.') || words.contains(&format!(" {name}"));
            for (name, text) in members.iter().filter(|(name, _)| !is_exempt(name)) {
                let was_judged = |folder: &&str| {
                    let file = format!("{folder}/{}", name.trim_end_matches(".txt"));
                    judged.contains(&file) && place.read(file) == *text
                };
                assert!(folders.iter().any(was_judged), "{name} in {path} of {zips:?}\n{ran}");
            }
        }
    }
    assert!((10..50).contains(&passes_at_once), "{passes_at_once}");
}

#[test]
#[ignore = "needs zip, unzip, Python and Java"]
fn the_zips_of_real_tools_are_read() {
    let tools = [
        "zip -qr ../d/bo.zip .",
        "zip -qr -fz -0 ../d/bo.zip .",
        "zip -qr - . | cat > ../d/bo.zip",
        "python3 -m zipfile -c ../d/bo.zip *",
        "jar cfM ../d/bo.zip .",
    ];
    for packs in tools {
        for folder in ["d", "d/bo"] {
            let place = class(&["zoe.cpp"]);
            for file in ["hw 3/a.cpp", "hw 3/essay.pdf", "b.cpp", "__MACOSX/._b.cpp"] {
                place.write(format!("made/{file}"), RIGHT);
            }
            place.shell(&format!("cd made; {packs}")).exits(0);
            judge(&place, "d").fails_with("into the new folder d/bo\n");
            place.shell(&format!("unzip -q d/bo.zip -d {folder}")).exits(0);
            judge(&place, "d").has_notice(0, "already unpacked");
            place.write(format!("{folder}/hw 3/a.cpp"), CHANGED);
            judge(&place, "d").fails_with("not judged (hw 3/a.cpp)");
        }
    }
}
