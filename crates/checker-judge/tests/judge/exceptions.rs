//! Exceptions and panics.

use checker_judge::solution::Run;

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
    for (run, message) in [
        (crashes(python), "IndexError: \\u{1b}[2J"),
        (Run { errors: java.into(), ..prints("") }, "java.util.NoSuchElementException"),
        (crashes(rust), "attempt to divide by zero"),
    ] {
        let failure = simulate(|_| run.clone()).failure();
        assert_eq!(kinds(&failure), "exception");
        assert_eq!(
            failure.diagnosis.causes[0].message,
            format!("It stops at mine.x:12 with `{message}`.")
        );
    }
}
