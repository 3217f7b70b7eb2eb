//! The limits on time, memory and files, with real programs.

use super::*;

#[test]
#[ignore = "needs C++ with sanitizers"]
fn only_memory_that_is_touched_counts() {
    let touching = |mebibytes: u32| {
        let code = format!("for (int i = 0; i < {mebibytes} << 8; i++) big[i << 12] = 1; int T;");
        let edits =
            [("int R[130]", "volatile char big[1536 << 20]; int R[130]"), ("int T;", &code)];
        edited(DOUBLED, &edits).run("stress doubled.cpp --runs 1 --timeout 60 --budget 0.1")
    };
    assert!(touching(900).exits(0).contains("found nothing"));
    assert!(touching(1536).exits(1).contains("\nmemory limit: "));
}

#[test]
#[ignore = "needs Java"]
fn java_gets_a_heap_of_the_limit_and_a_stack_that_soon_overflows() {
    let with = |code: &str| {
        let recursion = "static int deep() { return deep() + 1; }\n    static int id";
        let edits = [("static int id", recursion), ("Scanner in", &format!("{code}; Scanner in"))];
        edited(NUMBERED, &edits).run("stress numbered.java --runs 1 --timeout 60 --budget 0.1")
    };
    with("byte[] big = new byte[800 << 20]").exits(0);
    assert!(with("byte[] big = new byte[1100 << 20]").exits(1).contains("\nmemory limit: "));
    assert!(with("deep()").exits(1).contains("StackOverflowError"));
}

#[test]
#[ignore = "needs Java"]
fn java_s_garbage_is_not_its_memory() {
    let garbage = "byte[] last = {}; for (int i = 0; i < 200; i++) last = new byte[12 << 20];";
    let place = edited(NUMBERED, &[("Scanner in", &format!("{garbage} Scanner in"))]);
    place.run("stress numbered.java --runs 1 --timeout 60 --memory-limit 128").exits(0);
}

#[test]
#[ignore = "needs C"]
fn a_program_that_hides_the_time_of_its_children_does_not_pass() {
    // After either call, the system forgets a child's processor time when the child ends.
    let ignores = "signal(SIGCHLD, SIG_IGN)";
    let never_waits = "sigaction(SIGCHLD, &(struct sigaction){.sa_flags = SA_NOCLDWAIT}, 0)";
    let unknown = ("error", "its time is not known");
    let runs: [(_, _, _, _, &[_]); 4] = [
        (ignores, "i < 10", "0.1", "0.5", &[unknown]),
        (never_waits, "i < 30", "0.1", "1", &[unknown]),
        (never_waits, "i < 1000", "0.002", "1", &[unknown]),
        // Starting children without end uses up the time, unless the limit on real time comes first.
        (ignores, "1", "0.002", "0.1", &[("time-out", ""), ("error", "still waiting")]),
    ];
    for (hides, children, seconds, limit, endings) in runs {
        let source = format!(
            "#include <signal.h>\n#include <stdio.h>\n#include <sys/wait.h>\n#include <time.h>
            #include <unistd.h>
            int main(void) {{
                {hides};
                for (int i = 0; {children}; i++) {{
                    if (fork() == 0) {{ while (clock() < {seconds} * CLOCKS_PER_SEC); _exit(0); }}
                    wait(0);
                }}
                puts(\"0\");
            }}"
        );
        let place = scratch(&[("a.c", &source), ("1.in", ONE_CHECKER)]);
        let options = format!("--timeout {limit} --budget 0.1 --no-sanitizers --json");
        let ran = place.run(&format!("stress a.c --data 1.in {options}"));
        let verdict = &ran.json()[0]["verdict"];
        let is_expected =
            |&(name, words): &(&str, &str)| verdict == name && ran.stderr.contains(words);
        assert!(endings.iter().any(is_expected), "{children}: {ran}");
    }
}

#[test]
#[ignore = "needs C with sanitizers"]
fn each_build_has_a_limit_on_memory() {
    // A compiler that is not stopped gives up here, before it harms the computer.
    let run = |source: &str| {
        let place = scratch(&[("a.c", source), ("1.in", ONE_CHECKER)]);
        place.write("cc", "ulimit -v 8000000; gcc \"$@\"; echo $? >> ended");
        let command = "CC='sh cc' checker stress a.c --data 1.in --timeout 60 --json";
        (place.shell(command), place)
    };
    let (ran, _) = run("#include </dev/zero>");
    ran.fails_with("needed more than the limit of 2048 MiB");
    assert_eq!(ran.json()[0]["verdict"], "compile-error");

    // The sanitized build goes on while the plain one is judged.
    let (ran, place) = run("#ifdef __SANITIZE_ADDRESS__\n#include </dev/zero>\n#endif
        int main(void) { sleep(20); puts(\"0\"); }");
    assert_eq!(place.read("ended"), "0\n", "{ran}");
}

#[test]
#[ignore = "needs Python"]
fn a_language_that_outlives_the_limit_on_files_is_told_it_too() {
    let source =
        "f = open('debug.txt', 'wb')\nf.seek(1500 << 20)\nf.write(b'x')\nf.close()\nprint(0)";
    let place = scratch(&[("a.py", source), ("1.in", ONE_CHECKER)]);
    let ran = place.run("stress a.py --data 1.in --timeout 60 --budget 0.1");
    assert!(ran.exits(1).contains("more than 256 MiB"), "{ran}");
}
