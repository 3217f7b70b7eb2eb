//! Each wrong solution gets exactly its true causes.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use checker_judge::cases::checkers_in;
use checker_judge::cause_kind::CauseKind;
use checker_judge::judge::Verdict;
use checker_judge::solution::Run;

use crate::contestant::Habit::*;
use crate::contestant::{Contestant, LENGTHS, Place, RIGHT, inside, place};
use crate::harness::*;

const FIVE_DIRECTIONS: &[Place] = &[(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1)];

/// The three cube coordinates, from the centre.
fn cube((y, x): Place) -> [i32; 3] {
    [y - 8, (x - y - 4) / 2, (20 - x - y) / 2]
}

/// Whether it is on the star or up to `extra` cells off the right end of a row.
fn with_longer_rows((y, x): Place, extra: i32) -> bool {
    (0..17).contains(&y)
        && (13 - LENGTHS[y as usize]..=11 + LENGTHS[y as usize] + 2 * extra).contains(&x)
}

fn shifted((y, x): Place, by: fn(i32) -> i32) -> Place {
    (y, x + 2 * by(y))
}

#[test]
fn the_right_solution_passes() {
    assert!(simulate(|call| RIGHT.run(call)).stress().is_ok_and(|pass| !pass.had_hiccup));
}

#[test]
fn the_manual_has_every_kind() {
    let manual = include_str!("../../../../docs/scripting.md");
    for kind in CauseKind::ALL {
        assert!(manual.contains(&format!("`{}`", kind.name())), "{kind:?}");
    }
}

#[test]
fn misreadings_of_the_statement() {
    assert_causes! {
        "adjacent-pivot": { farthest: 1 };
        "mover-stays": { habits: &[LeavesMover] };
        "ignores-beyond-pivot": { must_be_empty: |k| 2 * k..=2 * k };
        "ignores-before-pivot": { habits: &[LooksPastPivot] };
        "lands-behind-pivot": { landing: |k| k + 1, must_be_empty: |k| k + 1..=k + 1 };
        "single-jumps": { allows: |jump| jump.earlier_jumps == 0 };
        "steps-count": { habits: &[CountsNeighbours] };
        "origin-counts": { habits: &[CountsOrigin] };
        "return-counts": { habits: &[LeavesOriginUnmarked] };
        "lands-on-checker": { must_be_empty: |k| k + 1..=2 * k - 1 };
        "pivot-captured": { habits: &[CapturesPivot] };
    }
}

#[test]
fn directions_and_distances() {
    assert_causes! {
        "direction-missed": { directions: FIVE_DIRECTIONS };
        "direction-missed": { directions: &[(0, 2), (0, -2), (1, 1), (1, 1), (-1, 1), (-1, -1)] };
        "direction-missed": { directions: &[(0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)], habits: &[StopsAtEdge] };
        "direction-extra": { directions: &[(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1), (1, -3), (-1, 3)] };
        "direction-extra direction-missed": { directions: &[(0, 2), (0, -2), (1, -1), (-1, 1), (1, -3), (-1, 3)] };
        "direction-extra direction-missed": { directions: &[(0, 2), (0, -2), (1, 1), (-1, -1), (1, 3), (-1, 1)] };
        "jump-limit": { farthest: 5 };
        "jump-limit": { farthest: 4 };
    }
}

#[test]
fn a_board_lacks_a_cell_only_if_the_answers_show_more_than_no_landing() {
    let headline = |inside: fn(Place) -> bool, habits| {
        let contestant = Contestant { inside, habits, ..RIGHT };
        simulate(|call| contestant.run(call)).failure().diagnosis.causes[0].headline.clone()
    };
    // No jump passes over a tip, so stopping at the edge changes no answer.
    for habits in [&[][..], &[StopsAtEdge]] {
        assert_eq!(headline(|at| inside(at) && at.0 > 0, habits), "It never lands on row 1.");
    }
    let short_row = |at| inside(at) && at != place(9, 1);
    assert_eq!(headline(short_row, &[]), "It never lands on cell 9,1.");
    assert_eq!(headline(short_row, &[StopsAtEdge]), "Its board does not have cell 9,1.");
}

#[test]
fn missing_cells() {
    assert_causes! {
        "cells-missing": { inside: |at| inside(at) && at.1 < 24, habits: &[StopsAtEdge] };
        "cells-missing": { inside: |at| inside(at) && at.0 < 16, habits: &[StopsAtEdge] };
        "cells-missing": { inside: |at| inside(at) && at.0 > 0 };
        "cells-missing": { inside: |at| with_longer_rows(at, -1), habits: &[StopsAtEdge] };
        "cells-missing": { inside: |at| with_longer_rows(at, -1) };
        "cells-missing": { inside: |at| inside(at) && at != place(13, 13) };
        "cells-missing": { inside: |at| cube(at).iter().all(|axis| axis.abs() <= 4) };
        "cells-missing": { inside: |at| cube(at).iter().all(|&axis| axis <= 4) };
    }
}

#[test]
fn extra_cells() {
    assert_causes! {
        "cells-extra": { inside: |at| with_longer_rows(at, 1), habits: &[StopsAtEdge] };
        "cells-extra": { inside: |(y, x)| (0..17).contains(&y) && (0..25).contains(&x), farthest: 12 };
        "cells-extra": { inside: |at| inside(at) || at == place(4, 5) };
        "cells-extra": { inside: |(y, x)| (0..17).contains(&y) && (4..=36).contains(&(x + y)) };
        "cells-extra": { inside: |at| with_longer_rows(at, 99) && at.0 + at.1 <= 36 };
        "cells-extra": { inside: |at| cube(at).iter().all(|axis| axis.abs() <= 8) };
        "cells-extra": { inside: |_| true };
    }
}

#[test]
fn shifted_rows() {
    assert_causes! {
        "rows-shifted": { place: |row, column| place(row, column + 1), habits: &[StopsAtEdge] };
        "rows-shifted": {
            place: |row, column| shifted(place(row, column), |y| (y == 6).into()),
            inside: |at| inside(at) && at != place(7, 1)
        };
        "rows-shifted": {
            place: |row, column| shifted(place(row, column), |y| -i32::from(y > 12)),
            inside: |at| inside(shifted(at, |y| (y > 12).into()))
        };
        "rows-shifted": {
            place: |row, column| shifted(place(row, column), |y| -(y - 13).max(0)),
            inside: |at| inside(shifted(at, |y| (y - 13).max(0)))
        };
    }
}

#[test]
fn the_search_and_the_count() {
    assert_causes! {
        "mover-not-restored": { habits: &[NeverPutsMoverBack] };
        "visited-across-checkers": { habits: &[ClearsMarksForEachCase] };
        "destinations-merged": { habits: &[MergesDestinations] };
        "counts-jumps": { habits: &[CountsEveryJump] };
        "path-explosion": { habits: &[Unmarks] };
        "search-limit": { allows: |jump| jump.found_so_far < 30 };
        "search-limit": { allows: |jump| jump.earlier_jumps < 10 };
        "answer-limit": { total: |_, moves| (moves as u8).into() };
        "answer-limit": { total: |_, moves| (moves as i8).into() };
        "answer-limit": { total: |_, moves| moves.min(500) };
    }
}

#[test]
fn counting_paths_is_named_if_no_lattice_stops_it_first() {
    let contestant = Contestant { habits: &[Unmarks, CountsEveryVisit], ..RIGHT };
    let failure = simulate(|call| match contestant.run(call) {
        run if run.time > TIMEOUT && call.earlier_runs < 5 => RIGHT.run(call),
        run => run,
    });
    assert!(report(&failure.failure()).contains("It counts paths, not destinations."));
}

#[test]
fn reading_and_printing() {
    assert_causes! {
        "state-across-cases": { habits: &[KeepsBoard] };
        "state-across-cases": { habits: &[KeepsTotal] };
        "case-count-not-read": { habits: &[SkipsT], place: |row, column| place(row.min(17), column) };
        "case-count-not-read": { habits: &[AnswersOneCase] };
        "no-output": { print: |_, _| String::new() };
        "output-format": { print: |_, total| total.to_string() };
        "output-format": { print: |_, total| format!("{total:03}\n") };
        "output-format": { print: |case, total| format!("{case}\n{total}\n") };
        "output-format": { print: |case, total| format!("Case #{case}: {total}\n") };
    }
}

#[test]
fn two_bugs_at_once() {
    assert_causes! {
        "direction-missed mover-stays": { directions: FIVE_DIRECTIONS, habits: &[LeavesMover] };
        "cells-missing origin-counts": { inside: |at| inside(at) && at.1 < 23, habits: &[CountsOrigin] };
        "state-across-cases visited-across-checkers": { habits: &[NeverClearsMarks] };
        "cells-missing jump-limit": { farthest: 5, inside: |at| inside(at) && at != place(12, 12) };
        "answer-limit ignores-before-pivot": { total: |_, moves| moves % 512, habits: &[LooksPastPivot] };
        "output-format": { print: |_, total| format!("board\n{total}\n"), habits: &[LeavesMover] };
        "jump-limit origin-counts": { farthest: 4, habits: &[CountsOrigin] };
        "ignores-beyond-pivot mover-stays": { must_be_empty: |k| 2 * k..=2 * k, habits: &[LeavesMover] };
        "direction-missed rows-shifted": {
            directions: FIVE_DIRECTIONS,
            place: |row, column| shifted(place(row, column), |y| (y == 5).into()),
            inside: |at| inside(at) && at != place(6, 1)
        };
    }
}

#[test]
fn each_cause_has_an_input_that_still_fails_when_the_other_is_mended() {
    let pairs = [
        (Contestant { farthest: 5, ..RIGHT }, &[LeavesMover]),
        (Contestant { directions: FIVE_DIRECTIONS, ..RIGHT }, &[LooksPastPivot]),
        (Contestant { total: |_, moves| moves.min(500), ..RIGHT }, &[CountsOrigin]),
        (Contestant { farthest: 5, ..RIGHT }, &[KeepsBoard]),
        (Contestant { total: |_, moves| moves + 2, ..RIGHT }, &[KeepsBoard]),
        (Contestant { allows: |jump| jump.distance != 1, ..RIGHT }, &[KeepsTotal]),
    ];
    for (one, habits) in pairs {
        let both = Contestant { habits, ..one };
        let other = Contestant { habits, ..RIGHT };
        let failure = simulate(|call| both.run(call)).failure();
        let inputs = Vec::from_iter(failure.diagnosis.causes.iter().flat_map(|cause| &cause.input));
        assert!(
            inputs.len() == 2 && inputs.iter().all(|input| both.fails_on(input)),
            "{}",
            kinds(&failure)
        );
        // An answer above 500 needs many checkers.
        let is_small = checkers_in(&failure.example.cases) <= 20;
        assert!(is_small || kinds(&failure).contains("answer-limit"), "{}", report(&failure));
        for bug in [one, other] {
            assert!(
                bug.fails_on(&failure.example.cases)
                    && inputs.iter().any(|input| bug.fails_on(input))
            );
        }
    }
}

#[test]
fn a_solution_that_is_slow_to_start_gets_a_finding_within_the_default_budget() {
    let start_up = Duration::from_millis(400);
    assert_causes! {
        "mover-stays": { start_up: start_up, habits: &[LeavesMover] };
        "wrong-jumps": { start_up: start_up, allows: |jump| jump.distance != 3 };
    }
}

#[test]
fn the_diagnosis_starts_no_run_once_its_budget_is_spent() {
    let runs = AtomicUsize::new(0);
    let mut simulation = simulate(|call| {
        runs.fetch_add(1, Relaxed);
        Run { time: Duration::from_millis(750), ..prints("7\n".repeat(call.cases())) }
    });
    simulation.budget = Duration::from_millis(500);
    simulation.failure();
    // Finding, confirming, confirming after shrinking, and diagnosing. One checker needs no shrinking.
    assert_eq!(runs.load(Relaxed), 4);
}

#[test]
fn a_slow_solution_is_diagnosed_in_smaller_batches_or_told_that_time_ran_out() {
    let time_for_a_cell = Duration::from_millis(5);
    let slow = Contestant { habits: &[LeavesMover], time_for_a_cell, ..RIGHT };
    let mut simulation = simulate(|call| slow.run(call));
    simulation.budget = 6 * BUDGET;
    let failure = simulation.failure();
    assert_eq!((failure.verdict(), &*kinds(&failure)), (Verdict::WrongAnswer, "mover-stays"));
    let late = Contestant { habits: &[LeavesMover], start_up: TIMEOUT / 2, ..RIGHT };
    let mut simulation = simulate(|call| late.run(call));
    simulation.budget = TIMEOUT / 2;
    let failure = simulation.failure();
    assert_eq!(kinds(&failure), "");
    assert!(failure.diagnosis.notes[0].contains("ran out of time"));
}
