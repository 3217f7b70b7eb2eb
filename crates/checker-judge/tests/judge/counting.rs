//! Which inputs a failing solution has passed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::contestant::RIGHT;
use crate::harness::*;

#[test]
fn the_sanitizers_count_whether_or_not_an_answer_is_wrong() {
    let overflow = "mine.x:7:13: runtime error: signed integer overflow";
    for (wrong_input, failed) in [(None, vec![1, 9]), (Some(4), vec![1, 4, 9])] {
        let mut simulation = simulate(|call| {
            if call.is_sanitized && (call.is_input(1) || call.is_input(9)) {
                crashes(overflow)
            } else if wrong_input.is_some_and(|index| call.is_input(index)) {
                prints("7")
            } else {
                RIGHT.run(call)
            }
        });
        simulation.has_sanitizers = true;
        assert_eq!(simulation.failed_inputs(), failed);
    }
}

#[test]
fn a_time_out_costs_a_test_only_if_it_repeats() {
    let has_stalled = AtomicBool::new(false);
    let simulation = simulate(|call| {
        if call.is_input(1) {
            prints("7")
        } else if call.is_input(6) || call.is_input(3) && !has_stalled.swap(true, Relaxed) {
            hangs()
        } else {
            RIGHT.run(call)
        }
    });
    assert_eq!(simulation.failed_inputs(), [1, 6]);
}
