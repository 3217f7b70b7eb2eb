//! Writing that must lose nothing, on systems with descriptors and signals.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;

#[test]
fn an_open_log_is_added_to() {
    let place = scratch(&[("1.in", SAMPLE)]);
    let streams = [("/dev/stdout", 1), ("-", 1), ("log", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)];
    for (command, option, rest) in
        [("explain 1.in", "--svg", ""), ("stress --data 1.in --timeout 60", "--save", "-- false")]
    {
        place.write("file", "");
        place.run(&format!("{command} {option} file {rest}"));
        let written = place.read("file");
        // A report may show the same text, so only a further copy proves that it was written.
        let in_report = place.run(&format!("{command} {rest}")).stdout.matches(&written).count();
        for (path, descriptor) in streams {
            place.write("log", "earlier\n");
            place.shell(&format!("checker {command} {option} {path} {rest} {descriptor}>> log"));
            let log = place.read("log");
            let copies = if descriptor == 1 { in_report + 1 } else { 1 };
            assert!(log.starts_with("earlier\n"), "{command} {path}: {log}");
            assert_eq!(log.matches(&written).count(), copies, "{command} {path}: {log}");
            assert_eq!(place.files(), ["1.in", "file", "log"]);
        }
    }
}

#[test]
fn standard_error_is_known_by_its_name() {
    // A socket, like any stream on macOS, cannot be recognised or opened through this name.
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    let child = (testdata().command(&CHECKER))
        .args(["explain", "boards/sample.in", "--case=1", "--svg=/dev/stderr"])
        .stdout(Stdio::null())
        .stderr(OwnedFd::from(theirs))
        .spawn()
        .unwrap();
    assert!(std::io::read_to_string(&mut ours).unwrap().contains("</svg>"));
    assert!(finish(child).status.success());
}

#[test]
fn a_failing_input_replaces_an_earlier_one() {
    // A compiled program is no answer file, and `1 0` could also be two answers.
    let place = scratch(&[("a.out", BINARY), ("no-checkers.in", "1 0")]);
    let save = |options: &str| place.run(&format!("stress --timeout 60 {options} -- false"));
    let ran = save("--data no-checkers.in --save a.in");
    assert!(ran.notices(1).len() == 1 && ran.stdout.ends_with("saved in a.in\n"), "{ran}");
    assert_eq!(place.read("a.in"), "1\n0\n");
    assert!(save("--save a.in").exits(1).contains("kept in a.in.~1~"));
    assert_eq!(reference::parse(&place.read("a.in"))[0].len(), 1);
    place.write("tests/1.in", SAMPLE);
    place.write("tests/1.ans", ANSWERS);
    place.link("link.in", "tests/1.in");
    save("--save link.in").fails_with("this file is a test");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_file_system_without_links_or_an_exclusive_rename_gets_whole_files() {
    let place = scratch(&[("1.in", SAMPLE), ("2.in", SAMPLE)]);
    let strace = "strace -f -o /dev/null -e inject=renameat2,?link,linkat:error=EOPNOTSUPP";
    place.shell(&format!("{strace} \"$CHECKER\" solve --write .")).exits(0);
    assert_eq!(place.files(), ["1.ans", "1.in", "2.ans", "2.in"]);
    assert_eq!([place.read("1.ans"), place.read("2.ans")], [ANSWERS; 2]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn each_file_of_a_test_is_opened_once_and_never_looked_up() {
    let place = scratch(&[
        ("t/x.in", SAMPLE),
        ("t/x.ans", ANSWERS),
        ("t/y.in", SAMPLE),
        ("t/y.out", ANSWERS),
    ]);
    for command in ["check", "solve --write"] {
        place.shell(&format!("strace -f -o log -e trace=%file \"$CHECKER\" {command} t")).exits(0);
        let calls = ["t/x.in", "t/x.ans", "t/y.in", "t/y.out"]
            .map(|name| place.read("log").matches(name).count());
        assert_eq!(calls, [1; 4], "{command}");
    }
}

/// More tests than are stored one by one.
#[cfg(target_os = "linux")]
fn many_tests() -> Place {
    let place = scratch(&[]);
    (0..100).for_each(|number| place.write(format!("{number}.in"), SAMPLE));
    place
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_disk_that_is_found_full_while_it_stores_the_drafts_gets_no_file() {
    let place = many_tests();
    for (call, path) in [("syncfs", "."), ("fdatasync", "1.in")] {
        let strace = format!("strace -f -o /dev/null -e inject={call}:error=ENOSPC");
        let ran = place.shell(&format!("{strace} \"$CHECKER\" solve --write {path}"));
        ran.fails_with("1.ans: error: cannot write: No space left");
        assert_eq!(place.files().len(), 100);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_disk_that_cannot_sync_gets_many_files_too() {
    for error in ["ENOSYS", "EINVAL", "EOPNOTSUPP"] {
        let strace = format!("strace -f -o /dev/null -e inject=syncfs:error={error}");
        let ran = many_tests().shell(&format!("{strace} \"$CHECKER\" solve --write ."));
        assert!(ran.exits(0).contains("100 written"));
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_signal_leaves_no_draft_even_if_the_disk_is_slow() {
    let place = many_tests();
    // With -D, strace leaves its own process to the program, so the signal reaches that.
    let mut checker = (place.command("strace"))
        .args(["-D", "-f", "-o", "/dev/null", "-e", "inject=syncfs:delay_exit=7s"])
        .args([&CHECKER, "solve", "--write", "."])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_for(&mut checker, || place.files().len() == 200);
    kill_process(Pid::from_child(&checker), Signal::TERM).unwrap();
    assert_eq!(finish(checker).status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(place.files().len(), 100);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs setfacl"]
fn a_replaced_file_keeps_its_acl_and_gets_no_other() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG), ("2.in", SAMPLE), ("2.ans", WRONG)]);
    place.shell("setfacl -m u:1234:rw 1.ans && setfacl -d -m u:5678:rw .").exits(0);
    let before = place.shell("getfacl *.ans").stdout;
    assert!(place.run("solve --write --force .").exits(0).contains("2 replaced"));
    assert!(before.contains("user:1234:rw-"));
    assert_eq!(place.shell("getfacl *.ans").stdout, before);
}

#[test]
fn a_signal_leaves_no_draft() {
    for _ in 0..3 {
        let place = scratch(&[]);
        (0..2500).for_each(|number| place.write(format!("{number}.in"), SAMPLE));
        // Nobody writes to the last input, so the command cannot end before the signal comes.
        place.shell("mkfifo pipe").exits(0);
        let mut checker = place
            .command(&CHECKER)
            .args(["solve", "--write", ".", "pipe"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_for(&mut checker, || place.root.join("1.ans").exists());
        kill_process(Pid::from_child(&checker), Signal::TERM).unwrap();
        assert_eq!(finish(checker).status.signal(), Some(Signal::TERM.as_raw()));
        assert!(!place.files().iter().any(|file| file.starts_with('.')));
    }
}

#[test]
fn a_suite_that_does_not_fit_leaves_nothing_in_the_way() {
    let place = scratch(&[]);
    place
        .shell("trap '' XFSZ; ulimit -f 20; checker gen --seed 1 --suite s")
        .fails_with("cannot write");
    assert_eq!(place.files(), [""; 0]);
    place.run("gen --seed 1 --suite s").exits(0);
}

#[test]
fn a_dangling_answer_link_is_called_that() {
    let place = scratch(&[("1.in", SAMPLE)]);
    place.link("1.ans", "nowhere");
    for command in ["check .", "solve --write --force ."] {
        let ran = place.run(command);
        ran.fails_with("1.ans: error: cannot follow this symbolic link");
        assert!(ran.stdout.starts_with("1 input:"), "{ran}");
    }
    place.run("validate .").exits(0);
}
