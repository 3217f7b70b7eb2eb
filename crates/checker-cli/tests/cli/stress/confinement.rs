//! What a submission may change, on Linux. A command is the user's own, and may change anything.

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
        echo > /dev/stderr; cat tmp.* | \"$CHECKER\" > /dev/stdout";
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
