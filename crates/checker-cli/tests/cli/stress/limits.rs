//! The limits on time, memory and files, on Linux.

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use super::unruly::READS;
use crate::harness::*;

fn judge(options: &str, script: &str) -> Ran {
    let place =
        scratch(&[("1.in", ONE_CHECKER), ("solution.sh", &format!("{READS}{script}; right"))]);
    place.run(&format!("stress --data 1.in --budget 0.1 {options} -- sh solution.sh"))
}

/// A child that uses one second of processor time, however busy the computer is.
const WORKS_A_SECOND: &str = "sh -c 'ulimit -t 1; while :; do :; done'";

#[test]
fn waiting_is_not_counted_but_has_a_limit_of_its_own() {
    judge("", "sleep 1.2").exits(0);
    let ran = judge("--timeout 0.1", "sleep 600");
    assert!(ran.exits(1).contains("still running after 0.5 s; the limit is 0.1 s"), "{ran}");
}

#[test]
fn the_time_of_children_counts_even_if_nobody_waits_for_them() {
    for script in [WORKS_A_SECOND.to_owned(), format!("(setsid {WORKS_A_SECOND} &) | cat")] {
        let ran = judge("--timeout 60 --json", &script);
        assert!(ran.json()[0]["slowest_seconds"].as_f64().unwrap() > 0.8, "{ran}");
        assert_eq!(judge("--timeout 0.7 --json", &script).json()[0]["verdict"], "time-out");
    }
}

#[test]
fn memory_is_limited_for_all_children_together() {
    // `tail` keeps a whole line in memory, and `sleep` never reads it.
    let holds = |size: &str| format!("head -c {size} /dev/zero | tail | sleep 600");
    let runaway = holds("4G");
    let scripts =
        [format!("({runaway} &); sleep 600"), format!("{0} & {0}", holds("40M")), runaway];
    for script in scripts {
        let ran = judge("--timeout 60 --memory-limit 64 --json", &script);
        ran.exits(1);
        assert_eq!(ran.json()[0]["verdict"], "memory-limit");
    }
    let ran = judge("--timeout 60 --memory-limit 64", &holds("80M"));
    assert!(
        ran.exits(1).contains("memory limit: it needed more than the limit of 64 MiB"),
        "{ran}"
    );
    assert!(ran.stdout.contains(" --memory-limit 64 "), "{ran}");
    judge("--timeout 60 --memory-limit 64", "head -c 40M /dev/zero | tail > /dev/null").exits(0);
}

/// After these lines, a script shares its only core with a busy loop.
const BUSY_LOOP: &str =
    "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -pc $core $$ > /dev/null
    while :; do :; done & trap 'kill $!' EXIT";

/// Judges a script with a low `priority`.
fn beside_a_busy_loop(options: &str, priority: &str, script: &str) -> (Ran, Place) {
    let place = scratch(&[("1.in", ONE_CHECKER), ("solution.sh", script)]);
    let ran = place.shell(&format!(
        "{BUSY_LOOP}
        checker stress --data 1.in --budget 0.1 {options} -- {priority} sh solution.sh"
    ));
    (ran, place)
}

#[test]
fn waiting_for_a_processor_is_not_the_solution_s_fault() {
    // It gets a sixtieth of the core, and wants it for two seconds of real time.
    let works = "now() { read now rest < /proc/uptime; now=${now%.*}${now#*.}; }; now; start=$now
        until [ $((now - start)) -ge 200 ]; do now; done; echo $((now - start)) > waited; echo 0";
    let (ran, place) = beside_a_busy_loop("--timeout 0.2", "nice -n 19", works);
    assert!(!ran.exits(0).contains("time-out"), "{ran}");
    // A solution that sleeps would have been stopped after 100 hundredths of a second.
    assert!(place.read("waited").trim().parse::<u32>().unwrap() > 100);
}

#[test]
fn a_child_that_waits_for_a_processor_never_gives_a_time_out() {
    // The child gets a sixtieth of the core, and wants it for half a second or more.
    let waits = "sleep 0.6 & nice -n 19 sh -c \"while kill -0 $! 2> /dev/null; do :; done\"";
    let place = with_stand_in(&[("1.in", ONE_CHECKER), ("2.in", SAMPLE)]);
    let judge = |answer: &str, words: &str| {
        place.write("d/a.cpp", format!("{waits}; echo {answer}"));
        let options = "--data 1.in --timeout 0.3 --budget 0.1 --no-sanitizers --json";
        place.shell(&format!("{BUSY_LOOP}; ({})", stress_command(&format!("{options} {words}"))))
    };
    let ran = judge("0", "d/a.cpp");
    ran.fails_with("d/a.cpp: error: its answers are right, but its time is not known");
    assert_eq!(ran.json()[0]["verdict"], "error");
    // A wrong answer is certain, but the number of tests that were passed is not.
    let object = &judge("0", "d --data 2.in").json()[0];
    assert!(object["verdict"] == "wrong-answer" && object["passed_count"].is_null(), "{object}");
    judge("0", "sh d/a.cpp").exits(0);
}

#[test]
fn a_run_whose_time_is_not_known_is_tried_again_after_the_sanitized_build() {
    // A child is busy for as long as the second compiler is.
    let builds = "#build [ $SANITIZED ] && sleep 4 && touch $TMPDIR/built";
    let waits = "sleep 1.5 & nice -n 19 sh -c \"while kill -0 $! 2> /dev/null; do :; done\"";
    let source = format!("{builds}\n[ -e ../built ] || {{ {waits}; }}; echo 0");
    let place = with_stand_in(&[("1.in", ONE_CHECKER), ("a.cpp", &source)]);
    let command = stress_command("--data 1.in --timeout 1 a.cpp");
    place.shell(&format!("{BUSY_LOOP}; ({command})")).exits(0);
}

#[test]
#[ignore = "takes 14 seconds"]
fn a_run_that_gets_no_processor_ends_with_an_error() {
    let (ran, _) = beside_a_busy_loop("--timeout 0.2 --json", "chrt -i 0", "while :; do :; done");
    ran.fails_with("after 14 s it was still waiting for a processor");
    assert_eq!(ran.json()[0]["verdict"], "error");
}

#[test]
fn only_a_source_file_has_a_limit_on_the_files_that_it_writes() {
    let writes = |size: &str| format!("{RIGHT}; exec truncate -s {size} debug.txt");
    let place = with_stand_in(&[("a.cpp", &writes("257M")), ("b.cpp", &writes("256M"))]);
    let run = |words: &str| stress(&place, &format!("--runs 1 --timeout 60 --budget 0.1 {words}"));
    run("b.cpp").exits(0);
    run("sh a.cpp").exits(0);
    place.write("a.cpp", "exec dd if=/dev/zero of=debug.txt bs=1M seek=256 count=1");
    assert!(run("a.cpp").exits(1).contains("may not write a file of more than 256 MiB"));
}

#[test]
fn a_compiler_has_a_limit_on_its_files_too() {
    let place = with_stand_in(&[("a.cpp", "#build truncate -s 2049M $TMPDIR/big || exit 1")]);
    let ran = stress(&place, "--runs 1 --budget 0.1 --json a.cpp");
    assert_eq!(ran.json()[0]["verdict"], "compile-error", "{ran}");
}
