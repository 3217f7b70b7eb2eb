//! Pipes, devices and limits.

use std::io;

use crate::harness::*;
use crate::solve::large_input;

#[test]
fn a_pipe_is_read_in_pieces() {
    let (large, answers) = large_input();
    let place = scratch(&[("large", &large)]);
    for script in ["cat large | checker", "cat large | checker solve -j3 /dev/stdin"] {
        assert!(place.shell(script).exits(0) == answers);
    }
}

#[test]
fn endless_and_binary_input_is_refused() {
    let place = scratch(&[]);
    place.shell("checker solve /dev/zero").fails_with("binary file");
    place.shell("checker explain < /dev/zero").fails_with("binary file");
    place
        .shell("yes 1 2>/dev/null | tr -d '\\n' 2>/dev/null | checker")
        .fails_with("runs on for over 64 bytes");
    place.shell("yes 1 2>/dev/null | checker").fails_with("more data follows");
    place.shell("checker validate /dev/zero").exits(1);
}

#[test]
fn an_endless_answer_is_wrong() {
    let place = scratch(&[("1.in", SAMPLE), ("1.ans", ANSWERS)]);
    for (endless, option, code) in
        [("yes 3", "", 1), ("cat 1.ans; yes ''", "", 1), ("yes 3", "--icpc", 43)]
    {
        let ran =
            place.shell(&format!("({endless}) 2>&- | checker check 1.in {option} --answer -"));
        assert!(ran.exits(code).contains("<stdin>: wrong: far too long"), "{ran}");
    }
    let ran = place.shell("seq 5000 | checker check 1.in --json --answer -");
    assert_eq!(ran.json()[0]["stored_count"], 5000);
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    let commands = [
        ("solve boards", 0),
        ("gen --seed 1 --cases 100000000", 0),
        ("explain boards/maximum.in", 0),
        ("check accept", 1),
        ("--help", 0),
    ];
    for (arguments, code) in commands {
        let (_, closed) = io::pipe().unwrap();
        let mut checker = testdata().command(&CHECKER);
        checker.args(arguments.split(' ')).stdout(closed).stderr(std::process::Stdio::piped());
        Ran::from(finish(checker.spawn().unwrap())).exits(code);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "solve boards",
        "check boards",
        "validate --icpc boards",
        "gen --seed 1",
        "explain boards/sample.in",
        "completions bash",
        "--help",
    ] {
        testdata()
            .shell(&format!("checker {arguments} > /dev/full"))
            .fails_with("<stdout>: error: cannot write");
    }
    assert_eq!(testdata().shell("checker solve reject 2> /dev/full").code, Some(2));
}

#[test]
fn many_files_need_few_descriptors() {
    let place = scratch(&[]);
    for number in 0..300 {
        place.write(format!("{}/{number}.in", ["d"; 80][..number % 80 + 1].join("/")), SAMPLE);
    }
    let ran =
        place.shell("ulimit -n 64; checker solve -j4 --write . > /dev/null && checker check -j4 .");
    assert!(ran.exits(0).starts_with("300 inputs: 300 ok"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_on_standard_input_is_not_overwritten() {
    let place = scratch(&[("1.in", SAMPLE)]);
    for arguments in ["explain --svg 1.in", "stress --data - --save 1.in -- false"] {
        place.shell(&format!("checker {arguments} < 1.in")).fails_with("not overwritten");
    }
    assert_eq!(place.read("1.in"), SAMPLE);
}
