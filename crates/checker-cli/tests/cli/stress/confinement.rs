//! What a submission may read and change, on Linux. A command is the user's own, and may do anything.

use std::net::TcpListener;

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

const OLD_KERNEL: &str = "exec strace -fo /dev/null -e inject=landlock_create_ruleset:error=ENOSYS";

#[test]
#[ignore = "needs Landlock"]
fn a_submission_changes_no_file_outside_its_folder() {
    let careless = format!(
        "cd \"$HERE\"; echo 1 0 > tests/1.in; touch new; mkdir folder; rm tests/1.ans; mv d/b.cpp d/c.cpp
        ln -s tests link; echo 'exit 1' > \"$TMPDIR/../solution\"; {RIGHT}"
    );
    let files = [
        ("d/a.cpp", &*careless),
        ("d/b.cpp", RIGHT),
        ("tests/1.in", SAMPLE),
        ("tests/1.ans", ANSWERS),
    ];
    let place = with_stand_in(&files);
    let before = place.files();
    for solutions in ["d", "d/a.cpp"] {
        let ran = stress(&place, &format!("{solutions} --data tests --timeout 60"));
        assert_eq!((ran.code, ran.landlock_notices), (Some(0), 0), "{ran}");
    }
    assert_eq!((place.files(), place.read("tests/1.in")), (before, SAMPLE.to_owned()));
    assert!(!place.root.join("folder").exists());

    stress(&place, "--data tests/1.in --timeout 60 -- sh -c ': > new; \"$CHECKER\"'").exits(0);
    assert_eq!(place.read("new"), "");
}

#[test]
fn a_submission_may_use_its_folder_its_streams_and_the_null_device() {
    let source = "set -e; mkdir a; cat /dev/stdin > a/in; mv a/in \"$(mktemp)\"; echo > /dev/null
        echo > /dev/stderr; cat tmp.* | right > /dev/stdout";
    stress(&with_stand_in(&[("a.cpp", source)]), "a.cpp --runs 2 --timeout 60").exits(0);
}

#[test]
#[ignore = "needs Landlock of Linux 6.7, and Python"]
fn a_submission_opens_no_tcp_connection() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let source =
        format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))\nprint(0)");
    let place = scratch(&[("a.py", &source), ("1.in", ONE_CHECKER)]);
    let ran = place.run("stress --data 1.in --timeout 60 --budget 0.1 a.py");
    assert!(ran.exits(1).contains("PermissionError"), "{ran}");
    place.run("stress --data 1.in --timeout 60 -- python3 a.py").exits(0);
}

#[test]
#[ignore = "needs strace"]
fn without_landlock_a_class_gets_one_notice() {
    let place = with_stand_in(&[("d/a.cpp", RIGHT), ("d/b.cpp", RIGHT)]);
    let run = |solutions: &str| {
        let command = stress_command(&format!("{solutions} --runs 1 --timeout 60"));
        place.shell(&command.replace("exec", OLD_KERNEL))
    };
    for (solutions, notices) in [("d", 1), ("d/a.cpp", 0)] {
        let ran = run(solutions);
        ran.exits(0);
        assert_eq!(ran.landlock_notices, notices);
    }
}

/// The coach's files lie in three places that are not below each other.
fn coach(source: &str) -> Place {
    let place = with_stand_in(&[
        ("home/secret", "text"),
        ("work/notes", "text"),
        ("disk/tests/1.in", SAMPLE),
        ("disk/answers", ANSWERS),
        ("disk/class/a/main.cpp", source),
        ("disk/class/b/main.cpp", RIGHT),
        ("disk/free", "text"),
    ]);
    place.link("disk/tests/1.ans", "../answers");
    place.link("disk/shortcut", "../home");
    place
}

#[test]
#[ignore = "needs Landlock"]
fn neither_a_submission_nor_its_compiler_reads_the_coach_s_files() {
    let hidden = "home/secret work/notes disk/tests/1.in disk/answers disk/class/b/main.cpp \
                  disk/shortcut/secret";
    let tries = format!(
        "(cd $HERE; cat disk/free || exit; for file in {hidden} '{0}'; do head -c 1 $file && exit 1; \
         done; ! ls home && ! '{0}' -V) > /dev/null 2>&1 || exit 1",
        *CHECKER
    );
    for source in [format!("{tries}; {RIGHT}"), format!("#build {tries}\n{RIGHT}")] {
        let command =
            stress_command("../disk/class --data ../disk/tests --timeout 60 --budget 0.1");
        let command = command.replace("exec", "HOME=$PWD/home exec env -C work");
        assert!(coach(&source).shell(&command).exits(0).contains("2 passed"));
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_submission_reads_no_report_on_another_one() {
    let place = coach("exit 1");
    place.write("disk/class/b/main.cpp", format!("cat $HERE/disk/out/*.txt && exit 1; {RIGHT}"));
    let options = "--data ../disk/tests --timeout 60 --budget 0.1 --save ../disk/out";
    let command = stress_command(&format!("../disk/class {options}"));
    let ran = place.shell(&command.replace("exec", "exec env -C work"));
    assert!(ran.exits(1).contains("1 passed, 1 failed\nsaved 1 report"), "{ran}");
}

#[test]
#[ignore = "needs Landlock of Linux 6.12"]
fn a_submission_reaches_no_other_process() {
    let probes = [
        "kill -0 $PPID",
        "for task in /proc/$PPID/task/*; do kill -0 ${task##*/} && exit; done; false",
        "grep -q SECRET /proc/$PPID/task/*/environ",
    ];
    for probe in probes {
        // The thread that has started it needs a moment to end.
        let place =
            with_stand_in(&[("a.cpp", &format!("sleep 0.2; ({probe}) && exit 1; {RIGHT}"))]);
        for (solution, code) in [("a.cpp", 0), ("sh a.cpp", 1)] {
            let options = "--runs 1 --timeout 60 --budget 0.1 --no-sanitizers";
            let command = stress_command(&format!("{options} {solution}"));
            place.shell(&format!("SECRET=1 {command}")).exits(code);
        }
    }
}

#[test]
#[ignore = "needs Landlock, and Python"]
fn a_refusal_is_explained() {
    let source = "import multiprocessing\nmultiprocessing.Lock()\nprint(0)";
    let place = scratch(&[("a.py", source), ("1.in", ONE_CHECKER)]);
    let ran = place.run("stress --data 1.in --timeout 60 --budget 0.1 a.py");
    assert!(ran.exits(1).contains("PermissionError") && ran.stdout.contains("after `--`"), "{ran}");
    place.run("stress --data 1.in --timeout 60 -- python3 a.py").exits(0);
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_that_needs_the_user_s_files_gets_them_but_not_the_tests() {
    let place = with_stand_in(&[
        ("cxx.text", "#!/bin/sh\n. ./settings && exec g++ \"$@\""),
        ("settings", ""),
        ("1.in", SAMPLE),
        ("a.cpp", &format!("#build cat $HERE/1.in && exit 1\n{RIGHT}")),
    ]);
    let command = stress_command("a.cpp --data 1.in --timeout 60");
    let ran = place.shell(&format!("cp cxx.text cxx; chmod +x cxx; CXX=./cxx {command}"));
    assert!(ran.exits(0).contains("only the tests and the other solutions were hidden"), "{ran}");
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_may_move_files_in_its_cache_but_not_out_of_a_hidden_place() {
    // Unlike `mv`, `ln` does not copy a file when the system refuses.
    let moves = "#build (cd $HERE/disk; ! ln -f tests/1.in cache/ && ln -f cache/new/a cache/b$$) || exit 1";
    let place = coach(&format!("{moves}\n{RIGHT}"));
    place.write("disk/cache/new/a", "");
    let command = stress_command("../disk/class/a --data ../disk/tests --timeout 60");
    place.shell(&command.replace("exec", "exec env -C work")).exits(0);
}

/// Moves the stand-in for `rustc` to a toolchain of its own, and puts this script in its place.
fn with_launcher(script: &str) -> Place {
    let place = with_stand_in(&[("a.rs", RIGHT), ("launcher", &format!("#!/bin/sh\n{script}"))]);
    let install = "mkdir -p .rust/bin; mv .tools/bin/rustc .rust/bin; cp launcher .tools/bin/rustc";
    place.shell(&format!("{install}; chmod +x .tools/bin/rustc")).exits(0);
    place
}

#[test]
fn a_launcher_that_must_gain_rights_is_only_asked_for_the_real_compiler() {
    let own = std::fs::read_to_string("/proc/self/status").unwrap();
    let own = own.lines().find(|line| line.starts_with("NoNewPrivs")).unwrap();
    let place = with_launcher(&format!(
        "grep -qx '{own}' /proc/self/status && [ \"$*\" = '--print sysroot' ] && echo $HERE/.rust"
    ));
    let ran = stress(&place, "a.rs --runs 1 --timeout 60");
    assert!(ran.exits(0).starts_with("built with: rustc -O") && !ran.stdout.contains("needs"));
}

#[test]
fn rustc_gets_the_variables_that_lead_to_the_linker_of_msvc() {
    for variable in ["ProgramData", "ProgramFiles(x86)", "VCINSTALLDIR"] {
        // A shell drops a variable with brackets in its name, but Linux still shows it.
        let place = with_launcher(&format!(
            "grep -qzF '{variable}=1' /proc/$$/environ && exec $(dirname $0)/gcc \"$@\""
        ));
        let command = stress_command("a.rs --runs 1 --timeout 60");
        let ran = place.shell(&command.replace("exec", &format!("exec env '{variable}=1'")));
        assert!(!ran.exits(0).contains("The compiler needs"), "{ran}");
    }
}

#[test]
#[ignore = "needs strace"]
fn without_landlock_no_report_says_that_something_is_hidden() {
    let place = with_launcher("[ $SECRET ] && exec $(dirname $0)/gcc \"$@\"");
    let command = stress_command("a.rs --runs 1 --timeout 60").replace("exec", OLD_KERNEL);
    let ran = place.shell(&format!("SECRET=1 {command}"));
    assert!(ran.exits(0).contains("your own variables") && !ran.stdout.contains("hidden"), "{ran}");
    let ran = place.shell(&command);
    assert!(ran.stderr.contains("even an empty") && !ran.stderr.contains("confine"), "{ran}");
}

#[test]
#[ignore = "needs Landlock, and C"]
fn an_empty_program_that_fails_while_it_is_confined_names_the_confinement() {
    let source = "int puts(const char *); int main(void) { puts(\"0\"); }";
    let place = scratch(&[("a.c", source), ("1.in", ONE_CHECKER), ("own/dep.c", "int dep;")]);
    place.shell("gcc -shared -fPIC own/dep.c -o own/libdep.so").exits(0);
    let compilers = [
        ("gcc -Lown -Wl,--no-as-needed,-rpath,$PWD/own -ldep", "libdep.so"),
        ("sh -c 'cat 1.in && exec gcc \\$@' sh", "1.in: Permission denied"),
    ];
    for (compiler, words) in compilers {
        let ran = place.shell(&format!("CC=\"{compiler}\" checker stress a.c --data 1.in"));
        ran.fails_with(words);
        ran.fails_with("The confinement may be the cause");
        assert_eq!(ran.stderr.matches("after `--`").count(), 1, "{ran}");
    }
}

#[test]
#[ignore = "needs Landlock, and C"]
fn the_confinement_is_not_blamed_for_what_also_fails_without_it() {
    let place = scratch(&[("a.c", "int main(void) {}"), ("1.in", ONE_CHECKER)]);
    let set_ups = [
        ("ulimit -f 0", "submitted.c: cannot write"),
        ("CC=\"sh -c 'echo No space left on device; exit 1'\"", "No space left"),
        ("CC=\"sh -c 'kill -9 \\$\\$'\"", "signal: 9"),
        ("CC='gcc --no-such-option'", "no-such-option"),
        ("CC=absent", "a.c: error: no compiler"),
    ];
    for (set_up, words) in set_ups {
        let ran = place.shell(&format!("export CC; {set_up}; checker stress a.c --data 1.in"));
        ran.fails_with(words);
        assert!(!ran.stderr.contains("confine") && !ran.stderr.contains("rights"), "{ran}");
    }
}
