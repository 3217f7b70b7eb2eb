use std::fs;
use std::process::Command;

use insta::assert_snapshot;

use crate::flawed::FLAWED;
use crate::harness::*;

type Cases = Vec<Vec<reference::Cell>>;

/// A generous time-out, so that a busy machine changes no verdict.
fn stress(place: &Place, options: &str, fault: &str) -> Ran {
    let mut ran = place.run(&format!("stress --timeout 60 {options} -- '{}' {fault}", *FLAWED));
    ran.stdout = ran.stdout.replace(&*shlex::try_quote(&FLAWED).unwrap(), "./flawed");
    ran
}

fn fails_on(fault: &str, cases: &Cases) -> bool {
    let cells = |case: &Vec<_>| {
        case.iter().map(|(row, column)| format!("{row} {column}\n")).collect::<String>()
    };
    let input = cases.iter().fold(format!("{}\n", cases.len()), |text, case| {
        format!("{text}{}\n{}", case.len(), cells(case))
    });
    let place = scratch(&[("input", &input)]);
    let output = Command::new(&*FLAWED)
        .arg(fault)
        .stdin(fs::File::open(place.root.join("input")).unwrap())
        .output()
        .unwrap();
    output.stdout != reference::solve(&input).as_bytes()
}

/// Asserts that the fault is caught, and shrunk to a valid input from which nothing can go.
fn catch(fault: &str) -> (String, Cases) {
    let place = scratch(&[]);
    let ran = stress(&place, "--seed 1 --save small.in", fault);
    ran.exits(1);
    place.run("validate small.in").exits(0);
    let cases = reference::parse(&place.read("small.in"));
    assert!(fails_on(fault, &cases));
    for case in 0..cases.len() {
        let mut fewer = cases.clone();
        let checkers = fewer.remove(case).len();
        assert!(!fails_on(fault, &fewer), "{fault} without case {case}");
        for checker in (0..checkers).filter(|_| checkers > 1) {
            let mut fewer = cases.clone();
            fewer[case].remove(checker);
            assert!(!fails_on(fault, &fewer), "{fault} without checker {checker}");
        }
    }
    (ran.stdout, cases)
}

#[test]
fn a_right_solution_passes() {
    assert_eq!(
        stress(&testdata(), "--seed 3 --runs 20", "").exits(0),
        "passed: the solution is right on 20 inputs (seed 3)\n"
    );
    assert_eq!(
        stress(&testdata(), "--data boards --data accept", "").exits(0),
        "passed: the solution is right on 14 inputs\n"
    );
}

#[test]
fn each_known_misreading_is_named() {
    let misreadings = [
        ("adjacent-pivot", "the pivot must be adjacent"),
        ("mover-stays", "the mover stays on its origin"),
        ("ignores-beyond-pivot", "checkers beyond the pivot are ignored"),
        ("ignores-before-pivot", "checkers before the pivot are ignored"),
        ("lands-behind-pivot", "it lands just behind the pivot"),
        ("single-jumps", "single jumps only"),
        ("steps-count", "one-cell steps count"),
        ("origin-counts", "the origin counts as a destination"),
        ("return-counts", "the origin counts as a destination after a jump back to it"),
    ];
    for (fault, words) in misreadings {
        let (account, cases) = catch(fault);
        assert!(account.contains(&format!("likely misreading: {words}\n")), "{account}");
        assert!(cases.len() == 1 && cases[0].len() <= 3, "{account}");
    }
}

#[test]
fn other_faults_are_caught_and_blamed_on_no_misreading() {
    for (fault, cases) in [
        ("jump-limit-5", 1),
        ("chain-cap", 1),
        ("small-array", 1),
        ("full-board-crash", 1),
        ("stale-board", 2),
    ] {
        let (account, shrunk) = catch(fault);
        assert!(!account.contains("likely misreading") && shrunk.len() == cases, "{account}");
    }
}

#[test]
fn the_account_of_a_failure() {
    let runs = [
        ("--seed 1", "ignores-beyond-pivot"),
        ("--seed 1 --runs 5", "stale-board"),
        ("--data boards", "jump-limit-5"),
    ];
    assert_snapshot!(
        runs.map(|(options, fault)| stress(&testdata(), options, fault).to_string()).join("\n")
    );
}

#[test]
fn the_printed_seed_repeats_the_run_on_any_number_of_threads() {
    let first = stress(&testdata(), "-j3", "small-array");
    let seed = first.exits(1).split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(
        stress(&testdata(), &format!("-j1 --seed {seed}"), "small-array").stdout,
        first.stdout
    );
}

#[test]
fn what_cannot_be_run_or_read_is_an_error() {
    let place = scratch(&[("1.in", SAMPLE), ("2.in", "1")]);
    place.run("stress -- ./absent").fails_with("./absent: error: cannot start");
    place.run("stress -- 1.in").fails_with("put ./ before its name");
    stress(&place, "--data .", "").fails_with("2.in:1:1: error:");
    stress(&place, "--data . --save 1.in", "single-jumps").fails_with("not overwritten");
}

#[cfg(unix)]
mod unruly {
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
            ("echo 0 0", "printed 2 answers for 1 case"),
            (
                "echo 0; echo oops >&2; exit 3",
                "oops\n\ncrash: the solution ended with exit status: 3",
            ),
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
        let ran = script(&scratch(&[]), "--timeout 0.3", "yes >&2");
        assert!(ran.exits(1).contains("time-out") && ran.stdout.len() < 3000, "{ran}");
    }

    #[test]
    fn crlf_chatter_and_stragglers_are_no_failures() {
        let chatty = "sleep 600 & head -c 3000000 /dev/zero >&2; \"$CHECKER\" | awk '{ printf \"%s\\r\\n\", $0 }'";
        script(&scratch(&[]), "--runs 3 --timeout 60", chatty).exits(0);
    }

    #[test]
    fn a_child_that_the_shell_left_us_is_not_killed() {
        let script = "mkfifo pipe; cat pipe & exec \"$CHECKER\" stress --runs 2 --timeout 60 -- \"$CHECKER\" > pipe";
        assert!(scratch(&[]).shell(script).exits(0).starts_with("passed"));
    }

    #[test]
    fn a_time_out_is_shrunk() {
        let ran = testdata().run(&format!("stress --seed 1 --timeout 1 -- '{}' hang", *FLAWED));
        assert!(ran.stdout.contains("raise --timeout"), "{ran}");
        assert!(
            ran.exits(1).contains("shrunk to 1 case")
                && ran.stdout.contains("still running after 1 s"),
            "{ran}"
        );
    }

    /// Starts a child in its group and one in a session of its own, and notes every process.
    #[cfg(target_os = "linux")]
    const FORKS: &str = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! >> pids; wait";

    #[cfg(target_os = "linux")]
    fn assert_none_left(place: &Place) {
        let pids = place.read("pids");
        assert!(pids.split_whitespace().count() >= 3);
        pids.split_whitespace()
            .for_each(|pid| assert!(!fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} lives"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_process_outlives_a_time_out() {
        let place = scratch(&[]);
        script(&place, "--timeout 1", FORKS).exits(1);
        assert_none_left(&place);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_process_outlives_ctrl_c() {
        use std::os::unix::process::ExitStatusExt;

        use rustix::process::{Pid, Signal, kill_process};

        let place = scratch(&[("solution.sh", FORKS), ("pids", "")]);
        let mut checker = place
            .command(CHECKER)
            .args(["stress", "--timeout", "600", "--", "sh", "solution.sh"])
            .spawn()
            .unwrap();
        while place.read("pids").is_empty() && checker.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
        assert_eq!(checker.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
        assert_none_left(&place);
    }
}
