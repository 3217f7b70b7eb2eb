//! Building a source file, and the sanitizers' pass, with a stand-in for the compiler.

use super::stand_in::{RIGHT, stress, stress_command, with_stand_in};
use crate::harness::*;

const QUICK: &str = "--seed 1 --runs 3 --timeout 60";

fn judge(source: &str, options: &str) -> Ran {
    stress(&with_stand_in(&[("a.cpp", source)]), &format!("{options} a.cpp"))
}

/// Refuses the options that match `pattern`, and prints `message`.
fn refusing(pattern: &str, message: &str) -> String {
    format!("#build case $OPTIONS in {pattern}) echo \"{message}\" >&2; exit 1 ;; esac\n")
}

#[test]
fn older_standards_are_tried_and_the_one_used_is_named() {
    let old_compiler = refusing("*gnu++2[03]*", "g++: error: no -std=gnu++20, no -std=gnu++23");
    let old_source = refusing("*++2[03]*|*++17*", "$SOURCE:1:1: error: no good with $OPTIONS");
    for (refusals, note) in [
        (&old_compiler, "with -std=gnu++17, because the compiler has no -std=gnu++20."),
        (&old_source, "with -std=gnu++14, because it does not compile with -std=gnu++20."),
    ] {
        let ran = judge(&format!("{refusals}{RIGHT}"), QUICK);
        assert!(ran.exits(0).contains(note) && ran.stdout.contains("found nothing"), "{ran}");
    }
    let broken = refusing("*", "$SOURCE:1:1: error: no good with $OPTIONS");
    judge(&format!("{old_compiler}{broken}"), QUICK).fails_with("no good with -O2 -std=gnu++17");

    let old_rustc = refusing("*=2024*", "error: edition 2024 is unstable");
    let place = with_stand_in(&[("a.rs", &format!("{old_rustc}{RIGHT}"))]);
    assert!(
        stress(&place, &format!("{QUICK} a.rs"))
            .exits(0)
            .starts_with("built with: rustc -O --edition=2021")
    );
}

#[test]
fn the_compiler_s_variable_is_split_as_a_shell_does() {
    let place = with_stand_in(&[("a.cpp", RIGHT)]);
    let with = |compiler: &str| {
        place.shell(&format!(
            "export CXX=\"{compiler}\"; {}",
            stress_command(&format!("{QUICK} a.cpp"))
        ))
    };
    for standard in ["-std=c++14", "--std=c++14", "--std c++14"] {
        let start = format!("built with: g++ '-DA=b c' {standard} -O2\n");
        assert!(with(&format!("g++ -DA='b c' {standard}")).exits(0).starts_with(&start));
    }
    with("g++ 'oops").fails_with("a quote is not closed");
}

#[test]
fn a_compile_error_shows_the_error_and_the_exit_status() {
    let noisy = "#build seq -f 'warning: %g' 99; echo 'a.cpp:9:1: error: oops'; seq 99; exit 1";
    judge(noisy, QUICK).fails_with("a.cpp:9:1: error: oops");
    judge("#build exit 7", QUICK).fails_with("g++ failed with exit status: 7");
    let ran = judge("#build exit 7", "--json");
    assert_eq!((ran.code, ran.json()[0]["verdict"].as_str()), (Some(2), Some("compile-error")));
}

#[test]
fn c_gets_other_standards_too() {
    let source = refusing("*gnu17*|*gnu11*|*gnu99*", "$SOURCE:1:1: error: implicit int") + RIGHT;
    let ran = stress(&with_stand_in(&[("a.c", &source)]), &format!("{QUICK} a.c"));
    assert!(ran.exits(0).contains("built with -std=gnu89, because it does not compile"), "{ran}");
}

#[test]
fn a_typo_that_the_oldest_standard_shows_too_needs_no_other_build() {
    let note = "#build [ $SANITIZED ] || echo \"$OPTIONS\" >> \"$HERE/builds\"\n";
    for (refused, code, builds) in [("*", 2, 2), ("*++2[03]*|*++17*", 0, 5)] {
        let typo = refusing(refused, "$SOURCE:3:1: error: expected ';'");
        let place = with_stand_in(&[("a.cpp", &format!("{note}{typo}{RIGHT}"))]);
        stress(&place, &format!("{QUICK} a.cpp")).exits(code);
        assert_eq!(place.read("builds").matches("gnu++").count(), builds);
    }
}

#[test]
fn the_computer_s_fault_is_an_error_and_not_a_compile_error() {
    let faults = [
        ("", "CXX=false"),
        ("", "TMPDIR=/absent"),
        ("#build kill -KILL $$", ""),
        ("#build echo 'g++: fatal error: Killed signal terminated program cc1plus'; exit 1", ""),
        ("#build echo 'error writing to cc.s: No space left on device'; exit 1", ""),
    ];
    for (source, variable) in faults {
        let place = with_stand_in(&[("d/a.cpp", source)]);
        for path in ["d", "d/a.cpp"] {
            let ran =
                place.shell(&format!("{variable} {}", stress_command(&format!("--json {path}"))));
            ran.exits(2);
            assert_eq!(ran.json()[0]["verdict"], "error", "{ran}");
        }
    }
}

#[test]
fn a_solution_gets_its_arguments_and_a_judge_s_variable() {
    let source = format!("[ \"$ONLINE_JUDGE\" ] && [ \"$*\" = 'x -DLOCAL' ] && {RIGHT}");
    let place = with_stand_in(&[("a.cpp", &source)]);
    stress(&place, &format!("a.cpp {QUICK} -- x -DLOCAL")).exits(0);
}

#[test]
fn a_pipe_s_input_serves_both_builds() {
    let place = with_stand_in(&[("a.cpp", RIGHT), ("1.in", SAMPLE)]);
    let ran = place.shell(&format!("cat 1.in | {}", stress_command("--timeout 60 --data - a.cpp")));
    assert!(ran.exits(0).contains("found nothing in 1 run"), "{ran}");
}

#[test]
fn a_sanitizer_s_report_fails_a_solution_unless_sanitizers_are_off() {
    let report = "echo '==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6
    #0 0x55 in get /usr/lib/vector.h:7
    #1 0x56 in f(int, int) submitted.cpp:12:3' >&2";
    let source = format!("[ $SANITIZED ] && {report} && exit 1; {RIGHT}");
    assert!(judge(&source, QUICK).exits(1).contains("at a.cpp:12: heap-buffer-overflow"));
    assert!(!judge(&source, &format!("{QUICK} --no-sanitizers")).exits(0).contains("sanitizers"));
}

#[cfg(target_os = "linux")]
#[test]
fn sanitizers_that_cannot_be_built_or_cannot_start_are_named() {
    let crash = "echo '==1==ERROR: AddressSanitizer: SEGV on unknown address' >&2; exit 1";
    let starts =
        ["exit 1", crash, "sleep 600"].map(|how| format!("[ $SANITIZED ] && {{ {how}; }}\n"));
    for source in starts.into_iter().chain([refusing("*-fsanitize*", "no libasan")]) {
        let ran = judge(&format!("{source}{RIGHT}"), "--seed 1 --runs 3 --timeout 2");
        assert!(ran.exits(0).contains("do not work here"), "{ran}");
    }
}

#[test]
fn a_compiler_that_silently_drops_address_sanitizer_is_named() {
    let place = with_stand_in(&[("d/a.cpp", &format!("#build ASAN=\n{RIGHT}"))]);
    for words in ["d", "d/a.cpp", "--json d"] {
        let ran = stress(&place, &format!("{QUICK} {words}"));
        assert!(ran.exits(0).contains("leaves out AddressSanitizer"), "{ran}");
        assert!(!ran.stdout.contains("found nothing"), "{ran}");
    }
}

#[test]
fn leaks_are_not_looked_for_whatever_the_user_has_set() {
    let place =
        with_stand_in(&[("a.cpp", &format!("[ $LSAN_OPTIONS = detect_leaks=0 ] && {RIGHT}"))]);
    let command = stress_command(&format!("{QUICK} a.cpp"));
    assert!(
        place
            .shell(&format!("LSAN_OPTIONS=verbosity=0 {command}"))
            .exits(0)
            .contains("found nothing")
    );
}

#[test]
fn both_builds_run_at_once_and_a_time_out_is_confirmed_after_them() {
    // Each build waits for the other to start, and the sanitized one also for the first run to end.
    // A run's folder is deleted when that run ends.
    let source =
        "#build (cd \"$TMPDIR\"; touch began$SANITIZED; until [ -e began -a -e beganyes ]; do sleep 0.01; done
#build runs() { find . -name running | grep -q .; }
#build if [ $SANITIZED ]; then until runs; do sleep 0.1; done; while runs; do sleep 0.1; done; sleep 1; touch built; fi)
[ -e ../built ] || { touch running; sleep 600; }; right";
    let ran = judge(source, "--seed 1 --runs 1 --timeout 2");
    assert!(ran.exits(0).contains("1 time-out did not repeat"), "{ran}");
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_limit_on_memory_the_stack_leaves_room_for_threads() {
    let place = with_stand_in(&[("a.cpp", &format!("[ $(ulimit -s) -le 125000 ] && {RIGHT}"))]);
    let command = stress_command(&format!("{QUICK} -j1 a.cpp"));
    place.shell(&format!("ulimit -S -s 8192; ulimit -v 2000000; {command}")).exits(0);
}

#[test]
fn only_a_command_gets_the_user_s_variables() {
    let source = format!("[ -z \"$SECRET\" ] && [ \"$HOME\" = \"$TMPDIR\" ] && {RIGHT}");
    let place = with_stand_in(&[("a.cpp", &source), ("b.sh", &format!("[ $SECRET ] && {RIGHT}"))]);
    for solution in ["a.cpp", "sh b.sh"] {
        let command = stress_command(&format!("{QUICK} {solution}"));
        place.shell(&format!("SECRET=1 {command}")).exits(0);
    }
}

#[test]
fn a_computer_that_cannot_run_an_empty_program_gives_an_error() {
    let faults = [
        ("chmod -x \"$2\"", "cannot start: Permission denied"),
        ("echo 'echo no libc >&2; exit 127' >> \"$2\"", "exit status: 127\nno libc"),
        ("echo 'echo a warning' >> \"$2\"", "prints something\na warning"),
    ];
    for (fault, message) in faults {
        let place = with_stand_in(&[("d/a.cpp", RIGHT)]);
        place.write("fault", format!("{fault}\n"));
        place.shell("cat fault >> .tools/bin/g++").exits(0);
        for path in ["d", "d/a.cpp"] {
            let ran = stress(&place, &format!("{QUICK} --json {path}"));
            ran.fails_with("this computer cannot run even an empty program: ");
            ran.fails_with(message);
            assert_eq!(ran.json()[0]["verdict"], "error");
        }
    }
}
