//! After a failure, Ctrl-C is noticed soon. Work is counted, so no test reads a real clock.

use crate::contestant::Habit::*;
use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

/// The model needs well under a tenth of a second for this much work.
const MOST_WORK: u64 = 300_000;

/// No fault fits the first, so all are tried. The others get known faults, on large boards too.
const WRONG: [Contestant; 4] = [
    Contestant { total: |n, moves| moves + i64::from(n / 2 == 38), ..RIGHT },
    Contestant { total: |_, moves| moves.min(255), ..RIGHT },
    Contestant { allows: |jump| jump.found_so_far < 20, ..RIGHT },
    Contestant { habits: &[LeavesMover], farthest: 5, ..RIGHT },
];

#[test]
fn little_work_is_done_between_two_looks_for_ctrl_c() {
    for contestant in WRONG {
        let simulation = simulate(|call| contestant.run(call));
        simulation.failure();
        let looks = simulation.work_at_each_look();
        assert!(looks.last().unwrap() - looks[0] > MOST_WORK);
        let longest = looks.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        assert!(longest <= MOST_WORK, "{longest}");
    }
}

#[test]
fn ctrl_c_ends_the_search_at_once_and_leaves_no_half_cause() {
    for contestant in WRONG {
        let whole = simulate(|call| contestant.run(call));
        whole.failure();
        let looks = whole.work_at_each_look();
        let all_work = looks.last().unwrap() - looks[0];
        for tenths in [1, 5, 9] {
            let mut simulation = simulate(|call| contestant.run(call));
            let signal = work_so_far() + all_work * tenths / 10;
            simulation.ctrl_c_at_work = signal;
            let failure = simulation.with_trial(|trial| {
                let mut failure = trial.run().unwrap().err().unwrap();
                assert!(trial.triage(&mut failure).is_err());
                failure
            });
            assert!(work_so_far() - signal <= MOST_WORK);
            assert!(failure.diagnosis.causes.is_empty() && failure.diagnosis.notes.is_empty());
        }
    }
}
