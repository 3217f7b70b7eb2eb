//! The default limit on memory, with real programs.

use super::*;

#[test]
#[ignore = "needs C++ with sanitizers"]
fn only_memory_that_is_touched_counts() {
    let touching = |mebibytes: u32| {
        let code = format!("for (int i = 0; i < {mebibytes} << 8; i++) big[i << 12] = 1; int T;");
        let edits =
            [("int R[130]", "volatile char big[1536 << 20]; int R[130]"), ("int T;", &code)];
        edited(DOUBLED, &edits).run("stress doubled.cpp --runs 1 --timeout 60 --budget 0.1")
    };
    assert!(touching(900).exits(0).contains("found nothing"));
    assert!(touching(1536).exits(1).contains("\nmemory limit: "));
}

#[test]
#[ignore = "needs Java"]
fn java_gets_a_heap_of_the_limit_and_a_stack_that_soon_overflows() {
    let with = |code: &str| {
        let recursion = "static int deep() { return deep() + 1; }\n    static int id";
        let edits = [("static int id", recursion), ("Scanner in", &format!("{code}; Scanner in"))];
        edited(NUMBERED, &edits).run("stress numbered.java --runs 1 --timeout 60 --budget 0.1")
    };
    with("byte[] big = new byte[800 << 20]").exits(0);
    assert!(with("byte[] big = new byte[1100 << 20]").exits(1).contains("\nmemory limit: "));
    assert!(with("deep()").exits(1).contains("StackOverflowError"));
}

#[test]
#[ignore = "needs Java"]
fn java_s_garbage_is_not_its_memory() {
    let garbage = "byte[] last = {}; for (int i = 0; i < 200; i++) last = new byte[12 << 20];";
    let place = edited(NUMBERED, &[("Scanner in", &format!("{garbage} Scanner in"))]);
    place.run("stress numbered.java --runs 1 --timeout 60 --memory-limit 128").exits(0);
}
