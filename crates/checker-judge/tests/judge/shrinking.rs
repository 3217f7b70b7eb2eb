//! The input that is reported still fails, and nothing more can go from it.

use std::time::Duration;

use checker_format::InputText;
use checker_judge::cases::checkers_in;
use checker_judge::judge::Verdict;
use checker_judge::triage::Shrinking;

use crate::contestant::Habit::*;
use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

#[test]
fn no_case_and_no_checker_can_go() {
    let contestants = [
        (1, Contestant { habits: &[LeavesMover], ..RIGHT }),
        (1, Contestant { farthest: 5, ..RIGHT }),
        (1, Contestant { allows: |jump| jump.earlier_jumps < 10, ..RIGHT }),
        (1, Contestant { total: |_, moves| moves.min(900), ..RIGHT }),
        (2, Contestant { habits: &[KeepsBoard], ..RIGHT }),
    ];
    for (length, contestant) in contestants {
        let failure = simulate(|call| contestant.run(call)).failure();
        let cases = failure.example.cases;
        assert_eq!((failure.shrinking, cases.len()), (Shrinking::Minimal, length));
        assert!(contestant.fails_on(&cases));
        for case in 0..cases.len() {
            let mut fewer = cases.clone();
            let checkers = fewer.remove(case).len();
            assert!(!contestant.fails_on(&fewer));
            for checker in (0..checkers).filter(|_| checkers > 1) {
                let mut fewer = cases.clone();
                fewer[case].remove(checker);
                assert!(!contestant.fails_on(&fewer));
            }
        }
    }
}

#[test]
fn a_time_out_is_shrunk() {
    let has_move = |call: &Call<'_>| RIGHT.run(call).output.iter().any(|digit| digit > &b'0');
    let failure = simulate(|call| if has_move(call) { hangs() } else { RIGHT.run(call) }).failure();
    assert_eq!((failure.verdict(), checkers_in(&failure.example.cases)), (Verdict::TimeOut, 2));
    assert_eq!(kinds(&failure), "hang");
}

#[test]
fn shrinking_ends_with_its_budget() {
    let is_large = |call: &Call<'_>| call.input.lines().count() > 5000;
    let mut simulation =
        simulate(|call| if is_large(call) { crashes("") } else { RIGHT.run(call) });
    simulation.budget = Duration::from_millis(200);
    let failure = simulation.failure();
    assert_eq!((failure.verdict(), failure.shrinking), (Verdict::Crash, Shrinking::Unfinished));
    assert!(InputText::new(&failure.example.cases).to_string().lines().count() > 5000);
}

#[test]
fn a_crash_is_traded_for_a_wrong_answer() {
    let wrong = Contestant { total: |_, moves| if moves == 1 { 3 } else { moves }, ..RIGHT };
    let simulation = simulate(|call| if call.cases() > 60 { crashes("") } else { wrong.run(call) });
    assert_eq!(simulation.failure().verdict(), Verdict::WrongAnswer);
}

#[test]
fn an_input_that_has_grown_is_not_called_shrunk() {
    // It fails the first input, which has one case. Only several cases show that it reads too much.
    let simulation = simulate(|call| {
        let answer = |(right, index): (&str, usize)| match index > 0 || call.is_input(0) {
            true => format!("{}\n", call.input.len()),
            false => format!("{right}\n"),
        };
        prints(String::from_iter(call.right().lines().zip(0..).map(answer)))
    });
    let failure = simulation.failure();
    assert_eq!((&*kinds(&failure), failure.example.cases.len()), ("state-across-cases", 2));
    assert_eq!(failure.shrinking, Shrinking::Replaced);
}
