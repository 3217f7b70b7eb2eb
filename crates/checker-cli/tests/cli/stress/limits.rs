//! The limits on processor time and memory, on Linux.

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

#[test]
fn waiting_for_a_processor_is_not_the_solution_s_fault() {
    // With the lowest priority, it gets a sixtieth of the core that it shares with a busy loop.
    let works = "until [ $(cut -d ' ' -f 14 /proc/$$/stat) -ge 3 ]; do
        i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done; done; read t; echo 0";
    let place = scratch(&[("1.in", ONE_CHECKER), ("solution.sh", works)]);
    let ran = place.shell(
        "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -pc $core $$ > /dev/null
        while :; do :; done & trap 'kill $!' EXIT
        checker stress --data 1.in --timeout 0.2 --budget 0.1 -- nice -n 19 sh solution.sh",
    );
    assert!(!ran.exits(0).contains("time-out"), "{ran}");
}
