//! What only a real process can show: whether it read its input, and where it was stuck.

use super::*;

/// For a solution that hangs. Any other run needs a small part of this limit.
fn stress_briefly(name: &str, edits: Edits<'_>) -> Ran {
    edited(name, edits).run(&format!("stress {name} --seed 1 --runs 3 --timeout 5 --budget 20"))
}

#[test]
#[ignore = "needs C++, Java and Python"]
fn a_solution_that_opens_a_file_is_told_so() {
    let reopens = "freopen(\"a.in\", \"r\", stdin); int T;";
    let waits = format!("{reopens} while (scanf(\"%d\", &T) < 1);");
    let gives_up = format!("{reopens} if (getchar() < 0) return 3;");
    let not_yet = "It had not read anything from standard input yet. If it opens a file";
    let solutions: [(_, Edits<'_>, _); 5] = [
        (DOUBLED, &[("int T;", &waits)], not_yet),
        (DOUBLED, &[("int T;", &gives_up)], not_yet),
        (DOUBLED, &[("int T;", "if (tmpfile() || true) return 3; int T;")], not_yet),
        (
            CUBE,
            &[("def jumps", "import sys\nsys.stdin = open('a.in')\ndef jumps")],
            "cause: It stops at cube.py:17 with `FileNotFoundError",
        ),
        (
            NUMBERED,
            &[("System.in", "new java.io.File(\"a.in\")"), ("args) {", "args) throws Exception {")],
            "with `java.io.FileNotFoundException: a.in",
        ),
    ];
    for (name, edits, words) in solutions {
        let ran = stress_briefly(name, edits);
        assert!(ran.exits(1).contains(words) && !ran.stdout.contains("never reads"), "{ran}");
    }
}

#[test]
#[ignore = "needs C++"]
fn a_solution_that_opens_or_maps_standard_input_has_read_it() {
    for reading in [
        "freopen(\"/dev/stdin\", \"r\", stdin); getchar();",
        "/* not with freopen */ *(volatile char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0);",
    ] {
        let main = format!("{reading} return 3; int T;");
        let ran =
            stress(DOUBLED, &[("int T;", &main), ("using", "#include <sys/mman.h>\nusing")], "");
        assert!(ran.exits(1).contains("\ncrash: ") && !ran.stdout.contains("cause:"), "{ran}");
    }
}

#[test]
#[ignore = "needs C++ with sanitizers, Java and Python"]
fn a_hang_gets_its_line() {
    let hangs = [
        (DOUBLED, "int ans = 0;", "static volatile int k; for (k++; k > 1;); int ans = 0;", 55),
        (CUBE, "while todo:", "while True: pass\n    while todo:", 28),
        (NUMBERED, "int total", "while (args != null); int total", 37),
    ];
    for (name, from, to, line) in hangs {
        let ran = stress_briefly(name, &[(from, to)]);
        assert!(ran.exits(1).contains(&format!("stopped, it was at {name}:{line}")), "{ran}");
        assert_eq!(ran.stdout.contains("2 cases and 2 checkers"), name == DOUBLED, "{ran}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_is_found_whatever_the_environment_asks_for() {
    let script = "import os\nraise ValueError('跳棋' + os.environ.get('FORCE_COLOR', ''))";
    let place = scratch(&[("a.py", script)]);
    for solution in ["a.py", "python3 a.py"] {
        let stress = format!("checker stress --timeout 60 {solution}");
        let ran = place.shell(&format!("export FORCE_COLOR=1 PYTHONIOENCODING=gbk; {stress}"));
        assert!(ran.exits(1).contains("It stops at a.py:2 with `ValueError: 跳棋`."), "{ran}");
    }
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn an_overrun_between_two_arrays_names_both() {
    let source = "#include <cstdio>
        bool vis[40][40]; int px[105], n, t;
        int main() {
            scanf(\"%d\", &t);
            while (t--) {
                scanf(\"%d\", &n);
                for (int i = 0, y; i < n; i++) scanf(\"%d %d\", px + i, &y), vis[px[i]][y] = true;
                puts(\"0\");
            }
        }";
    let place = scratch(&[("a.cpp", source)]);
    place.shell("checker gen --seed 1 --cases 1 --checkers 121 > 1.in").exits(0);
    let ran = place.run("stress a.cpp --data 1.in --timeout 60 --budget 1");
    assert!(ran.exits(1).contains("variable 'px'") && ran.stdout.contains("'vis'"), "{ran}");
}

#[test]
#[ignore = "needs C and C++ with sanitizers"]
fn an_overrun_is_found_and_named_even_if_the_user_links_statically() {
    let source = "#include <stdio.h>
        int main(int count, char **words) {
            volatile int rows[4], *volatile row = rows;
            row[3 + count] = getchar();
            puts(\"0\");
        }";
    let place = scratch(&[("a.c", source), ("a.cpp", source), ("1.in", ONE_CHECKER)]);
    for (variable, name) in [
        ("CC='gcc -static'", "a.c"),
        ("CC='gcc --static'", "a.c"),
        ("CC='gcc -static-pie'", "a.c"),
        ("CC='gcc -static-libasan'", "a.c"),
        ("CXX='g++ -static -static-libstdc++'", "a.cpp"),
    ] {
        let ran =
            place.shell(&format!("{variable} checker stress {name} --data 1.in --timeout 60"));
        assert!(ran.exits(1).contains("'rows' (line 3) <== Memory access"), "{ran}");
    }
}

#[test]
#[ignore = "needs C with sanitizers"]
fn a_report_has_its_line_even_if_the_user_strips_the_program() {
    let source = "#include <stdio.h>
        int main(int count, char **words) {
            volatile int rows[4], *volatile row = rows;
            row[count - 2] = getchar();
            puts(\"0\");
        }";
    let place = scratch(&[("a.c", source), ("1.in", ONE_CHECKER)]);
    for option in ["-s", "-Wl,-s", "-Wl,-O1,--strip-debug", "-Xlinker -s"] {
        let ran =
            place.shell(&format!("CC='gcc {option}' checker stress a.c --data 1.in --timeout 60"));
        assert!(ran.exits(1).contains("The sanitizers stop it at a.c:4: "), "{ran}");
    }
}

#[test]
#[ignore = "needs C with sanitizers"]
fn a_sanitized_run_with_right_answers_has_finished_whatever_its_exit_code() {
    // This is what `void main()` may do.
    let ends = "\n#ifdef __SANITIZE_ADDRESS__\nreturn 3;\n#endif\nreturn 0;";
    let ran = stress(SLANTED, &[("return 0;", ends)], "--runs 3");
    assert!(ran.exits(0).contains("The sanitizers found nothing in 3 runs."), "{ran}");
}

#[test]
#[ignore = "needs Python"]
fn an_empty_argument_is_not_called_the_solution_s_file() {
    let place = scratch(&[("quiet.sh", "#!/bin/sh"), ("out.c", ""), ("out.py", ""), ("a", "")]);
    place.shell("cp quiet.sh quiet; chmod +x quiet").exits(0);
    for words in ["./quiet out.c", "./quiet out.py", "sh quiet.sh out.c", "python3 a out.py"] {
        let ran = place.run(&format!("stress --timeout 60 -- {words}"));
        assert!(ran.exits(1).contains("It never reads standard input."), "{ran}");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_solution_that_never_flushes_its_buffer_is_told_so() {
    let buffer = "new java.io.PrintWriter(System.out).print";
    let ran = stress(NUMBERED, &[("System.out.print", buffer)], "");
    assert!(ran.exits(1).contains("It prints nothing.") && ran.stdout.contains("flush()"), "{ran}");
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn an_empty_source_is_called_empty() {
    for text in ["", "\u{feff} \r\n"] {
        let judge = |name: &str, words: &str| {
            scratch(&[(name, text)]).run(&format!("stress --timeout 60 {words} {name}"))
        };
        for name in ["a.c", "a.cpp", "a.java", "a.rs"] {
            judge(name, "").fails_with(&format!("{name}: error: this file is empty"));
        }
        // An empty Python program is valid, so a judge runs it.
        for interpreter in ["", "python3", "-- python3 -O"] {
            let ran = judge("a.py", interpreter);
            assert!(
                ran.exits(1).contains("a.py is empty.") && !ran.stdout.contains("freopen"),
                "{ran}"
            );
        }
    }
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn a_crash_that_the_sanitizers_explain_is_not_blamed_on_a_file() {
    let init = "volatile long far = 1L << 40; R[far] = 1; int T;";
    let ran = stress(DOUBLED, &[("int T;", init)], "");
    assert!(ran.exits(1).contains("cause: The sanitizers stop it at doubled.cpp:"), "{ran}");
    assert!(ran.stdout.contains("had not read") && !ran.stdout.contains("freopen"), "{ran}");
}

#[test]
#[ignore = "needs Python"]
fn an_index_0_that_is_taken_for_none_is_not_called_a_missing_cell() {
    let index = "INDEX = {p: i for i, p in enumerate(sum(ROWS, []))}\ndef jumps";
    let edits = [("def jumps", index), ("if inside(*beyond[-1])", "if INDEX.get(beyond[-1])")];
    let ran = stress(CUBE, &edits, "");
    assert!(ran.exits(1).contains("cause: It never lands on row 1. "), "{ran}");
    assert!(ran.stdout.contains("index 0") && !ran.stdout.contains("missing"), "{ran}");
}
