//! While the budget lasts, a failure always gets a cause, or a note that says something.

use std::collections::HashSet;
use std::sync::Mutex;

use checker_judge::diagnose::Diagnosis;
use checker_judge::judge::Verdict;
use checker_judge::solution::{Crash, Ending, Run};

use crate::contestant::Habit::*;
use crate::contestant::{Contestant, Place, RIGHT, inside};
use crate::harness::*;

fn is_not_last_in_its_row((y, x): Place) -> bool {
    inside((y, x)) && inside((y, x + 2))
}

/// So few cells keep old checkers that the first test of independence does not notice them.
fn is_not_last_in_the_lowest_rows(at: Place) -> bool {
    is_not_last_in_its_row(at) || inside(at) && at.0 < 13
}

#[test]
fn a_board_that_is_wrong_only_among_others_shows_that_cases_affect_each_other() {
    let inside = is_not_last_in_the_lowest_rows;
    let clears = is_not_last_in_the_lowest_rows;
    let contestant = Contestant { inside, clears, ..RIGHT };
    let failure = simulate(|call| contestant.run(call)).failure();
    assert_eq!(kinds(&failure), "state-across-cases");
    let cases = &failure.example.cases;
    let cause = &failure.diagnosis.causes[0];
    let index = failure.case_of(cause).unwrap();
    assert!(cases.len() <= 3 && !contestant.fails_on(&cases[index..=index]));
}

#[test]
fn an_answer_that_does_not_repeat_is_told_even_if_it_is_seen_late() {
    // It is always wrong on the full board. With five checkers, it is wrong only the first time.
    let seen = Mutex::new(HashSet::new());
    let simulation = simulate(|call| {
        let cases = checker_reference::parse(call.input);
        let is_triage = !seen.lock().unwrap().is_empty();
        let line = |case: &Vec<_>| {
            let may_be_new = case.len() == 121 || case.len() == 5 && is_triage;
            let is_new = may_be_new && seen.lock().unwrap().insert(case.clone());
            let is_wrong = case.len() == 121 || is_new && call.cases() > 12;
            format!("{}\n", checker_reference::count_moves(case) + usize::from(is_wrong))
        };
        prints(String::from_iter(cases.iter().map(line)))
    });
    let notes = simulation.failure().diagnosis.notes;
    assert_eq!(notes, ["It gave different answers in two runs on one input."]);
}

/// The right answers, after `change` has seen the index of the first case with `n` checkers.
fn changed_at(n: usize, change: fn(&mut Vec<String>, usize)) -> String {
    let simulation = simulate(|call| {
        // The reference would refuse an input without T.
        let output =
            |contestant: Contestant| String::from_utf8(contestant.run(call).output).unwrap();
        let mut lines = Vec::from_iter(output(RIGHT).lines().map(|line| format!("{line}\n")));
        let sizes = output(Contestant { total: |n, _| n as i64, ..RIGHT });
        if let Some(index) = sizes.lines().position(|size| size == n.to_string()) {
            change(&mut lines, index);
        }
        prints(lines.concat())
    });
    report(&simulation.failure())
}

#[test]
fn answers_that_stop_or_are_too_many_on_some_boards_get_a_cause() {
    let reports = [
        changed_at(121, |lines, index| lines.truncate(index + 1)),
        changed_at(1, |lines, index| lines.truncate(index + 1)),
        changed_at(121, |lines, index| _ = lines.remove(index)),
        changed_at(121, |lines, index| lines.insert(index, "0\n".into())),
    ];
    assert!(reports[0].contains("stop after case 1, which has 121 checkers"), "{}", reports[0]);
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_crash_that_nothing_explains_gets_a_next_step() {
    let exit = Crash { description: "exit status: 3".into(), exit_status: Some(3), signal: None };
    let endings = [crashes(""), Run { ending: Ending::Crashed(exit), ..prints("") }];
    for (ending, advice) in endings.iter().zip(["inside a loop over it", "`return` or an `exit`"]) {
        let mut simulation = simulate(|call| {
            if call.is_sanitized || !call.input.contains("\n121\n") {
                RIGHT.run(call)
            } else {
                ending.clone()
            }
        });
        simulation.has_sanitizers = true;
        let report = report(&simulation.failure());
        assert!(report.contains("Next step: ") && report.contains(advice), "{report}");
    }
}

#[test]
fn every_wrong_answer_of_a_random_solution_gets_a_cause_or_a_note() {
    let parts: [fn(Place) -> bool; 4] =
        [inside, is_not_last_in_its_row, is_not_last_in_the_lowest_rows, |at| {
            inside(at) && at.1 < 24
        }];
    let prints: [fn(i32, i64) -> String; 4] = [
        RIGHT.print,
        |case, total| if case > 50 { String::new() } else { format!("{total}\n") },
        |_, total| if total > 100 { format!("{total}!\n") } else { format!("{total}\n") },
        |case, total| format!("{}\n", total + i64::from(case == 100)),
    ];
    let mut dice = fastrand::Rng::with_seed(56);
    let mut wrong_answers = 0;
    for number in 0..24 {
        let part = dice.choice(parts).unwrap();
        let contestant = Contestant {
            inside: dice.choice([inside, part]).unwrap(),
            clears: dice.choice([inside, part]).unwrap(),
            print: dice.choice(prints).unwrap(),
            habits: dice.choice([&[][..], &[], &[StopsAtEdge], &[LeavesMover]]).unwrap(),
            ..RIGHT
        };
        let Err(failure) = simulate(|call| contestant.run(call)).stress() else { continue };
        let Diagnosis { causes, notes } = &failure.diagnosis;
        let has_true_note = notes.iter().any(|note| !note.contains("found nothing"));
        assert!(!causes.is_empty() || has_true_note, "{number}: {}", report(&failure));
        wrong_answers += usize::from(failure.verdict() == Verdict::WrongAnswer);
    }
    assert!(wrong_answers >= 20, "{wrong_answers}");
}
