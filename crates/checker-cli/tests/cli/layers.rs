//! The source keeps to the layers that `lib.rs` lists.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::*;

/// Layers are numbered from the top.
const FLAGS: usize = 0;
const PURE_LOGIC: usize = 3;

#[test]
fn no_module_imports_one_above_it_or_in_a_cycle() {
    let source = package("src");
    let list = source.read("lib.rs").replace("\r\n", "\n");
    let groups = list.split("\n\n").filter(|group| group.contains("\nmod "));
    let layers: BTreeMap<&str, usize> = (groups.enumerate())
        .flat_map(|(layer, group)| group.lines().map(move |line| (line, layer)))
        .filter_map(|(line, layer)| Some((line.strip_prefix("mod ")?.strip_suffix(';')?, layer)))
        .collect();
    assert_eq!([layers["args"], layers["generator"]], [FLAGS, PURE_LOGIC]);

    let mut imports = BTreeSet::new();
    for file in source.files().iter().filter(|file| !["lib.rs", "main.rs"].contains(&&file[..])) {
        let (module, text) = (file.split(['/', '.']).next().unwrap(), source.read(file));
        for path in text.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(layers.get(used) >= Some(&layers[module]), "{file} imports `{used}`");
            imports.extend((used != module).then(|| (module.to_owned(), used.to_owned())));
        }
        assert!(layers[module] == FLAGS || !text.contains("clap"), "{file} knows clap");
        for edge in ["std::fs", "std::thread", "Command", "anstyle", "rayon"] {
            assert!(layers[module] < PURE_LOGIC || !text.contains(edge), "{file} uses {edge}");
        }
    }
    while !imports.is_empty() {
        let importers: BTreeSet<_> = imports.iter().map(|(module, _)| module.clone()).collect();
        let before = imports.len();
        imports.retain(|(_, used)| importers.contains(used));
        assert!(imports.len() < before, "a cycle among {imports:?}");
    }
}
