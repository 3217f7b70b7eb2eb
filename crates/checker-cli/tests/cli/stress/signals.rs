//! Ctrl-C, Ctrl-Z and their kin.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Stdio};
use std::sync::Arc;

use rustix::process::{Pid, Signal, kill_process};

use super::stand_in::{stress_command, with_stand_in};
use super::unruly::*;
use crate::harness::*;

/// Starts a script whose last command is `checker`, and waits for that to make a file.
fn start_until(place: &Place, script: &str, file: &str) -> Child {
    // Tests in the background ignore Ctrl-C. A child of one that catches it gets the usual effect.
    signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), Arc::new(true.into()))
        .unwrap();
    let mut child = place
        .command("sh")
        .args(["-c", script])
        // As a shell with job control would start it.
        .process_group(0)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_for(&mut child, || place.root.join(file).exists());
    child
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_ctrl_c() {
    let place = scratch(&[("solution.sh", FORKS)]);
    let mut checker = start_until(&place, &stress_command("--timeout 600 sh solution.sh"), "pids");
    wait_for(&mut checker, || !place.read("pids").is_empty());
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    assert_eq!(finish(checker).status.signal(), Some(Signal::INT.as_raw()));
    assert_none_left(&place);
}

#[test]
fn ctrl_c_in_a_build_leaves_no_file_behind() {
    let place =
        with_stand_in(&[("a.cpp", "#build touch \"$TMPDIR/cc.s\" \"$HERE/began\"; sleep 600")]);
    let script = format!("mkdir tmp; export TMPDIR=$PWD/tmp; {}", stress_command("a.cpp"));
    let checker = start_until(&place, &script, "began");
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    assert_eq!(finish(checker).status.signal(), Some(Signal::INT.as_raw()));
    assert_eq!(place.root.join("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn ctrl_c_in_a_class_keeps_the_reports_but_leaves_no_sheet() {
    let waits = "#build touch \"$HERE/began\"; sleep 600";
    let place = with_stand_in(&[("d/b.cpp", waits)]);
    place.write("d/a.cpp", "#build echo $SOURCE:1:1: error: oops >&2; exit 1");
    let checker = start_until(&place, &stress_command("d --save out"), "began");
    kill_process(Pid::from_child(&checker), Signal::INT).unwrap();
    assert_eq!(finish(checker).status.signal(), Some(Signal::INT.as_raw()));
    let saved = Vec::from_iter(place.files().into_iter().filter(|file| file.starts_with("out/")));
    assert_eq!(saved, ["out/d_a.cpp.report.txt"]);
}

#[test]
fn ctrl_c_while_shrinking_reports_the_smallest_so_far() {
    let place = scratch(&[(
        "solution.sh",
        &format!("{READS}[ -e big.in ] && sleep 600; {CRASHES_WHEN_LARGE}"),
    )]);
    let script = "exec \"$CHECKER\" stress --seed 77 --timeout 600 --budget 600 --save big.in sh solution.sh";
    let checker = start_until(&place, script, "big.in");
    kill_process(Pid::from_child(&checker), Signal::TERM).unwrap();
    let output = finish(checker);
    assert_eq!(output.status.signal(), Some(Signal::TERM.as_raw()));
    let ran = Ran::from(output);
    for words in ["of seed 77", "so far", "crash:", "repeat with:", "saved in big.in"] {
        assert!(ran.stdout.contains(words), "{ran}");
    }
    place.run("validate big.in").exits(0);
}

#[cfg(target_os = "linux")]
const WAITS: &str = "touch started; until [ -e go ]; do sleep 0.05; done; \"$CHECKER\"";

#[cfg(target_os = "linux")]
#[test]
fn an_ignored_signal_stays_ignored() {
    for (name, signal) in [("HUP", Signal::HUP), ("INT", Signal::INT), ("TSTP", Signal::TSTP)] {
        let place = scratch(&[("solution.sh", WAITS)]);
        let stress = stress_command("--runs 2 --timeout 60 sh solution.sh");
        let checker = start_until(&place, &format!("trap '' {name}; {stress}"), "started");
        kill_process(Pid::from_child(&checker), signal).unwrap();
        place.write("go", "");
        assert!(finish(checker).status.success(), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_solution_and_its_clock() {
    // It waits in `cat` until the test opens the pipe, so only its waiting could pass a limit.
    let source = "sleep 600 & echo $! > child; touch started; cat go; \"$CHECKER\"";
    let place = scratch(&[("solution.sh", source)]);
    place.shell("mkfifo go").exits(0);
    let stress = stress_command("--runs 1 --timeout 1 sh solution.sh");
    // A solution that only waits is stopped after five times the limit.
    let pause = std::time::Duration::from_secs(6);
    let mut checker = start_until(&place, &stress, "started");
    let ours = Pid::from_child(&checker);
    let theirs = place.read("child");
    let is_stopped =
        |pid: &str| place.read(format!("/proc/{}/status", pid.trim())).contains("(stopped)");
    // These short sleeps let it see that the solution is waiting.
    std::thread::sleep(pause / 20);
    kill_process(ours, Signal::TSTP).unwrap();
    wait_for(&mut checker, || is_stopped(&ours.to_string()) && is_stopped(&theirs));
    std::thread::sleep(pause);
    kill_process(ours, Signal::CONT).unwrap();
    wait_for(&mut checker, || !is_stopped(&ours.to_string()));
    std::thread::sleep(pause / 20);
    // A second run, after a time-out, finds an ordinary file and does not wait.
    place.shell("exec 3<> go; : > file; mv file go").exits(0);
    let ran = Ran::from(finish(checker));
    assert!(!ran.exits(0).contains("time-out"), "{ran}");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_works_while_a_solution_is_starting() {
    let place = scratch(&[("solution.sh", ": > started; echo 0")]);
    (0..5000).for_each(|number| place.write(format!("{number}.in"), ONE_CHECKER));
    let stress = stress_command("--data . --timeout 600 sh solution.sh");
    let mut checker = start_until(&place, &stress, "started");
    let ours = Pid::from_child(&checker);
    let is_stopped = || place.read(format!("/proc/{ours}/status")).contains("(stopped)");
    for round in 0..400 {
        std::thread::sleep(std::time::Duration::from_micros(round * 3));
        rustix::process::kill_process_group(ours, Signal::TSTP).unwrap();
        wait_for(&mut checker, is_stopped);
        rustix::process::kill_process_group(ours, Signal::CONT).unwrap();
    }
    kill_process(ours, Signal::TERM).unwrap();
    assert_eq!(finish(checker).status.signal(), Some(Signal::TERM.as_raw()));
}

#[cfg(target_os = "linux")]
#[test]
fn without_job_control_ctrl_z_is_ignored() {
    let place = scratch(&[("solution.sh", WAITS)]);
    let stress = "\"$CHECKER\" stress --runs 2 --timeout 60 sh solution.sh";
    let script = format!("exec setsid -w sh -c 'echo $$ > pid; exec {stress}'");
    let checker = start_until(&place, &script, "started");
    let pid = Pid::from_raw(place.read("pid").trim().parse().unwrap()).unwrap();
    kill_process(pid, Signal::TSTP).unwrap();
    place.write("go", "");
    assert!(finish(checker).status.success());
}
