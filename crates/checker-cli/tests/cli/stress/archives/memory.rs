//! A solution's memory is its own, whatever `checker` has read before.

use super::*;

const MIB: usize = 1 << 20;

/// Judges these two beside the rest of the class, with a limit of 64 MiB.
#[track_caller]
fn assert_memory_is_their_own(place: &Place, options: &str, large: usize) {
    place.write("d/large.py", format!("{RIGHT}use {large}"));
    place.write("d/small.py", RIGHT);
    let ran = judge(place, &format!("d --json --memory-limit 64 {options}"));
    let line = |name: &str| ran.json().into_iter().find(|line| line["solution"] == name).unwrap();
    assert_eq!(line("d/large.py")["verdict"], "memory-limit", "{ran}");
    let small = line("d/small.py");
    assert!(small["peak_memory_bytes"].as_u64() < Some(24 * MIB as u64), "{small}");
}

#[test]
fn a_classmate_s_film_changes_no_figure_and_no_verdict() {
    let place = class(&[]);
    let hand_in = zip(&[("a.py", RIGHT.into()), ("film.mp4", vec![0; 100 * MIB])]);
    place.write("d/all.zip", zip(&[("bo/hw.zip", hand_in)]));
    assert_memory_is_their_own(&place, "", 66);
}

#[test]
fn the_sources_that_we_still_hold_are_not_a_solution_s_memory() {
    let place = class(&[]);
    for number in 0..9 {
        place.write(format!("d/{number}.py"), RIGHT.to_owned() + &"#".repeat(15 * MIB));
    }
    assert_memory_is_their_own(&place, "", 110);
}

#[test]
fn a_large_test_is_not_a_solution_s_memory() {
    let place = class(&[]);
    let cases = 1_200_000;
    place.write("large.in", format!("{cases}\n{}", "1\n1 1\n".repeat(cases)));
    assert_memory_is_their_own(&place, "--data large.in", 90);
}

#[test]
fn a_figure_that_may_be_ours_is_shown_as_a_bound_or_not_at_all() {
    let place = class(&[]);
    place.write("d/large.py", format!("{RIGHT}use 40"));
    place.write("d/small.py", RIGHT);
    let ran = judge(&place, "d");
    let figures = Vec::from_iter(ran.exits(0).lines().filter_map(|line| line.split_once(" s ")));
    let measured = |row: usize| figures[row].1.split_whitespace().next()?.parse::<u32>().ok();
    assert!(measured(0).is_some_and(|large| (40..48).contains(&large)), "{ran}");
    assert!(measured(1) < Some(6), "{ran}");
}
