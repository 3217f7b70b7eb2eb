//! We see only counts, so a report names a move only where the count agrees with it.

use super::*;

const COUNT: &str = "len(reach(p, board - {p}))";

fn report(edits: Edits<'_>) -> String {
    stress(CUBE, edits, "").exits(1).to_owned()
}

#[test]
#[ignore = "needs Python"]
fn a_count_that_is_too_high_misses_no_move_and_each_cause_names_its_case() {
    let report = report(&[
        ("def reach", "seen = set()\ndef reach"),
        ("seen, todo = {start}, [start]", "seen.add(start); todo = [start]"),
        ("return seen - {start}", "return len(seen) - 1"),
        (COUNT, "reach(p, board - {p})"),
    ]);
    assert!(report.contains("Clear the visited array") && !report.contains("misses"), "{report}");
    let causes = Vec::from_iter(report.split("\ncause: ").skip(1));
    assert!(report.contains("wrong answer: case 1 has"), "{report}");
    assert!(causes[0].contains("other cases") && causes[0].contains("about case 3."), "{report}");
    assert!(causes[1].contains("visited") && causes[1].contains("about case 1."), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_start_cell_that_is_marked_but_counted_makes_no_illegal_jump() {
    let report = report(&[("return seen - {start}", "return seen if len(seen) > 1 else []")]);
    assert!(report.contains("It counts the start cell whenever the checker can move."), "{report}");
    assert!(report.contains("do not count it") && !report.contains("illegal"), "{report}");
}

#[test]
#[ignore = "needs C++"]
fn a_vague_second_cause_gets_the_next_step() {
    let ran = stress(DOUBLED, &[("sizeof vis", "15 * sizeof vis[0]")], "");
    assert_eq!(ran.exits(1).matches("\ncause: ").count(), 2, "{ran}");
    let step = ran.stdout.lines().find(|line| line.starts_with("Next step: "));
    assert!(step.is_some_and(|step| step.contains("as the input writes it")), "{ran}");
}
