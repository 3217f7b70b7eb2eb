//! Bugs that are on no list get their smallest wrong board, and a condition if one passes its control.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use checker_judge::cases::checkers_in;

use crate::contestant::Habit::{KeepsDistance, LooksPastPivot};
use crate::contestant::{Contestant, Jump, Place, RIGHT, place};
use crate::harness::*;

#[test]
fn answers_that_follow_from_n_alone_are_blamed_on_no_known_fault() {
    assert_causes! {
        "wrong-count": { total: |_, _| 1 };
        "wrong-count": { total: |n, _| n as i64 };
        "wrong-jumps": { total: |_, _| 0 };
    }
}

#[test]
fn how_far_off_the_answer_is() {
    assert_causes! {
        "wrong-jumps": { total: |_, moves| 2 * moves };
        "wrong-jumps": { total: |_, moves| -moves };
        "wrong-count": { total: |_, moves| moves + 5_000_000_000 };
        "wrong-count": { total: |_, moves| moves + i64::MIN };
    }
}

#[test]
fn one_jump() {
    assert_causes! {
        "wrong-jumps": { allows: |jump| jump.distance != 3 };
        "wrong-jumps": { allows: |jump| (jump.direction, jump.from.0) != ((1, -1), 10) };
        "wrong-jumps": { allows: |jump| jump.distance != 2 || jump.direction == (0, 2) };
        "wrong-jumps": { must_be_empty: |k| (k + 2).min(2 * k)..=2 * k };
    }
}

#[test]
fn a_blocking_checker_is_placed_between_two_others() {
    // Without the wrong totals, this would be a known misreading.
    let total = |n, moves| moves + i64::from(n > 12);
    let contestant = Contestant { habits: &[LooksPastPivot], total, ..RIGHT };
    let report = report(&simulate(|call| contestant.run(call)).failure());
    let condition = "is blocked by a checker between the moving checker and the pivot";
    assert!(report.contains(condition), "{report}");
}

fn pivot(Jump { from, direction, distance, .. }: &Jump) -> Place {
    (from.0 + distance * direction.0, from.1 + distance * direction.1)
}

#[test]
fn one_cell_or_one_axis() {
    assert_causes! {
        "wrong-jumps": { allows: |jump| pivot(jump) != place(9, 5) };
        "wrong-jumps": { allows: |jump| jump.from != place(7, 3) };
        "wrong-jumps": { allows: |jump| pivot(jump) != place(9, 5) || jump.distance % 2 == 0 };
        "wrong-jumps": { allows: |jump| jump.direction.0 != 0 || jump.distance != 2 };
        "wrong-jumps": { allows: |jump| jump.direction.0 != 0 || jump.from.1 % 3 != 0 };
        "wrong-jumps": { allows: |jump| jump.direction.0 != jump.direction.1 || jump.from.0 % 3 != 0 };
    }
}

#[test]
fn a_board_with_two_opposite_jumps_names_and_clears_no_direction() {
    let contestants = [
        // It loses the jump to the left, but only where there is one to the right too.
        Contestant { habits: &[KeepsDistance], ..RIGHT },
        // It is wrong only where both checkers can jump.
        Contestant { total: |n, moves| moves + i64::from(n == 2 && moves == 2), ..RIGHT },
    ];
    for contestant in contestants {
        let report = report(&simulate(|call| contestant.run(call)).failure());
        assert!(report.contains("[wrong-jumps]") && !report.contains("towards"), "{report}");
    }
}

#[test]
fn one_wrong_board_among_all_with_one_checker() {
    let simulation = simulate(|call| {
        let cases = checker_reference::parse(call.input);
        let right = call.right();
        let lines = right.lines().zip(cases);
        prints(String::from_iter(lines.map(|(line, case)| match case[..] {
            [(12, 9)] => "5\n".to_owned(),
            _ => format!("{line}\n"),
        })))
    });
    insta::assert_snapshot!(report(&simulation.failure()));
}

#[test]
fn the_search() {
    assert_causes! {
        "wrong-search": { total: |n, moves| moves + i64::from(n == 4) };
        "wrong-jumps": { allows: |jump| jump.earlier_jumps == 0 || jump.distance > 1 };
        "wrong-search": { allows: |jump| jump.mover < 100 };
    }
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
