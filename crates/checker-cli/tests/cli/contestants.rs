//! `stress` on source files. Most need a compiler other than Rust's, and so run only when asked for.

#[cfg(unix)]
mod controls;
#[cfg(unix)]
mod examples;
#[cfg(unix)]
mod fairness;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod reports;
#[cfg(target_os = "linux")]
mod set_ups;
mod slips;

use crate::harness::*;
use slips::{CUBE, DOUBLED, Edits, NUMBERED, SLANTED};

/// A directory with an edited copy of one of the solutions.
fn edited(name: &str, edits: Edits<'_>) -> Place {
    let text = edits.iter().fold(package("tests/solutions").read(name), |text, (from, to)| {
        assert!(text.contains(from), "{name} has no `{from}`");
        text.replacen(from, to, 1)
    });
    scratch(&[(name, &text)])
}

/// The limits are so generous that a busy machine changes no result.
fn stress(name: &str, edits: Edits<'_>, options: &str) -> Ran {
    edited(name, edits).run(&format!("stress {name} --seed 1 --timeout 60 --budget 600 {options}"))
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn each_slip_gets_its_true_causes_and_no_other() {
    let mut mistakes = Vec::new();
    for &(name, kinds, edits) in slips::SLIPS {
        let ran = stress(name, edits, "--json");
        assert_eq!(ran.code, Some(1), "{name} with {edits:?}: {ran}");
        let causes = ran.json()[0]["causes"].as_array().unwrap().clone();
        let mut found: Vec<_> =
            causes.iter().map(|cause| cause["kind"].as_str().unwrap()).collect();
        found.sort_unstable();
        if found.join(" ") != kinds {
            mistakes.push(format!("{name} with {edits:?} is not `{kinds}`: {ran}"));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

#[test]
#[ignore = "needs C++"]
fn the_report_in_the_readme_is_real() {
    let place = edited(DOUBLED, &[("occ[R[i]][C[i]] = false;", "")]);
    place.write("mine.cpp", place.read(DOUBLED));
    let ran = place.run("stress mine.cpp --seed 1 --timeout 60 --budget 600");
    let readme = package("../..").read("README.md");
    let report = readme.split_once("$ checker stress mine.cpp --seed 1\n").unwrap().1;
    for part in report.split_once("```").unwrap().0.split("...\n") {
        assert!(ran.exits(1).contains(part), "{part} is not in {ran}");
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn a_right_solution_gets_a_few_lines() {
    for name in [CUBE, DOUBLED, NUMBERED, SLANTED] {
        let ran = stress(name, &[], "--runs 15");
        assert!(ran.exits(0).contains(" with: ") && ran.stdout.lines().count() < 5, "{ran}");
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn a_compile_error_is_told_in_the_compiler_s_words() {
    let mistakes = [
        (CUBE, "def jumps", "SyntaxError"),
        (DOUBLED, "int bfs", "oops"),
        (NUMBERED, "static int id", "oops"),
        (SLANTED, "void dfs", "oops"),
    ];
    for (name, place, words) in mistakes {
        stress(name, &[(place, &format!("oops ) {place}"))], "").fails_with(words);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn the_chosen_compiler_is_used() {
    let place = edited(SLANTED, &[("ans++", "ans += ONE")]);
    let with = |compiler: &str| {
        let arguments = ["stress", "--seed=1", "--runs", "2", "--timeout", "30", SLANTED];
        Ran::of(place.command(&CHECKER).args(arguments).env("CC", compiler))
    };
    assert!(with("cc -DONE=1").exits(0).starts_with("built with: cc -DONE=1 -O2"));
    with("no-such-cc").fails_with("looked for no-such-cc");
}

#[test]
#[ignore = "needs C++"]
fn valid_cpp_of_an_older_standard_passes() {
    let edits = [
        ("auto [r, c] = q.front();", "int r = q.front().first, c = q.front().second;"),
        ("int R[130]", "int size, R[130]"),
        ("int T;", "int T; size = 0;"),
    ];
    assert!(stress(DOUBLED, &edits, "--runs 2").exits(0).contains("built with -std=gnu++14"));
}

#[test]
#[ignore = "needs C++23"]
fn cpp_23_passes() {
    let uses = ["(void)string().contains('x');", "if (byteswap(0)) unreachable();"];
    for code in uses.map(|code| format!("{code} int T;")) {
        let edits = [
            ("using", "#include <bit>\n#include <string>\n#include <utility>\nusing"),
            ("int T;", &code),
        ];
        assert!(stress(DOUBLED, &edits, "--runs 2").exits(0).contains("built with -std=gnu++23"));
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn an_encoding_is_refused_only_where_a_judge_refuses_it() {
    let sentence = "a judge refuses the encoding of this file; save the file as UTF-8\n";
    for name in [CUBE, DOUBLED, NUMBERED, SLANTED] {
        let place = edited(name, &[]);
        let text = place.read(name);
        let comment = if name == CUBE { "#" } else { "//" };
        let judge = |bytes: &[u8]| {
            place.write(name, bytes);
            place.run(&format!("stress {name} --runs 1 --timeout 60"))
        };
        assert_eq!(
            judge(&utf16(&text, u16::to_le_bytes)).stderr,
            format!("{name}: error: {sentence}")
        );
        let gbk = [text.as_bytes(), comment.as_bytes(), b" \xcc\xf8\xc6\xe5\n"].concat();
        if name == CUBE {
            judge(&gbk).fails_with(sentence);
            judge(&[b"# coding: gbk\n", &gbk[..]].concat()).exits(0);
        } else {
            judge(&gbk).exits(0);
        }
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
#[ignore = "needs C++"]
fn global_arrays_that_cannot_be_linked_get_one_sentence() {
    let ran = stress(DOUBLED, &[("R[130], C[130]", "R[1000000000], C[1000000000]")], "");
    ran.fails_with("its global arrays are too large");
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
#[ignore = "needs Java"]
fn java_runs_the_class_that_a_judge_would() {
    let class = "public class Main";
    let main = "public static void main(String[] args) {";
    let anonymous = format!("{main} new Object() {{}};");
    let helper = format!("class Helper {{ {main} }} }}\nclass Main");
    let variants: [Edits<'_>; 10] = [
        &[("static void main", "static final void main")],
        &[("static void main(String[] args)", "static synchronized void main(String... args)")],
        &[
            (class, "class Zed"),
            ("import java.util.*;", "import java.util.*; class A { void main() {} }"),
        ],
        &[(class, "class Main"), (main, &anonymous)],
        &[
            (class, "class Zed"),
            (main, &anonymous),
            ("import java.util.*;", "import java.util.*; class A { String main; }"),
        ],
        &[(class, &helper)],
        &[(class, "class A { void main(String[] args) {} } class Zed")],
        &[(class, "class Main { static void main(String word) {} } class Zed")],
        &[(class, "/* no\npublic class Old */ public class Solution")],
        &[("// Cells", "\u{feff}// Cells")],
    ];
    for edits in variants {
        stress(NUMBERED, edits, "--runs 2").exits(0);
    }
    stress(NUMBERED, &[("void main", "void mian")], "").fails_with("no class has a main method");
    stress(NUMBERED, &[("int total", "total")], "").fails_with("\nnumbered.java:37: error");
}

#[test]
#[ignore = "needs C, C++ and Java"]
fn a_solution_gets_a_judge_s_stack_and_definitions() {
    let deep = "int deep(int n) { volatile char pad[200]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }\nint main() { deep(400000);";
    let local =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nnew int; int T;";
    stress(DOUBLED, &[("int main() {", deep), ("int T;", local)], "--runs 2").exits(0);
    let deep = "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }\n    static int id";
    let edits = [
        ("static int id", deep),
        ("Scanner in", "deep(500000); Scanner in"),
        ("import", "package mine;\nimport"),
    ];
    stress(NUMBERED, &edits, "--runs 2").exits(0);
}

#[test]
#[ignore = "needs C and C++ with sanitizers"]
fn a_sanitizer_s_report_names_the_error_and_its_line() {
    let reads = [
        ("volatile int x = len[n + 16];", "out of bounds"),
        ("int* p = new int[n]; volatile int x = p[n];", "heap-buffer-overflow"),
        ("vector<int> v(n); v.reserve(200); volatile int x = v[n];", "Assertion"),
    ];
    for (read, error) in reads {
        let ran = stress(DOUBLED, &[("int ans = 0;", &format!("int ans = 0; {read}"))], "");
        let cause = ran.exits(1).lines().find(|line| line.starts_with("cause:")).unwrap();
        assert!(cause.contains(error) && cause.contains("doubled.cpp:55"), "{ran}");
        assert!(!ran.stdout.contains("Shadow") && ran.stdout.contains("\ncrash:"), "{ran}");
    }
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn undefined_behaviour_that_may_hang_gets_the_sanitizers() {
    let ran =
        edited(DOUBLED, &[("d < 6", "d < 7")]).run("stress doubled.cpp --seed 1 --timeout 10");
    assert!(ran.exits(1).contains("doubled.cpp:25: index 6 out of bounds"), "{ran}");
    assert!(!ran.stdout.contains("raise --timeout"), "{ran}");
}

#[test]
#[ignore = "needs C"]
fn a_warning_about_undefined_behaviour_is_shown_with_a_failure() {
    for options in ["", "--no-sanitizers"] {
        let ran = stress(SLANTED, &[("void dfs", "int dfs"), ("d < 6", "d < 5")], options);
        assert!(ran.exits(1).contains("The compiler warns at slanted.c:27: "), "{ran}");
        assert_eq!(ran.stdout.matches("warns").count(), 1);
    }
}

#[test]
#[ignore = "needs C++ with sanitizers"]
fn a_ready_made_program_that_reports_but_is_right_gets_a_warning() {
    let place = edited(
        DOUBLED,
        &[("int ans = 0;", "int ans = 0; new int[n]; volatile int x = 2147483647 + n;")],
    );
    let arguments =
        ["-g", "-w", "-std=c++17", "-fsanitize=address,undefined", DOUBLED, "-o", "mine"];
    Ran::of(place.command("c++").args(arguments)).exits(0);
    let ran = place.run("stress --seed 1 --runs 2 --timeout 30 ./mine");
    assert_eq!(ran.code, Some(0), "{ran}");
    assert!(ran.stderr.starts_with("warning:") && ran.stderr.contains("doubled.cpp:55"), "{ran}");
}

#[test]
fn a_rust_source_is_built_and_leaves_nothing_behind() {
    let place = scratch(&[
        (
            "-my sol.rs",
            &package("examples")
                .read("flawed.rs")
                .replace("fn main", "#[cfg(ONLINE_JUDGE)]\nfn main"),
        ),
        ("bad.rs", "fn main() { if let Some(1) = Some(1) && true { oops } }"),
    ]);
    let temporary = scratch(&[]);
    let stress = |source: &str, variable: &str| {
        let mut checker = place.command(&CHECKER);
        checker.args(["stress", "--seed=1", "--runs=2", "--timeout=60", "--", source]);
        Ran::of(checker.env("TMPDIR", &temporary.root).env(variable, ""))
    };
    assert!(stress("-my sol.rs", "NO_COLOR").exits(0).starts_with("built with: rustc -O"));
    stress("bad.rs", "NO_COLOR").fails_with("cannot find value `oops`");
    stress("bad.rs", "PATH").fails_with("looked for rustc");
    assert_eq!((place.files().len(), temporary.root.read_dir().unwrap().count()), (2, 0));
}
