//! Solutions that are slow, unsteady or careless about form.

use std::time::Duration;

use checker_judge::judge::Verdict;
use checker_judge::solution::{Ending, Run};

use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

type Function = fn(&Call<'_>) -> Run;

#[test]
fn a_form_that_judges_reject_is_a_wrong_answer() {
    let forms: [(Function, _); 3] = [
        (|call| prints(format!("0{}", call.right())), "leading zero"),
        (|call| prints(format!("\u{feff}{}", call.right())), "byte order mark"),
        (
            |call| {
                let text = format!("\u{feff}{}", call.right());
                prints(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)))
            },
            "UTF-16",
        ),
    ];
    for (solution, words) in forms {
        let failure = simulate(solution).failure();
        assert_eq!((failure.verdict(), &*kinds(&failure)), (Verdict::WrongAnswer, "output-format"));
        assert!(failure.diagnosis.causes[0].headline.contains(words));
    }
}

#[test]
fn one_time_out_that_does_not_repeat_is_no_failure() {
    let simulation =
        simulate(|call| if call.earlier_runs == 0 { hangs() } else { RIGHT.run(call) });
    assert!(simulation.stress().is_ok_and(|pass| pass.had_hiccup));
}

#[test]
fn a_time_is_unknown_only_if_it_is_so_again_when_the_run_is_alone() {
    let is_unknown = |threads, has_slow_children: fn(&Call<'_>) -> bool| {
        let mut simulation = simulate(|call| Run {
            time_at_most: if has_slow_children(call) { 2 * TIMEOUT } else { TIMEOUT },
            ..if call.is_input(5) { prints("7") } else { RIGHT.run(call) }
        });
        simulation.threads = threads;
        simulation.with_trial(|trial| {
            let first = trial.run().unwrap().err().unwrap();
            assert_eq!(trial.all_failures(&first).unwrap(), [5]);
            trial.judge.log().may_have_been_late
        })
    };
    assert!(!is_unknown(2, |call| call.is_beside_itself));
    assert!(!is_unknown(1, |call| call.earlier_runs % 3 == 0));
    for threads in [1, 2] {
        assert!(is_unknown(threads, |call| call.is_input(2)));
        assert!(is_unknown(threads, |call| call.is_input(9)));
    }
}

#[test]
fn an_error_counts_only_if_it_comes_when_the_run_is_alone() {
    let mut simulation = simulate(|call| RIGHT.run(call));
    simulation.threads = 2;
    simulation.halts_in_a_crowd = true;
    assert!(simulation.stress().is_ok());
}

#[test]
fn a_solution_that_hangs_on_every_other_run_is_flaky() {
    for threads in [1, 2] {
        let mut simulation =
            simulate(|call| if call.earlier_runs % 2 == 0 { hangs() } else { RIGHT.run(call) });
        simulation.threads = threads;
        assert_eq!(simulation.failure().verdict(), Verdict::Flaky);
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let solutions: [(_, Function); 4] = [
        (1, |call| if call.earlier_runs == 0 { prints("7") } else { RIGHT.run(call) }),
        (1, |call| if call.earlier_runs % 3 < 2 { prints("7") } else { RIGHT.run(call) }),
        (2, |call| if call.earlier_runs == 0 { crashes("") } else { RIGHT.run(call) }),
        (2, |call| if call.is_beside_itself { crashes("") } else { RIGHT.run(call) }),
    ];
    for (threads, solution) in solutions {
        let mut simulation = simulate(solution);
        simulation.threads = threads;
        let failure = simulation.failure();
        assert_eq!((failure.verdict(), &*kinds(&failure)), (Verdict::Flaky, ""));
    }
}

#[test]
fn a_solution_that_fails_in_two_ways_by_turns_is_not_flaky() {
    let failure =
        simulate(|call| if call.earlier_runs % 2 == 0 { crashes("") } else { hangs() }).failure();
    assert_eq!((failure.verdict(), failure.is_flaky), (Verdict::Crash, false));
}

#[test]
fn a_time_out_is_not_called_slowness_if_the_cases_are_quick_in_smaller_batches() {
    let failure =
        simulate(|call| if call.cases() > 60 { hangs() } else { RIGHT.run(call) }).failure();
    assert!(failure.verdict() == Verdict::TimeOut && failure.slowness.is_none());
}

#[test]
fn a_slow_solution_is_tried_in_smaller_batches() {
    let slow = |contestant: Contestant| {
        let time = |call: &Call<'_>| Duration::from_millis(50) * call.cases() as u32;
        simulate(move |call| Run { time: time(call), ..contestant.run(call) }).failure()
    };
    let failure = slow(RIGHT);
    assert_eq!((failure.verdict(), failure.slowness.unwrap().cases), (Verdict::TimeOut, 72));
    let failure = slow(Contestant { total: |_, moves| moves + i64::from(moves == 6), ..RIGHT });
    assert_eq!(failure.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_solution_that_is_a_little_slow_is_told_its_time_and_has_its_answers_checked() {
    let slow = |contestant: Contestant| {
        let time = Duration::from_millis(1400);
        simulate(move |call| Run { time, ..contestant.run(call) }).failure()
    };
    let report = report(&slow(RIGHT));
    assert!(
        report.ends_with("time-out: it took 1.4 s; the limit is 1 s (--timeout)\n"),
        "{report}"
    );
    let wrong = Contestant { total: |_, moves| moves + 1, ..RIGHT };
    assert_eq!(slow(wrong).verdict(), Verdict::WrongAnswer);
}

#[test]
fn the_limit_that_is_passed_first_gives_the_verdict() {
    for (time, verdict) in [(TIMEOUT / 2, Verdict::MemoryLimit), (TIMEOUT * 2, Verdict::TimeOut)] {
        let run = Run { ending: Ending::OutOfMemory(1 << 30), time, ..prints("") };
        assert_eq!(simulate(|_| run.clone()).failure().verdict(), verdict);
    }
}

#[test]
fn waiting_is_not_processor_time_but_has_a_limit_of_its_own() {
    let waiting = |real_time| simulate(move |call| Run { real_time, ..RIGHT.run(call) });
    assert!(waiting(4 * TIMEOUT).stress().is_ok_and(|pass| !pass.had_hiccup));
    let symptom = waiting(6 * TIMEOUT).failure().example.symptom.to_string();
    assert_eq!(symptom, "it was still running after 5 s; the limit is 1 s (--timeout)");
}
