//! The source keeps to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::*;

const CRATES: [&str; 4] = ["checker-core", "checker-format", "checker-judge", "checker-cli"];

/// A module's path, such as `crate::output::style`, and its code without comments or strings.
type Modules = BTreeMap<String, String>;

fn modules_of(name: &str) -> Modules {
    let source = package(&format!("../{name}/src"));
    // A file for Windows stands in for the one for Unix.
    let is_counted = |file: &String| !file.contains("tests") && !file.ends_with("_windows.rs");
    let module = |file: String| {
        let text = source.read(&file).replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
        let lines: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let path = format!("crate::{}", file.replace(".rs", "").replace('/', "::"));
        (path.replace("::lib", ""), lines.join("\n").split('"').step_by(2).collect())
    };
    source.files().into_iter().filter(is_counted).map(module).collect()
}

/// Every path in the code, with braces multiplied out: `std::{fs, io}` gives `std::fs` and `std::io`.
fn paths_in(code: &str) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    let mut prefixes = vec![String::new()];
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_:".contains(c)) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let path = format!("{}{word}", prefixes.last().unwrap());
        if piece.ends_with("::{") {
            prefixes.push(path);
            continue;
        } else if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
        if !word.is_empty() && path.contains("::") {
            paths.insert(path.trim_end_matches("::self").to_owned());
        }
    }
    paths
}

/// The module that defines what `path` means in `module`, if that is in this crate.
fn home_of(path: &str, module: &str, modules: &Modules) -> Option<String> {
    let mut here = module.to_owned();
    for (index, segment) in path.split("::").enumerate() {
        let child = format!("{here}::{segment}");
        here = match segment {
            "crate" => segment.to_owned(),
            "super" => here.rsplit_once("::")?.0.to_owned(),
            _ if modules.contains_key(&child) => child,
            // A name that was itself imported counts where it is imported.
            _ if index == 0 => return None,
            _ => {
                let imports =
                    modules[&here].split("use ").skip(1).map(|rest| rest.split(';').next());
                let import = (imports.flatten().flat_map(paths_in))
                    .find(|import| import.ends_with(&format!("::{segment}")));
                return import
                    .map_or(Some(here.clone()), |import| home_of(&import, &here, modules));
            }
        };
    }
    Some(here)
}

fn imports_among(modules: &Modules) -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for (module, code) in modules {
        let homes = paths_in(code).into_iter().filter_map(|path| home_of(&path, module, modules));
        // An inner module of a file makes `super` look like the crate's root.
        imports.extend(
            homes
                .filter(|home| home != module && home != "crate")
                .map(|home| (module.clone(), home)),
        );
    }
    imports
}

/// The imports that lie on a circle, or between two.
fn circles(modules: &Modules) -> BTreeSet<(String, String)> {
    let mut imports = imports_among(modules);
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            return imports;
        }
    }
}

#[test]
fn a_circle_is_seen_through_braces_and_re_exports() {
    let modules = [
        ("crate", "pub use a::{A, B};"),
        ("crate::a", "use super::{b::{self, C}};"),
        ("crate::b", "fn f() { crate::B::new() }"),
    ];
    let modules = modules.map(|(path, code)| (path.to_owned(), code.to_owned())).into();
    assert_eq!(circles(&modules).len(), 2);
    assert!(paths_in("use std::{fs, io};").into_iter().eq(["std::fs", "std::io"]));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for name in CRATES {
        assert_eq!(circles(&modules_of(name)), BTreeSet::new(), "{name}");
    }
}

#[test]
fn each_module_of_the_command_uses_only_those_below_it() {
    let modules = modules_of("checker-cli");
    let layers: Vec<_> = modules["crate"]
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(layers[0] == "cli" && layers.len() <= 10, "{layers:?}");
    let depth =
        |module: &str| layers.iter().position(|&layer| module.split("::").nth(1) == Some(layer));
    for (from, to) in imports_among(&modules) {
        assert!(depth(&from) <= depth(&to), "{from} uses {to}");
    }
    for (module, code) in &modules {
        assert!(depth(module) == Some(0) || !code.contains("clap"), "{module} knows clap");
    }
}

#[test]
fn the_judge_leaves_the_system_to_its_caller() {
    let system =
        ["std::env", "std::fs", "std::io", "std::process", "std::thread", "std::time::Instant"];
    for (module, code) in modules_of("checker-judge") {
        for path in paths_in(&code) {
            assert!(!system.iter().any(|part| path.starts_with(part)), "{module} uses {path}");
        }
    }
}
