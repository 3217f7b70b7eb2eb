//! The reference is itself held to answers that independent solutions agree on.

use std::{fs, path::Path};

#[test]
fn gives_the_stored_answers() {
    let boards = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/boards");
    let mut solved = 0;
    for entry in fs::read_dir(boards).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let answers = checker_reference::solve(&fs::read_to_string(&path).unwrap());
            assert_eq!(
                answers,
                fs::read_to_string(path.with_extension("ans")).unwrap(),
                "{path:?}"
            );
            solved += 1;
        }
    }
    assert!(solved >= 7);
}

#[test]
fn tells_legal_moves_from_illegal_ones() {
    let is_legal = |path: &[_]| checker_reference::is_legal_move(&[(9, 4), (9, 6)], path);
    assert!(is_legal(&[(9, 4), (9, 8)]));
    assert!(!is_legal(&[(9, 4)]), "no jump");
    assert!(!is_legal(&[(9, 4), (9, 7)]), "lands short");
    assert!(!is_legal(&[(9, 5), (9, 7)]), "no checker on the origin");
    assert!(!is_legal(&[(9, 4), (9, 8), (9, 4)]), "returns to the origin");
}
