//! Exceptions, hangs, crashes, and input that is not read.

use checker_judge::solution::Run;
use insta::assert_snapshot;

use crate::contestant::{Contestant, RIGHT};
use crate::harness::*;

#[test]
fn an_exception_is_told_with_the_last_line_of_the_solution_s_own_file() {
    let python = "Traceback (most recent call last):
  File \"/a b/mine.x\", line 40, in <module>
    main()
  File \"/a b/mine.x\", line 12, in main
    heappop(h)
  File \"/usr/lib/heapq.py\", line 7, in heappop
IndexError: \x1b[2J";
    let java = "Exception in thread \"Thread-0\" java.util.NoSuchElementException
\tat java.base/java.util.Scanner.next(Scanner.java:1594)
\tat Main.read(mine.x:12)
\tat Main.main(mine.x:40)";
    let rust = "\nthread 'main' (7) panicked at src/mine.x:12:5:\nattempt to divide by zero\nnote: run with";
    let wrapped = "Exception in thread \"main\" java.lang.ExceptionInInitializerError
\tat Main.main(mine.x:40)
Caused by: java.lang.ArithmeticException: / by zero
\tat Board.<clinit>(mine.x:12)
\t... 1 more";
    let in_thread = Run { errors: java.into(), ..prints("") };
    let runs = [crashes(python), in_thread, crashes(wrapped), crashes(rust)];
    assert_snapshot!(runs.map(|run| report(&simulate(|_| run.clone()).failure())).join("\n"));
}

#[test]
fn a_hang_from_the_second_case_on_is_shrunk_and_gets_its_line() {
    let mut simulation = simulate(|call| if call.cases() > 1 { hangs() } else { RIGHT.run(call) });
    simulation.stack_trace = "main\n at Thread.join(Thread.java:9)\n at main(mine.x:70)\n
worker\n at f(mine.x:12)\n at f(mine.x:25)\n at f(mine.x:25)\n at g(mine.x:58)\n at h(mine.x:66)";
    let failure = simulation.failure();
    assert!(failure.slowness.is_none());
    assert_snapshot!(report(&failure));
}

#[test]
fn a_crash_on_another_board_is_told() {
    let wrong = Contestant { total: |_, moves| moves + 1, ..RIGHT };
    let exception = "Exception in thread \"main\" Oops\n\tat Main.main(mine.x:40)";
    let reports = ["", exception].map(|errors| {
        let run = |call: &Call<'_>| match call.input.contains("\n13 13\n") {
            true => crashes(errors),
            false => wrong.run(call),
        };
        report(&simulate(run).failure())
    });
    assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_failure_on_a_simple_board_is_told_although_all_others_crash() {
    let run = |call: &Call<'_>| match call.input.lines().count() == 1 + 2 * call.cases() {
        true => prints("-1\n".repeat(call.cases())),
        false => crashes(""),
    };
    assert_snapshot!(report(&simulate(run).failure()));
}

#[test]
fn unread_input_is_the_cause_only_after_a_normal_end() {
    let import = "Traceback (most recent call last):\n  File \"mine.x\", line 1\nImportError";
    let runs = [
        (crashes(""), ""),
        (prints("7 7 7 7"), "input-not-read"),
        (prints(""), "input-not-read"),
        (hangs(), "hang"),
        (crashes(import), "exception"),
    ];
    let reports = runs.map(|(run, expected)| {
        let failure = simulate(|_| Run { left_input_unread: true, ..run.clone() }).failure();
        assert_eq!(kinds(&failure), expected);
        report(&failure)
    });
    assert_snapshot!(reports.join("\n"));
}
