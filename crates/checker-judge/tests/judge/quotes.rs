//! A number that a report quotes is one that the solution really prints.

use checker_format::InputText;
use checker_judge::solution::Run;

use crate::contestant::Habit::*;
use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

/// A solution that is wrong on some boards, by an amount that may depend on the earlier cases.
fn random_solution(dice: &mut fastrand::Rng) -> impl Fn(&Call<'_>) -> Run + Sync + use<> {
    let least = dice.i128(0..4);
    let period = dice.i128(1..4);
    let offset = dice.choice([1, -3, 1 << 31, 5_000_000_000, -(1 << 62), 1 << 64]).unwrap();
    let factor = dice.i128(0..3);
    let leak = i128::from(dice.u8(..4) == 0);
    move |call| {
        let right = String::from_utf8(RIGHT.run(call).output).unwrap();
        let answer = |(line, index): (&str, i128)| match line.parse::<i128>().unwrap() {
            right if right >= least && right % period == 0 => {
                format!("{}\n", factor * right + offset + leak * index)
            }
            right => format!("{right}\n"),
        };
        prints(String::from_iter(right.lines().zip(0..).map(answer)))
    }
}

#[test]
fn what_it_is_said_to_print_on_a_board_is_what_it_prints() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut quotes = 0;
    for _ in 0..10 {
        let solution = random_solution(&mut dice);
        let failure = simulate(&solution).failure();
        let shown = String::from_utf8(failure.example.run.output.clone()).unwrap();
        for sentence in failure.diagnosis.causes.iter().flat_map(|cause| &cause.example) {
            let Some((board, numbers)) = sentence.split_once(", the answer is ") else { continue };
            let cells = Vec::from_iter(board.split(' ').filter(|word| word.contains(',')));
            let input = &format!("1\n{}\n{}\n", cells.len(), cells.join("\n").replace(',', " "));
            let call = Call { input, time_limit: TIMEOUT, ..Call::default() };
            let printed = String::from_utf8(solution(&call).output).unwrap();
            let truth = format!("{}, but it prints {}.", call.right().trim(), printed.trim());
            assert_eq!(numbers, truth, "{}", report(&failure));
            assert!(shown.starts_with(&printed), "{}", report(&failure));
            quotes += 1;
        }
    }
    assert!(quotes >= 6, "{quotes}");
}

#[test]
fn a_move_is_missed_only_in_a_low_count_and_illegal_only_in_a_high_one() {
    let contestants = [
        Contestant { landing: |k| k + 1, must_be_empty: |k| k + 1..=k + 1, ..RIGHT },
        Contestant { farthest: 4, habits: &[CountsOrigin], ..RIGHT },
        Contestant { farthest: 4, habits: &[LeavesMover], ..RIGHT },
    ];
    let mut examples = 0;
    for contestant in contestants {
        let failure = simulate(|call| contestant.run(call)).failure();
        for cause in &failure.diagnosis.causes {
            let Some(example) = &cause.example else { continue };
            let input = &InputText::new(cause.input.as_ref().unwrap()).to_string();
            let call = Call { input, time_limit: TIMEOUT, ..Call::default() };
            let printed = String::from_utf8(contestant.run(&call).output).unwrap();
            let [printed, right] =
                [printed, call.right()].map(|it| it.trim().parse::<u32>().unwrap());
            let said = (example.contains("misses"), example.contains("illegal"));
            assert_eq!(said, (printed < right, printed > right), "{}", report(&failure));
            examples += 1;
        }
    }
    assert_eq!(examples, 3);
}

#[test]
fn a_bug_with_two_descriptions_gets_the_advice_of_both_and_an_example_that_suits_both() {
    let contestant = Contestant { habits: &[MergesDestinations, LeavesMover], ..RIGHT };
    let failure = simulate(|call| contestant.run(call)).failure();
    let cause = failure.diagnosis.causes.iter().find(|it| it.headline.contains(", or ")).unwrap();
    for advice in ["Clear the visited array", "Count the destinations of each checker separately"] {
        assert!(cause.details.contains(advice), "{}", cause.details);
    }
    let input = &InputText::new(cause.input.as_ref().unwrap()).to_string();
    let call = Call { input, time_limit: TIMEOUT, ..Call::default() };
    let printed = String::from_utf8(contestant.run(&call).output).unwrap();
    let numbers =
        format!("the answer is {}, but it prints {}.", call.right().trim(), printed.trim());
    assert!(cause.example.as_ref().unwrap().ends_with(&numbers), "{}", report(&failure));
}

#[test]
fn only_a_label_before_each_answer_is_called_a_label() {
    let details = |print| {
        let failure = simulate(|call| Contestant { print, ..RIGHT }.run(call)).failure();
        failure.diagnosis.causes[0].details.clone()
    };
    assert!(details(|case, total| format!("Case #{case}: {total}\n")).contains("only the number"));
    assert!(details(|_, total| format!("board\n{total}\n")).contains("debug output"));
}
