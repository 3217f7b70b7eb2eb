//! What differs when a person is watching.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Child, Command, Output, Stdio};
use std::thread;
use std::time::Duration;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::harness::*;

/// A pseudo-terminal: the screen's side and the program's.
fn terminal() -> (File, File) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap();
    (
        screen.into(),
        File::options().read(true).write(true).open(OsStr::from_bytes(name.as_bytes())).unwrap(),
    )
}

/// Waits for `child` to end, and also returns all that the screen showed.
fn watch(mut screen: File, child: Child) -> (String, Output) {
    let reader = thread::spawn(move || {
        let mut shown = Vec::new();
        // Linux ends a closed terminal with an error.
        let _ = screen.read_to_end(&mut shown);
        String::from_utf8(shown).unwrap()
    });
    let output = finish(child);
    (reader.join().unwrap(), output)
}

fn on_terminal(set_up: impl FnOnce(&mut Command) -> &mut Command) -> String {
    let (screen, program) = terminal();
    let child = set_up(&mut testdata().command(&CHECKER))
        .stdin(program.try_clone().unwrap())
        .stdout(program)
        .spawn()
        .unwrap();
    watch(screen, child).0
}

/// What `stress` shows when only its standard error is a terminal.
fn watch_stress(place: &Place, arguments: &[&str]) -> (String, Output) {
    let (screen, program) = terminal();
    let child = (place.command(&CHECKER).arg("stress").args(arguments))
        .stdout(Stdio::null())
        .stderr(program)
        .spawn()
        .unwrap();
    watch(screen, child)
}

#[test]
fn the_bare_command_shows_help() {
    assert!(on_terminal(|checker| checker).contains("Usage:"));
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    assert!(on_terminal(|checker| checker.args(["check", "accept"])).contains("\x1b[31m"));
    let plain = on_terminal(|checker| checker.args(["check", "accept"]).env("NO_COLOR", "1"));
    assert_eq!(plain.replace("\r\n", "\n"), testdata().run("check accept").stdout);
}

#[test]
fn long_shrinking_shows_progress() {
    let script = "[ $(wc -l) -gt 3 ] && sleep 0.2; exit 1";
    let options = ["--data=boards/maximum.in", "--timeout=60", "--budget=600"];
    let (shown, _) =
        watch_stress(&testdata(), &[&options[..], &["--", "sh", "-c", script]].concat());
    assert!(shown.contains("checkers left"));
}

#[test]
fn a_class_shows_how_many_solutions_are_done() {
    let source = "fn main() { std::thread::sleep(std::time::Duration::from_millis(600)) }";
    let place = scratch(&[("a.rs", source), ("b.rs", "oops")]);
    let (shown, output) = watch_stress(&place, &["--runs=1", "--timeout=60", "--budget=0.01", "."]);
    assert!(shown.contains("/2 solutions") && output.status.code() == Some(1));
}

#[test]
fn a_solution_that_cannot_be_judged_is_shown_once_and_in_full() {
    let place = scratch(&[("a.c", ""), ("b.zip", ""), ("cc", "seq -f 'line %g' 3; exit 1")]);
    let (screen, program) = terminal();
    let child = (place.command(&CHECKER).args(["stress", "a.c", "b.zip"]).env("CC", "sh cc"))
        .stdout(program.try_clone().unwrap())
        .stderr(program)
        .spawn()
        .unwrap();
    let (shown, output) = watch(screen, child);
    let counts =
        ["a.c", "line 3", "\nb.zip", "ask for a new one"].map(|words| shown.matches(words).count());
    assert_eq!((counts, output.status.code()), ([1; 4], Some(2)), "{shown}");
}

#[test]
fn a_long_run_shows_progress() {
    let (screen, program) = terminal();
    let mut child = testdata()
        .command(&CHECKER)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(program)
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    // More than a pipe holds, so the run has begun before the pause does.
    input.write_all(" ".repeat(3 << 20).as_bytes()).unwrap();
    thread::sleep(Duration::from_millis(600));
    input.write_all(SAMPLE.as_bytes()).unwrap();
    drop(input);
    let (shown, output) = watch(screen, child);
    assert!(shown.contains("MiB"));
    assert_eq!(output.stdout, ANSWERS.as_bytes());
}
