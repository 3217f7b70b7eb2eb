//! `stress` on source files. Most need a compiler other than Rust's, and so run only when asked for.

mod slips;

use std::time::Instant;

use serde_json::Value;

use crate::harness::*;

const CUBE: &str = "cube.py";
const DOUBLED: &str = "doubled.cpp";
const NUMBERED: &str = "numbered.java";
const SLANTED: &str = "slanted.c";
const SCREEN: usize = 24;

type Edits<'a> = &'a [(&'a str, &'a str)];

/// A directory with an edited copy of one of the solutions.
fn edited(name: &str, edits: Edits<'_>) -> Place {
    let text = edits.iter().fold(package("tests/solutions").read(name), |text, (from, to)| {
        assert!(text.contains(from), "{name} has no `{from}`");
        text.replacen(from, to, 1)
    });
    scratch(&[(name, &text)])
}

/// Only a solution that hangs is given a time-out that a busy machine could reach.
fn stress(name: &str, edits: Edits<'_>, options: &str) -> Ran {
    let timeout = if options.contains("--timeout") { "" } else { "--timeout 30 --budget 60" };
    edited(name, edits).run(&format!("stress {name} --seed 1 {timeout} {options}"))
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn each_slip_gets_its_true_causes_and_no_other() {
    let mut mistakes = Vec::new();
    for &(name, kinds, edits) in slips::SLIPS {
        let start = Instant::now();
        let hangs = edits.iter().any(|(_, to)| to.contains("seen[tx][ty] = 0"));
        let options = if hangs { "--json --timeout 2" } else { "--json" };
        let ran = stress(name, edits, options);
        assert_eq!(ran.code, Some(1), "{name} with {edits:?}: {ran}");
        let causes = ran.json()[0]["causes"].as_array().unwrap().clone();
        let mut found: Vec<_> =
            causes.iter().map(|cause| cause["kind"].as_str().unwrap()).collect();
        found.sort_unstable();
        let messages = Value::from_iter(causes.iter().map(|cause| cause["message"].clone()));
        println!("{:5.2} s  {name}  {kinds}  {messages}", start.elapsed().as_secs_f64());
        if found.join(" ") != kinds {
            mistakes.push(format!("{name} with {edits:?} is not `{kinds}`: {ran}"));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn a_right_solution_fits_one_screen_whether_fast_or_slow() {
    let pauses = [
        (CUBE, "board = set(pieces)", "__import__('time').sleep(0.04); board = set(pieces)"),
        (DOUBLED, "int n;", "int n; timespec pause{0, 40000000}; nanosleep(&pause, 0);"),
        (
            NUMBERED,
            "int total = 0;",
            "int total = 0; java.util.concurrent.locks.LockSupport.parkNanos(40000000);",
        ),
        (SLANTED, "ans = 0;", "ans = 0; extern int usleep(unsigned); usleep(40000);"),
    ];
    for (name, from, to) in pauses {
        let fast = stress(name, &[], "--runs 15");
        assert!(fast.exits(0).contains(" with: ") && fast.stdout.lines().count() < 5, "{fast}");
        let header =
            if name == DOUBLED { ("#include", "#include <ctime>\n#include") } else { ("", "") };
        let slow = stress(name, &[(from, to), header], "--timeout 2 --budget 6");
        assert!(slow.exits(1).contains("In smaller batches it is right"), "{slow}");
        assert!(slow.stdout.lines().count() < SCREEN / 2, "{slow}");
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn a_compile_error_is_told_in_the_compiler_s_words() {
    let mistakes = [
        (CUBE, "def jumps", "SyntaxError"),
        (DOUBLED, "int bfs", "oops"),
        (NUMBERED, "static int id", "oops"),
        (SLANTED, "void dfs", "oops"),
    ];
    for (name, place, words) in mistakes {
        stress(name, &[(place, &format!("oops ) {place}"))], "").fails_with(words);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn the_chosen_compiler_is_used() {
    let place = edited(SLANTED, &[("ans++", "ans += ONE")]);
    let with = |compiler: &str| {
        let arguments = ["stress", "--runs", "2", "--timeout", "30", SLANTED];
        Ran::from(place.command(&CHECKER).args(arguments).env("CC", compiler).output().unwrap())
    };
    assert!(with("cc -DONE=1").exits(0).starts_with("built with: cc -DONE=1 -O2"));
    with("no-such-cc").fails_with("looked for no-such-cc");
}

#[test]
#[ignore = "needs C, C++ and Java"]
fn a_solution_gets_a_judge_s_stack_and_definitions() {
    let deep = "int deep(int n) { volatile char pad[200]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }\nint main() { deep(400000);";
    let local =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nnew int; int T;";
    stress(DOUBLED, &[("int main() {", deep), ("int T;", local)], "--runs 2").exits(0);
    let deep = "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }\n    static int id";
    let edits = [
        ("static int id", deep),
        ("Scanner in", "deep(500000); Scanner in"),
        ("import", "package mine;\nimport"),
    ];
    stress(NUMBERED, &edits, "--runs 2").exits(0);
}

#[test]
#[ignore = "needs C and C++ with sanitizers"]
fn a_sanitizer_s_report_names_the_error_and_its_line() {
    let reads = [
        ("volatile int x = len[n + 16];", "out of bounds"),
        ("int* p = new int[n]; volatile int x = p[n];", "heap-buffer-overflow"),
        ("vector<int> v(n); v.reserve(200); volatile int x = v[n];", "Assertion"),
    ];
    for (read, error) in reads {
        let ran = stress(DOUBLED, &[("int ans = 0;", &format!("int ans = 0; {read}"))], "");
        let cause = ran.exits(1).lines().find(|line| line.starts_with("cause:")).unwrap();
        assert!(cause.contains(error) && cause.contains("doubled.cpp:55"), "{ran}");
        assert!(!ran.stdout.contains("Shadow") && ran.stdout.contains("\ncrash:"), "{ran}");
    }
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn a_ready_made_program_that_reports_but_is_right_gets_a_warning() {
    let place = edited(
        DOUBLED,
        &[("int ans = 0;", "int ans = 0; new int[n]; volatile int x = 2147483647 + n;")],
    );
    let arguments =
        ["-g", "-w", "-std=c++17", "-fsanitize=address,undefined", DOUBLED, "-o", "mine"];
    assert!(place.command("c++").args(arguments).status().unwrap().success());
    let ran = place.run("stress --runs 2 --timeout 30 ./mine");
    assert_eq!(ran.code, Some(0), "{ran}");
    assert!(ran.stderr.starts_with("warning:") && ran.stderr.contains("doubled.cpp:55"), "{ran}");
}

#[test]
#[ignore = "needs Python"]
fn a_slow_solution_is_diagnosed_in_smaller_batches_or_told_that_time_ran_out() {
    let edits = [
        ("board = set(pieces)", "__import__('time').sleep(0.02); board = set(pieces)"),
        ("board - {p}", "board"),
    ];
    let ran = stress(CUBE, &edits, "--timeout 1 --budget 20");
    assert!(
        ran.exits(1).contains("cause: The mover stays") && !ran.stdout.contains("time-out"),
        "{ran}"
    );
    let ran = stress(CUBE, &edits, "--timeout 30 --budget 0.1");
    assert!(ran.exits(1).contains("ran out of time") && !ran.stdout.contains("cause:"), "{ran}");
}

#[test]
fn a_rust_source_is_built_and_leaves_nothing_behind() {
    let place = scratch(&[
        ("-my sol.rs", &package("examples").read("flawed.rs")),
        ("bad.rs", "fn main() { oops }"),
    ]);
    let ran = place.run("stress --runs 2 --timeout 60 -- '-my sol.rs'");
    assert!(ran.exits(0).starts_with("built with: rustc -O"), "{ran}");
    place.run("stress bad.rs").fails_with("cannot find value `oops`");
    assert_eq!(place.files().len(), 2);
    let without = place.command(&CHECKER).args(["stress", "bad.rs"]).env("PATH", "").output();
    Ran::from(without.unwrap()).fails_with("looked for rustc");
}
