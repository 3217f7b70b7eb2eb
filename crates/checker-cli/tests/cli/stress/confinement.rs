//! What a submission may read and change, on Linux. A command is the user's own, and may do anything.

use std::net::TcpListener;

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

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
    let old_kernel = "exec strace -fo /dev/null -e inject=landlock_create_ruleset:error=ENOSYS";
    let run = |solutions: &str| {
        let command = stress_command(&format!("{solutions} --runs 1 --timeout 60"));
        place.shell(&command.replace("exec", old_kernel))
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
    let source = format!(
        "kill -0 $PPID && exit 1; for task in /proc/$PPID/task/*; do sleep 0.1
        kill -0 ${{task##*/}} && exit 2; grep -q SECRET $task/environ && exit 3; done; {RIGHT}"
    );
    let place = with_stand_in(&[("a.cpp", &source)]);
    let command = stress_command("a.cpp --runs 1 --timeout 60 --budget 0.1 --no-sanitizers");
    place.shell(&format!("SECRET=1 {command}")).exits(0);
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
