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
    let old_compiler = refusing("*gnu++20*", "g++: error: unrecognized option '-std=gnu++20'");
    let old_source = refusing("*++20*|*++17*", "$SOURCE:1:1: error: no good with $OPTIONS");
    for (refusals, note) in [
        (&old_compiler, "with -std=gnu++17, because the compiler has no -std=gnu++20."),
        (&old_source, "with -std=gnu++14, because it does not compile with -std=gnu++17."),
    ] {
        let ran = judge(&format!("{refusals}{RIGHT}"), QUICK);
        assert!(ran.exits(0).contains(note) && ran.stdout.contains("found nothing"), "{ran}");
    }
    let broken = refusing("*", "$SOURCE:1:1: error: no good with $OPTIONS");
    judge(&format!("{old_compiler}{broken}"), QUICK)
        .fails_with("no good with -O2 -DONLINE_JUDGE -std=gnu++17");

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
        let start = format!("built with: g++ '-DA=b c' {standard} -O2 -DONLINE_JUDGE -idirafter ");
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
    for (refused, code, builds) in [("*", 2, 2), ("*++20*|*++17*", 0, 4)] {
        let typo = refusing(refused, "$SOURCE:3:1: error: expected ';'");
        let place = with_stand_in(&[("a.cpp", &format!("{note}{typo}{RIGHT}"))]);
        stress(&place, &format!("{QUICK} a.cpp")).exits(code);
        assert_eq!(place.read("builds").matches("gnu++").count(), builds);
    }
}

#[test]
fn a_path_among_the_compiler_s_options_holds_in_the_build_folder() {
    let source = format!(
        "#build set -- $OPTIONS; [ -e ${{1#-I}}/x.h -a -e $3 ] || exit 1; set -- -o solution $SOURCE\n{RIGHT}"
    );
    let place = with_stand_in(&[("a.cpp", &source), ("lib/x.h", "")]);
    let command = stress_command(&format!("{QUICK} --no-sanitizers a.cpp"));
    place.shell(&format!("export CXX='.bin/g++ -Ilib -include lib/x.h'; {command}")).exits(0);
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
fn after_an_option_all_words_belong_to_the_solution() {
    let source = format!("[ \"$*\" = 'x --log out.c tests' ] && {RIGHT}");
    let place = with_stand_in(&[("a.cpp", &source), ("tests/b.cpp", "")]);
    stress(&place, &format!("{QUICK} -- a.cpp x --log out.c tests")).exits(0);
}

#[test]
fn a_solution_gets_its_arguments_and_a_judge_s_variable() {
    let source = format!("[ \"$ONLINE_JUDGE\" ] && [ \"$*\" = 'x -DLOCAL' ] && {RIGHT}");
    let place = with_stand_in(&[("a.cpp", &source)]);
    stress(&place, &format!("{QUICK} a.cpp x -DLOCAL")).has_notice(0, "$CXX");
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

#[test]
fn sanitizers_that_cannot_be_built_or_cannot_start_are_named() {
    for source in [refusing("*-fsanitize*", "no libasan"), "[ $SANITIZED ] && exit 1\n".to_owned()]
    {
        assert!(judge(&format!("{source}{RIGHT}"), QUICK).exits(0).contains("do not work here"));
    }
}

#[test]
fn both_builds_run_at_once_and_a_time_out_is_confirmed_after_them() {
    // Each build waits for the other to start, and the sanitized one also for the first run to end.
    let source =
        "#build (cd \"$HERE\"; touch began$SANITIZED; until [ -e began -a -e beganyes ]; do sleep 0.01; done
#build if [ $SANITIZED ]; then until [ -s ran ] && ! kill -0 $(cat ran); do sleep 0.1; done; sleep 1; touch built; fi)
cd \"$HERE\"; [ -e ran ] || { echo $$ > ran; sleep 600; }; [ -e built ] && \"$CHECKER\"";
    let ran = judge(source, "--seed 1 --runs 1 --timeout 15");
    assert!(ran.exits(0).contains("1 time-out did not repeat"), "{ran}");
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_limit_on_memory_the_stack_leaves_room_for_threads() {
    let place = with_stand_in(&[("a.cpp", &format!("ulimit -s > \"$HERE/stack\"; {RIGHT}"))]);
    let command = stress_command(&format!("{QUICK} -j1 a.cpp"));
    place.shell(&format!("ulimit -S -s 8192; ulimit -v 2000000; {command}")).exits(0);
    assert!(place.read("stack").trim().parse::<u32>().unwrap() <= 2_000_000 / 16);
}
