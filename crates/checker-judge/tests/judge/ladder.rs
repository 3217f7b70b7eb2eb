//! Bugs that are on no list get the kind of board on which they begin, and a condition.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use checker_judge::cases::checkers_in;
use checker_judge::triage::Failure;

use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

#[track_caller]
fn assert_finding(contestant: Contestant, kind: &str, phrases: &[&str]) -> Failure {
    let failure = simulate(|call| contestant.run(call)).failure();
    assert_eq!(kinds(&failure), kind);
    let text =
        format!("{} {}", failure.diagnosis.causes[0].message, failure.diagnosis.notes.join(" "));
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    assert!(contestant.fails_on(&failure.example.cases));
    failure
}

#[test]
fn answers_that_follow_from_n_alone_are_blamed_on_no_known_fault() {
    assert_finding(
        Contestant { total: |_, _| 1, ..RIGHT },
        "wrong-count",
        &["1 move too many on all 121", "It printed 1 for all"],
    );
    assert_finding(
        Contestant { total: |n, _| n as i64, ..RIGHT },
        "wrong-count",
        &["only on the number of checkers"],
    );
    assert_finding(
        Contestant { total: |_, _| 0, ..RIGHT },
        "wrong-jumps",
        &["where a jump is possible", "It printed 0"],
    );
}

#[test]
fn one_jump() {
    let skips_three = Contestant { allows: |jump| jump.distance != 3, ..RIGHT };
    assert_finding(
        skips_three,
        "wrong-jumps",
        &["two checkers", "over a pivot 3 cells away is possible"],
    );
    let one_row =
        Contestant { allows: |jump| (jump.direction, jump.from.0) != ((1, -1), 10), ..RIGHT };
    assert_finding(one_row, "wrong-jumps", &["towards the lower left from row 11 is possible"]);
}

#[test]
fn checkers_in_the_way() {
    let skips_first = Contestant { must_be_empty: |k| (k + 2).min(2 * k)..=2 * k, ..RIGHT };
    let failure = assert_finding(
        skips_first,
        "wrong-jumps",
        &["three checkers on one line", "just behind the pivot"],
    );
    assert_eq!(checkers_in(&failure.example.cases), 3);
}

#[test]
fn the_search() {
    let four = Contestant { total: |n, moves| moves + i64::from(n == 4), ..RIGHT };
    assert_finding(four, "wrong-search", &["no move of two jumps", "where n is 4"]);
    let second_jumps =
        Contestant { allows: |jump| jump.earlier_jumps == 0 || jump.distance > 1, ..RIGHT };
    assert_finding(second_jumps, "wrong-search", &["a move of two jumps or more"]);
    assert_finding(
        Contestant { allows: |jump| jump.mover < 100, ..RIGHT },
        "wrong-search",
        &["many checkers"],
    );
}

#[test]
fn a_smaller_board_than_shrinking_found_is_reported() {
    // Only the full board fails at first, and no checker can go from it.
    let has_failed = AtomicBool::new(false);
    let full = Contestant { total: |n, moves| moves + i64::from(n == 121), ..RIGHT };
    let also_four = Contestant { total: |n, moves| moves + i64::from(n == 121 || n == 4), ..RIGHT };
    let simulation = simulate(|call| {
        let has_failed = has_failed.fetch_or(call.input.contains("\n121\n"), Relaxed);
        if has_failed { also_four.run(call) } else { full.run(call) }
    });
    assert_eq!(checkers_in(&simulation.failure().example.cases), 4);
}
