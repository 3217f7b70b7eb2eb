//! Writing that must lose nothing, on systems with descriptors, owners and signals.

use std::os::unix::fs::{MetadataExt, chown};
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
        place.run(&format!("{command} {option} file {rest}"));
        let written = place.read("file");
        // A report may show the same text, so only a further copy proves that it was written.
        let in_report = place.run(&format!("{command} {rest}")).stdout.matches(&written).count();
        for (path, descriptor) in streams {
            place.write("log", "earlier\n");
            place.shell(&format!("checker {command} {option} {path} {rest} {descriptor}>> log"));
            let (log, copies) =
                (place.read("log"), if descriptor == 1 { in_report + 1 } else { 1 });
            assert!(log.starts_with("earlier\n"), "{command} {path}: {log}");
            assert_eq!(log.matches(&written).count(), copies, "{command} {path}: {log}");
            assert_eq!(place.files(), ["1.in", "file", "log"]);
        }
    }
}

#[test]
fn a_replaced_file_keeps_its_owner() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", WRONG)]);
    let path = place.root.join("1.ans");
    // Only root can give it away; for anyone else, their own name has to stay.
    let _ = chown(&path, Some(1234), Some(5678));
    let owner = || path.metadata().map(|found| (found.uid(), found.gid())).unwrap();
    let before = owner();
    place.run("solve --write --force .").exits(0);
    assert_eq!((owner(), &*place.read("1.ans")), (before, ANSWERS));
}

#[test]
fn a_signal_leaves_no_draft() {
    for _ in 0..3 {
        let place = scratch(&[]);
        (0..500).for_each(|number| place.write(format!("{number}.in"), SAMPLE));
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
        assert_eq!(checker.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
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
