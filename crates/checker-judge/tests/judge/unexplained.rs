//! While the budget lasts, a wrong answer always gets a cause or a note.

use checker_judge::judge::Verdict;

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
    let (inside, clears) = (is_not_last_in_the_lowest_rows, is_not_last_in_the_lowest_rows);
    let contestant = Contestant { inside, clears, ..RIGHT };
    let failure = simulate(|call| contestant.run(call)).failure();
    assert_eq!(kinds(&failure), "state-across-cases");
    let (cases, cause) = (&failure.example.cases, &failure.diagnosis.causes[0]);
    let index = failure.case_of(cause).unwrap();
    assert!(cases.len() <= 3 && !contestant.fails_on(&cases[index..=index]));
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
    let (mut dice, mut wrong_answers) = (fastrand::Rng::with_seed(56), 0);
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
        let (causes, notes) = (&failure.diagnosis.causes, &failure.diagnosis.notes);
        assert!(!causes.is_empty() || !notes.is_empty(), "{number}: {}", report(&failure));
        wrong_answers += usize::from(failure.verdict() == Verdict::WrongAnswer);
    }
    assert!(wrong_answers >= 20, "{wrong_answers}");
}
