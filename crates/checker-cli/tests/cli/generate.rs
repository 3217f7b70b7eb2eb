//! The snapshots here pin bytes that are promised never to change. Never accept a change to them.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::harness::*;

const SHAPES: [&str; 4] = ["uniform", "lines", "chains", "max"];

fn generate(options: &str) -> Vec<Vec<reference::Cell>> {
    reference::parse(testdata().run(&format!("gen --seed 1 {options}")).exits(0))
}

#[test]
fn promised_bytes_of_each_shape() {
    let mut pinned = testdata().session(&["gen --seed 1 --cases 2 --checkers 2..3"]);
    for shape in SHAPES {
        for options in
            ["--seed 1 --cases 20", "--seed 18446744073709551615 --cases 20 --checkers 1..121"]
        {
            let ran = testdata().run(&format!("gen --shape {shape} {options}"));
            pinned += &format!("{}: --shape {shape} {options}\n", fingerprint(ran.exits(0)));
        }
    }
    pinned += &format!("{}: --seed 0\n", fingerprint(testdata().run("gen --seed 0").exits(0)));
    assert_snapshot!(pinned);
}

#[test]
fn promised_bytes_of_the_suite() {
    let place = scratch(&[]);
    place.run("gen --seed 1 --suite s").exits(0);
    let mut pinned = String::new();
    for input in place.files().iter().filter(|file| file.ends_with(".in")) {
        assert_eq!(place.read(input.replace(".in", ".ans")), reference::solve(&place.read(input)));
        pinned += &format!("{}: {input}\n", fingerprint(&place.read(input)));
    }
    assert_snapshot!(pinned);
}

#[test]
fn promised_bytes_of_lattices() {
    let mut pinned = String::new();
    for options in ["--shape lattice", "--shape lattice --checkers 1..121"] {
        let ran = testdata().run(&format!("gen --seed 1 {options}"));
        pinned += &format!("{}: {options}\n", fingerprint(ran.exits(0)));
    }
    assert_snapshot!(pinned);
}

#[test]
fn the_default_suite_passes_our_own_strictest_checks() {
    let place = scratch(&[]);
    place.run("gen --seed 1 --suite s").exits(0);
    place.run("validate --coverage --strict s").exits(0);
    assert!(place.run("check --strict s").exits(0).starts_with("16 inputs: 16 ok"));
}

#[test]
fn the_test_of_the_rules_alone_catches_every_misreading() {
    let place = scratch(&[]);
    place.run("gen --seed 1 --suite s").exits(0);
    let missed = |file: &str| {
        let ran = place.run(&format!("validate --coverage --json s/{file}"));
        ran.json()[1]["coverage"]["misreadings_missed"].as_array().unwrap().len()
    };
    // This file is the same for every seed.
    assert_eq!(missed("02-rules.in"), 0);
    assert_ne!(missed("01-one-checker.in"), 0);
}

#[test]
fn lattice_boards_vary_and_leave_a_checker_nearly_its_whole_class() {
    let boards: BTreeSet<BTreeSet<_>> =
        generate("--shape lattice").into_iter().map(BTreeSet::from_iter).collect();
    assert!(boards.len() > 90);
    for checkers in boards.into_iter().map(Vec::from_iter) {
        assert!(
            checkers.iter().any(|&origin| reference::destinations(&checkers, origin).len() >= 30)
        );
    }
}

#[test]
fn a_suite_overwrites_nothing() {
    for name in ["s/07-maximum.in", "s/07-maximum.ans", "s/07-maximum.out"] {
        let place = scratch(&[(name, "mine")]);
        place.run("gen --seed 1 --suite s").fails_with("nothing was written; use the seed");
        assert_eq!((place.files().len(), &*place.read(name)), (1, "mine"));
    }
}

#[test]
fn a_second_run_of_the_suite_restores_what_is_missing() {
    let place = scratch(&[]);
    let texts = || Vec::from_iter(place.files().iter().map(|file| place.read(file)));
    place.run("gen --seed 1 --suite s --answer-ext out").exits(0);
    let before = texts();
    for name in ["s/11-uniform.in", "s/11-uniform.out", "s/02-rules.out"] {
        std::fs::remove_file(place.root.join(name)).unwrap();
    }
    place.run("gen --seed 2 --suite s").fails_with("differs");
    assert_eq!(place.files().len(), 29);
    for written in ["wrote 3 missing files", "wrote 0 missing files"] {
        assert!(place.run("gen --seed 1 --suite s").exits(0).starts_with(written));
        assert!(texts() == before);
    }
}

#[test]
fn every_shape_keeps_to_the_range_and_reaches_both_ends() {
    for shape in SHAPES.into_iter().chain(["lattice"]) {
        for (low, high) in [(1, 2), (120, 121)] {
            let input = testdata()
                .run(&format!("gen --seed 1 --cases 12 --shape {shape} --checkers {low}..{high}"))
                .stdout;
            testdata().feed("validate", &input).exits(0);
            let sizes: BTreeSet<_> = reference::parse(&input).iter().map(Vec::len).collect();
            assert_eq!(sizes, [low, high].into(), "{shape}");
        }
    }
    for range in ["0..3", "5..4", "1..122", "1-3"] {
        testdata().run(&format!("gen --seed 1 --checkers {range}")).fails_with("LO..HI");
    }
}

#[test]
fn max_boards_vary_and_reach_the_maximum() {
    let boards: BTreeSet<BTreeSet<_>> =
        generate("--shape max").into_iter().map(BTreeSet::from_iter).collect();
    let answers: BTreeSet<_> =
        boards.iter().map(|board| reference::count_moves(&Vec::from_iter(board.clone()))).collect();
    assert!(
        boards.len() > 80 && answers.first() > Some(&800),
        "{} boards, {answers:?}",
        boards.len()
    );
    assert_eq!(answers.last(), Some(&930));
}

#[test]
fn chain_boards_have_long_chains() {
    let longest = |checkers: &Vec<_>| {
        checkers
            .iter()
            .flat_map(|&origin| reference::destinations(checkers, origin).into_values())
            .max()
    };
    let chains: Vec<_> = generate("--shape chains --cases 30").iter().flat_map(longest).collect();
    assert!(chains.iter().min() >= Some(&12) && chains.iter().max() >= Some(&24), "{chains:?}");
}
