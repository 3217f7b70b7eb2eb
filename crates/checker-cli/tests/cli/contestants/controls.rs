//! A report says only what a control has confirmed, and loses no clue.

use super::*;

/// The report from the first cause on.
fn causes(name: &str, edits: Edits<'_>) -> String {
    let ran = stress(name, edits, "");
    ran.exits(1).split_once("\ncause: ").unwrap_or_else(|| panic!("{ran}")).1.to_owned()
}

#[test]
#[ignore = "needs C++"]
fn a_loop_that_ends_at_the_edge_is_not_blamed_on_checkers_in_a_line() {
    let leaves = "if (inside(r + k * dr[d], c + k * dc[d]) \
                  && !inside(r + 2 * k * dr[d], c + 2 * k * dc[d])) break; bool ok";
    let causes = causes(DOUBLED, &[("bool ok", leaves)]);
    assert!(
        causes.contains("would land outside the board") && !causes.contains("line"),
        "{causes}"
    );
}

#[test]
#[ignore = "needs C++"]
fn rows_that_are_not_cleared_are_named_and_the_order_is_told_with_the_cause() {
    let causes = causes(DOUBLED, &[("sizeof vis", "15 * sizeof vis[0]")]);
    let last = causes.split_once("\ncause: ").unwrap().1.lines().next().unwrap();
    assert!(last.starts_with("Its answer changes when the same checkers are listed"), "{causes}");
    assert!(
        last.contains(
            "that we tried, it was wrong only where a jump onto rows 16 to 17 is possible."
        ),
        "{causes}"
    );
}

#[test]
#[ignore = "needs C++"]
fn a_condition_is_told_as_a_measurement_and_not_as_a_law() {
    let causes = causes(DOUBLED, &[("sizeof vis", "16 * sizeof vis[0]")]);
    assert!(
        causes.contains(" checkers that we tried, ") && !causes.contains("only if"),
        "{causes}"
    );
}

#[test]
#[ignore = "needs C++"]
fn a_set_up_that_skips_the_last_cell_of_each_row_leaves_old_checkers() {
    let set_up = "for (int r = 0; r < 17; r++) for (int c = 13 - len[r]; c < 11 + len[r]; c += 2)
        occ[r][c] = false, cell[r][c] = true;";
    let edits = [
        ("j < len[r]; j++) cell", "j < 0; j++) cell"),
        ("memset(occ, 0, sizeof occ);", set_up),
        ("occ[R[i]][C[i]] = true;", "occ[R[i]][C[i]] = cell[R[i]][C[i]] = true;"),
    ];
    let causes = causes(DOUBLED, &edits);
    assert!(causes.contains("It does not reset some data between two cases."), "{causes}");
}

#[test]
#[ignore = "needs C++ and C"]
fn left_over_data_is_told_from_reading_the_wrong_numbers() {
    let leaves = "does not reset some data";
    let misreads = "reads too many or too few numbers";
    let slips = [
        (DOUBLED, "memset(occ, 0, sizeof occ);", "", leaves, misreads),
        (SLANTED, "ans = 0;", "", leaves, misreads),
        (DOUBLED, "int i = 0; i < n", "int i = 0; i <= n", misreads, leaves),
        (DOUBLED, "int i = 0; i < n", "int i = 1; i < n", misreads, leaves),
    ];
    for (name, from, to, told, not_told) in slips {
        let ran = stress(name, &[(from, to)], "--no-sanitizers");
        assert!(ran.exits(1).contains(told) && !ran.stdout.contains(not_told), "{ran}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_solution_that_stops_before_it_reads_is_told_where_it_stopped() {
    let causes = causes(CUBE, &[("import sys", "import nmupy"), ("sys.stdin", "open(0)")]);
    assert!(causes.starts_with("It stops at cube.py:2 with `ModuleNotFoundError"), "{causes}");
    assert!(causes.contains("had not read anything") && !causes.contains("freopen"), "{causes}");
}

#[test]
#[ignore = "needs Java"]
fn an_exception_in_a_static_initializer_is_told_by_its_real_error() {
    let causes = causes(NUMBERED, &[("first = new int[18]", "first = new int[-18]")]);
    let real_error = "It stops at numbered.java:6 with `java.lang.NegativeArraySizeException";
    assert!(causes.starts_with(real_error), "{causes}");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_answer_on_one_checker_is_told_although_two_recurse_without_end() {
    let never_marks = "def count(p, others):\n    \
                       return sum(1 + count(q, others) for q in jumps(*p, others))\n\ndef reach";
    let edits =
        [("def reach", never_marks), ("len(reach(p, board - {p}))", "count(p, board - {p}) - 1")];
    let causes = causes(CUBE, &edits);
    assert!(causes.starts_with("On boards with 1 checker, it counts 1 move too few."), "{causes}");
    assert!(causes.contains("It also crashes") && causes.contains("RecursionError"), "{causes}");
}

#[test]
#[ignore = "needs C++"]
fn the_build_line_has_only_what_matters_to_the_user() {
    let ran = edited(DOUBLED, &[]).shell("CXX='g++ -DMINE' checker stress doubled.cpp --runs 1");
    assert!(ran.exits(0).starts_with("built with: g++ -DMINE -O2 -std=gnu++20\n"), "{ran}");
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn a_forgotten_freopen_is_the_only_cause() {
    let reopens = "freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);";
    // These stand for local variables that were never read, and for what follows from them.
    let garbage = "int unset, spare; volatile int big = 2147483647; big = big + 1;";
    let main = format!("{reopens} {garbage} printf(\"%d\", unset); int T = 0;");
    let causes = causes(DOUBLED, &[("int T;", &main)]);
    assert!(causes.starts_with("It never reads standard input."), "{causes}");
    assert!(causes.contains("freopen") && !causes.contains("doubled.cpp:"), "{causes}");
}

#[test]
#[ignore = "needs C++"]
fn a_shortcut_that_skips_a_cell_is_not_told_to_reset_more() {
    let shortcut = "if (n == 1) { puts(\"0\"); continue; } memset(occ";
    let ran = stress(DOUBLED, &[("memset(occ", shortcut)], "--no-sanitizers");
    assert!(ran.exits(1).contains("too many or too few numbers"), "{ran}");
}

#[test]
#[ignore = "needs Java"]
fn a_row_without_neighbours_is_not_called_shifted() {
    let none_onto =
        "for (int[] cell : next) for (int d = 0; d < 6; d++) if (cell[d] == 120) cell[d] = -1;";
    let slips = [("", "a jump from row 17 is possible."), (none_onto, "does not have row 17.")];
    for (more, words) in slips {
        let slip = format!("Arrays.fill(next[120], -1); {more} Scanner in");
        let causes = causes(NUMBERED, &[("Scanner in", &slip)]);
        assert!(causes.contains(words) && !causes.contains("too far"), "{causes}");
    }
}

#[test]
#[ignore = "needs C++"]
fn a_wrong_test_for_blockers_is_told_with_a_next_step() {
    let lets_one_pass: Edits<'_> = &[
        ("bool ok = true;", "bool ok = true; int seen = 0;"),
        (
            "&& !occ[r + j * dr[d]][c + j * dc[d]];",
            "&& (seen += occ[r + j * dr[d]][c + j * dc[d]]) < 2;",
        ),
    ];
    let starts_late: Edits<'_> = &[
        ("int j = k + 1", "int j = k + 2"),
        ("bool ok = true;", "bool ok = inside(r + 2 * k * dr[d], c + 2 * k * dc[d]);"),
    ];
    for edits in [starts_late, lets_one_pass] {
        let causes = causes(DOUBLED, edits);
        assert!(causes.contains("only where a jump is blocked by "), "{causes}");
        assert!(causes.contains("compare with the list above.\nrepeat with: "), "{causes}");
    }
}
