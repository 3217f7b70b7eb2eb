//! Every file of a random tree is accounted for.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::*;
use crate::pairing::LAYOUTS;

const UNKNOWN_LAYOUTS: [(&str, &str); 4] =
    [("x.q", "x.r"), ("t/1.data", "r/1.data"), ("case7", "result7"), ("x.in", "x.diff")];
const FOLDERS: [&str; 8] = ["", "", "a/", "a/b/", "in/", "out/", "x.files/", "attachments/"];

/// The manual has a rule that skips each of these.
const SKIPPED: [(&str, &str); 8] = [
    (".hidden.in", SAMPLE),
    ("1.in~", SAMPLE),
    ("__MACOSX/1.in", SAMPLE),
    ("excluded/1.in", SAMPLE),
    ("README.txt", SAMPLE),
    ("notes.log", "Lift the checker first."),
    ("6305", BINARY),
    ("a.out", BINARY),
];

/// Every answer file is wrong, so each one that is compared must be named in the output.
fn random_tree(random: &mut fastrand::Rng) -> (Place, BTreeSet<String>) {
    let mut layouts = Vec::from(UNKNOWN_LAYOUTS);
    layouts.extend(LAYOUTS.map(|(input, answer, _)| (input, answer)));
    let wrong = [WRONG, "0\n1\n", "0 1 2 6 13 0\n", "0\n1\n2\n6\n14\0", "0\0\n\x001\0\n\0"];
    let mut files = BTreeMap::new();
    // More than five notices of one kind would be only counted.
    for _ in 0..random.usize(1..=4) {
        let (input, answer) = random.choice(&layouts).unwrap();
        let folder = random.choice(FOLDERS).unwrap();
        // File systems that ignore letter case must see the same tree.
        let mut add =
            |name: &str, text| files.insert(format!("{folder}{name}").to_lowercase(), text);
        if random.u8(..5) > 0 {
            add(input, SAMPLE);
        }
        if random.u8(..5) > 0 {
            add(answer, random.choice(wrong).unwrap());
        }
    }
    let place = scratch(&[]);
    files.iter().for_each(|(path, text)| place.write(path, text));
    for (name, text) in SKIPPED {
        place.write(format!("{}{name}", random.choice(FOLDERS).unwrap()), text);
    }
    (place, files.into_keys().collect())
}

#[test]
fn each_file_is_an_input_or_is_compared_or_skipped_or_named_in_a_notice() {
    let mut random = fastrand::Rng::with_seed(33);
    for _ in 0..300 {
        let (place, test_data) = random_tree(&mut random);
        let ran = place.run("check --json --exclude excluded .");
        let mut said = ran.to_string();
        // A damaged answer file stops its test, so a second one is named only after the repair.
        for file in test_data.iter().filter(|file| ran.stderr.contains(&format!("./{file}:"))) {
            if place.read(file).contains('\0') {
                place.write(file, WRONG);
            }
        }
        said += &place.run("check --json --exclude excluded .").to_string();
        for file in place.files() {
            let is_named = ["\"", ":"].iter().any(|end| said.contains(&format!("./{file}{end}")));
            assert_eq!(
                is_named,
                test_data.contains(&file),
                "{file} of {:?}:\n{ran}",
                place.files()
            );
        }
    }
}

#[test]
fn the_order_of_the_arguments_never_changes_the_tests() {
    let mut random = fastrand::Rng::with_seed(34);
    for _ in 0..100 {
        let (place, test_data) = random_tree(&mut random);
        let mut paths = vec![".".to_owned()];
        #[cfg(unix)]
        for link in ["input", "link"] {
            if !place.root.join(link).exists() {
                place.link(link, random.choice([".", "a", "in", "out"]).unwrap());
                paths.push(link.to_owned());
            }
        }
        for file in test_data {
            paths.extend(file.rsplit_once('/').map(|(folder, _)| folder.to_owned()));
            paths.push(file);
        }
        random.shuffle(&mut paths);
        paths.truncate(4);
        let forwards = place.run(&format!("check --json {}", paths.join(" "))).to_string();
        paths.reverse();
        assert_eq!(place.run(&format!("check --json {}", paths.join(" "))).to_string(), forwards);
    }
}
