//! Solutions with a second, sanitized build.

use checker_judge::generate::OPENING;
use checker_judge::judge::Verdict;
use checker_judge::solution::Run;
use checker_judge::triage::Failure;
use checker_judge::trial::{Pass, SanitizedRuns};

use crate::contestant::Habit::KeepsBoard;
use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

const BAD_INDEX: &str = "mine.x:7:13: runtime error: index 100 out of bounds for type 'int [100]'";
const OVERFLOW: &str = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7";

type Function = fn(&Call<'_>) -> Run;

fn stress(plain: Function, sanitized: Function) -> Result<Pass, Box<Failure>> {
    let mut simulation =
        simulate(|call| if call.is_sanitized { sanitized(call) } else { plain(call) });
    simulation.has_sanitizers = true;
    simulation.stress()
}

fn right(call: &Call<'_>) -> Run {
    RIGHT.run(call)
}

#[test]
fn a_report_is_the_cause_of_a_crash() {
    let failure = simulate(|_| crashes(BAD_INDEX)).failure();
    assert_eq!((failure.verdict(), &*kinds(&failure)), (Verdict::Crash, "sanitizer"));
    insta::assert_snapshot!(report(&failure));
}

#[test]
fn a_report_keeps_every_variable_near_the_address() {
    let errors = "==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x664
        WRITE of size 4 at 0x664 thread T0
        0x664 is located 60 bytes to the left of global variable 'vis'
        0x664 is located 0 bytes to the right of global variable 'px'
        SUMMARY: AddressSanitizer: global-buffer-overflow
        0x999 is located 0 bytes to the right of global variable 'of_a_later_report'";
    let failure = simulate(|_| crashes(errors)).failure();
    let lines = &failure.diagnosis.causes[0].report.as_ref().unwrap().lines;
    assert_eq!(*lines, Vec::from_iter(errors.lines().take(4).map(str::trim)));
}

#[test]
fn a_report_names_the_local_array_that_was_overrun() {
    let variable =
        "[112, 212) 'rows' (line 30) <== Memory access at offset 212 overflows this variable";
    let errors = format!(
        "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x404
        Address 0x404 is located in stack of thread T0 at offset 212 in frame
          This frame has 2 object(s):
            [48, 52) 't' (line 30)
            {variable}"
    );
    let failure = simulate(|_| crashes(&errors)).failure();
    assert_eq!(failure.diagnosis.causes[0].report.as_ref().unwrap().lines[2..], [variable]);
}

#[test]
fn a_slow_run_or_an_overflow_does_not_hide_a_later_report() {
    let builds: [Function; 2] = [
        |call| {
            if call.cases() < 100 {
                right(call)
            } else {
                Run { time: 3 * TIMEOUT, ..crashes(BAD_INDEX) }
            }
        },
        |call| crashes(if call.cases() < 100 { OVERFLOW } else { BAD_INDEX }),
    ];
    for sanitized in builds {
        assert_eq!(kinds(&stress(right, sanitized).err().unwrap()), "sanitizer");
    }
}

#[test]
fn runs_that_are_cut_short_are_counted() {
    let builds: [Function; 2] = [|_| hangs(), |_| crashes(OVERFLOW)];
    for sanitized in builds {
        let Ok(Pass { sanitizers: SanitizedRuns::Tried { inputs, finished }, .. }) =
            stress(right, sanitized)
        else {
            panic!("the sanitizers are said not to work");
        };
        assert_eq!((inputs, finished), (OPENING, 0));
    }
}

#[test]
fn a_report_replaces_the_findings_that_a_memory_error_can_cause() {
    let plain_builds: [(Function, _); 4] = [
        (|call| Contestant { habits: &[KeepsBoard], ..RIGHT }.run(call), "sanitizer"),
        (|call| prints("1\n".repeat(call.cases())), "sanitizer"),
        (|_| hangs(), "sanitizer"),
        (|call| Contestant { farthest: 5, ..RIGHT }.run(call), "jump-limit sanitizer"),
    ];
    for (plain, expected) in plain_builds {
        assert_eq!(kinds(&stress(plain, |_| crashes(BAD_INDEX)).err().unwrap()), expected);
    }
}

#[test]
fn a_memory_error_that_only_larger_inputs_show_is_not_called_stale_state() {
    let plain: Function = |call| match call.cases() {
        10 => Contestant { habits: &[KeepsBoard], ..RIGHT }.run(call),
        _ => Contestant { total: |_, moves| moves + 2, ..RIGHT }.run(call),
    };
    let sanitized: Function =
        |call| if call.cases() == 10 { crashes(BAD_INDEX) } else { right(call) };
    assert_eq!(kinds(&stress(plain, sanitized).err().unwrap()), "sanitizer wrong-count");
}

#[test]
fn an_abort_is_told_in_the_library_s_words() {
    let abort = "AddressSanitizer:DEADLYSIGNAL
==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1
    #0 0x7f in abort stdlib/abort.c:79:7
    #1 0x56 in main /my include/mine.x:55:73";
    for (start, words) in [
        ("vector.h:403: libc++ Hardening ", "assertion __n < size() failed"),
        ("libc++abi: terminating due to ", "uncaught exception of type std::out_of_range: vector"),
        ("  what():  ", "std::bad_alloc"),
    ] {
        let failure = simulate(|_| crashes(&format!("{start}{words}\n{abort}"))).failure();
        let headline = &failure.diagnosis.causes[0].headline;
        assert_eq!(*headline, format!("The sanitizers stop it at mine.x:55: {words}."));
    }
}

#[test]
fn an_index_before_its_array_gets_the_same_words_as_one_after_it() {
    for error in ["stack-buffer-overflow", "stack-buffer-underflow"] {
        let errors = format!("==1==ERROR: AddressSanitizer: {error} on address 0x7f");
        let report = report(&simulate(|_| crashes(&errors)).failure());
        assert!(report.contains(&format!("{error} (an index is outside its array)")), "{report}");
    }
}

#[test]
fn a_report_before_any_reading_is_not_blamed_on_a_file() {
    let failure = simulate(|_| Run { left_input_unread: true, ..crashes(BAD_INDEX) }).failure();
    assert_eq!(kinds(&failure), "sanitizer");
    assert_eq!(failure.diagnosis.notes, ["It had not read anything from standard input yet."]);
}
