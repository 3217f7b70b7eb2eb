//! Solutions that misbehave, as shell scripts.

use super::*;

fn script(place: &Place, options: &str, script: &str) -> Ran {
    place.write("solution.sh", script);
    place.run(&format!("stress --seed 1 {options} -- sh solution.sh"))
}

#[test]
fn rubbish_floods_and_silence_are_failures() {
    let scripts = [
        ("printf '\\033[2Jhello\\n'", "expected an answer, found `\\u{1b}[2Jhello`"),
        ("exit 0", "printed 0 answers for 1 case"),
        ("read t; echo 0 0", "prints more numbers than there are cases"),
        ("echo 0; echo oops >&2; exit 3", "oops\n\ncrash: the solution ended with exit status: 3"),
        ("echo 0; exit 1", "Check what main returns"),
        ("kill -KILL $$", "signal: 9"),
        ("yes 0", "printed far too much"),
        ("cat /dev/zero", "printed far too much"),
    ];
    for (text, message) in scripts {
        let ran = script(&scratch(&[]), "--timeout 60", text);
        assert!(
            ran.exits(1).contains(message)
                && !ran.stdout.contains('\x1b')
                && ran.stdout.len() < 3000,
            "{ran}"
        );
    }
    let ran = script(&scratch(&[]), "--runs 1 --timeout 0.2", "yes >&2");
    assert!(ran.exits(1).contains("time-out") && ran.stdout.len() < 3000, "{ran}");
}

#[test]
fn crlf_chatter_and_stragglers_are_no_failures() {
    let chatty = "sleep 600 & head -c 3000000 /dev/zero >&2; \"$CHECKER\" | awk '{ printf \"%s\\r\\n\", $0 }'";
    script(&scratch(&[]), "--runs 3 --timeout 60", chatty).exits(0);
}

#[test]
fn a_child_that_the_shell_left_us_is_not_killed() {
    let script = "mkfifo pipe; cat pipe & exec \"$CHECKER\" stress --seed 1 --runs 2 --timeout 60 -- \"$CHECKER\" > pipe";
    assert!(scratch(&[]).shell(script).exits(0).starts_with("passed"));
}

/// Starts a child in its group and one in a session of its own, and notes every process.
#[cfg(target_os = "linux")]
pub const FORKS: &str = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! >> pids; wait";

#[cfg(target_os = "linux")]
pub fn assert_none_left(place: &Place) {
    let pids = place.read("pids");
    assert!(pids.split_whitespace().count() >= 3);
    pids.split_whitespace()
        .for_each(|pid| assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} lives"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_a_time_out() {
    let place = scratch(&[("pids", "")]);
    let mut timeout = 0.1;
    // On a busy machine, the script may need longer to start its children.
    while place.read("pids").is_empty() && timeout < 100.0 {
        let ran = script(&place, &format!("--runs 1 --timeout {timeout}"), FORKS);
        assert!(
            ran.exits(1).contains("time-out:") && ran.stdout.contains("raise --timeout"),
            "{ran}"
        );
        timeout *= 4.0;
    }
    assert_none_left(&place);
}

/// Goes on with `$in` holding the input, and `right` printing its answers.
pub const READS: &str = "in=$(cat); right() { echo \"$in\" | \"$CHECKER\"; }\n";

fn reading(place: &Place, options: &str, rest: &str) -> Ran {
    script(place, options, &format!("{READS}{rest}"))
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    for jobs in ["-j1", "-j2"] {
        let once = "mkdir once 2> /dev/null && exit 3; right";
        let ran = reading(&scratch(&[]), &format!("{jobs} --timeout 60 --budget 0.5"), once);
        assert!(ran.exits(1).contains("\nflaky: ") && ran.stdout.contains("another run"), "{ran}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn one_run_s_end_spares_another_run_s_helper() {
    for environment in ["", "env -i"] {
        let helper = format!(
            "(setsid {environment} sh -c 'sleep 0.$((1 + $0 % 3)); echo' $$ &) | grep -q '' && right"
        );
        reading(&scratch(&[]), "-j2 --runs 8 --timeout 60", &helper).exits(0);
    }
}

pub const CRASHES_WHEN_LARGE: &str = "[ $(echo \"$in\" | wc -l) -gt 5000 ] && exit 1; right";

#[test]
fn shrinking_ends_with_its_budget_and_lists_no_hundred_boards() {
    let place = scratch(&[]);
    let ran = reading(&place, "--timeout 60 --budget 0.1 --save big.in", CRASHES_WHEN_LARGE);
    assert!(ran.exits(1).contains("so far") && ran.stdout.lines().count() < 24, "{ran}");
    assert!(place.read("big.in").lines().count() > 5000 && !ran.stdout.contains("use --save"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_command_to_repeat_with_repeats() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let place = scratch(&[("solution.sh", "printf '%s|' \"$@\" > seen; exit 1")]);
    place.write(OsStr::from_bytes(b"-\xff.in"), SAMPLE);
    let odd: [&[u8]; 6] = [b"two\nlines\n\n", b"-\xfe%s\\", b"it's $HOME", b"", b"\x1b[2J", b"~"];
    let words = [&b"stress"[..], b"-j1", b"--data=-\xff.in", b"--", b"sh", b"solution.sh"];
    let words = words.into_iter().chain(odd).map(OsStr::from_bytes);
    let first = Ran::of(place.command(&CHECKER).args(words));
    let repeat =
        first.exits(1).lines().find_map(|line| line.strip_prefix("repeat with: ")).unwrap();
    assert!(repeat.contains(" -j1 ") && !repeat.contains('\x1b'));
    std::fs::remove_file(place.root.join("seen")).unwrap();
    assert!(place.shell(repeat).exits(1).ends_with(&format!("{repeat}\n")));
    assert_eq!(
        std::fs::read(place.root.join("seen")).unwrap(),
        [odd.join(&b'|'), b"|".into()].concat()
    );
}

#[test]
fn an_input_without_cases_or_checkers_can_fail_too() {
    for (input, words) in [("0", "wrong answer:"), ("1 0", "With no checkers, the answer is 0")] {
        let place = scratch(&[
            ("1.in", input),
            ("solution.sh", "\"$CHECKER\" | awk '{ print $0 + 1 } END { if (!NR) print 1 }'"),
        ]);
        let ran = place.run("stress --data 1.in --timeout 60 --budget 600 sh solution.sh");
        assert!(ran.has_notice(1, "the contest allows").contains(words), "{ran}");
    }
}
