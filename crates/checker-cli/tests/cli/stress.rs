#[cfg(unix)]
mod also_here;
pub mod archives;
mod arguments;
#[cfg(unix)]
mod building;
#[cfg(unix)]
mod class;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod hand_ins;
#[cfg(target_os = "linux")]
mod limits;
mod saved_input;
#[cfg(unix)]
mod saved_reports;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod spare_words;
#[cfg(unix)]
mod stand_in;
#[cfg(unix)]
mod unruly;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::examples::FLAWED;
use crate::harness::*;

/// A generous time-out, so that a busy machine changes no verdict.
fn stress(place: &Place, options: &str, fault: &str) -> Ran {
    let mut ran =
        place.run(&format!("stress --timeout 60 --budget 600 {options} -- '{}' {fault}", *FLAWED));
    ran.stdout = ran.stdout.replace(&FLAWED.replace('\\', "/"), "./flawed");
    ran
}

#[test]
fn a_right_solution_passes_with_its_time_and_memory() {
    let ran = stress(&testdata(), "--seed 3 --runs 20", "");
    assert!(
        ran.exits(0)
            .starts_with("passed: the solution is right on 20 inputs (seed 3)\nslowest run ")
    );
    assert!(ran.stdout.contains(", peak memory "));
    let ran = stress(&testdata(), "--data boards --data accept", "");
    assert!(ran.exits(0).starts_with("passed: the solution is right on 15 inputs\n"));
    let json = &stress(&testdata(), "--seed 3 --runs 2 --json", "").json()[0];
    assert_eq!(
        [&json["verdict"], &json["seed"], &json["input"], &json["causes"]],
        [&json!("passed"), &json!(3), &Value::Null, &json!([])]
    );
}

#[test]
fn the_saved_input_is_valid_and_the_one_reported() {
    for (fault, kinds) in
        [("chain-cap", json!(["search-limit"])), ("full-board-crash", json!(["exception"]))]
    {
        let place = scratch(&[]);
        let ran = stress(&place, "--seed 1 --save small.in --json", fault);
        ran.exits(1);
        place.run("validate small.in").exits(0);
        let json = &ran.json()[0];
        let saved = place.read("small.in");
        assert_eq!(json["input"], saved);
        assert_eq!(format!("{}\n", json["expected"][0]), reference::solve(&saved));
        assert_eq!(json["causes"][0]["input"], saved);
        let causes = json["causes"].as_array().unwrap();
        assert_eq!(Value::from_iter(causes.iter().map(|cause| cause["kind"].clone())), kinds);
    }
}

#[test]
fn the_account_of_a_failure() {
    let runs = [
        ("--seed 1", "ignores-beyond-pivot"),
        ("--seed 1 --runs 5", "stale-board"),
        ("--data boards", "jump-limit-5"),
        ("--seed 1", "narrow-grid"),
        ("--seed 1 --json", "mover-stays"),
    ];
    assert_snapshot!(
        runs.map(|(options, fault)| stress(&testdata(), options, fault).to_string()).join("\n")
    );
}

#[test]
fn the_printed_seed_repeats_the_run_on_any_number_of_threads() {
    let first = stress(&testdata(), "-j3", "single-jumps");
    let seed = first.exits(1).split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(
        stress(&testdata(), &format!("-j1 --seed {seed}"), "single-jumps").stdout,
        first.stdout.replace("-j3", "-j1")
    );
}

#[test]
fn what_cannot_be_run_or_read_is_an_error() {
    let place = scratch(&[("1.in", SAMPLE), ("2.in", "1")]);
    place.run("stress -- ./absent").fails_with("./absent: error: cannot start");
    for other_language in ["a.kt", "./a.kt", "a.go", "a.pas"] {
        place.write(other_language, "// a solution");
        let ran = place.run(&format!("stress {other_language}"));
        ran.fails_with("builds only C, C++, Java, Python and Rust");
        assert!(ran.stderr.contains("checker stress -- "));
    }
    stress(&place, "--data .", "").fails_with("2.in:1:1: error:");
    stress(&place, "--data 1.in --save 1.in", "single-jumps").fails_with("not overwritten");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_there_is_never_called_missing() {
    let place = scratch(&[("Q1", "int main() {}"), ("script", "#!/absent/python\n")]);
    let ran = place.run("stress Q1");
    ran.fails_with("needs an ending such as `.cpp`");
    ran.fails_with("needs `./`: checker stress -- ./Q1");
    assert!(!ran.stderr.contains("No such file"), "{ran}");

    let ran = place.shell("cp script mine; chmod +x mine; checker stress ./mine");
    ran.fails_with("the interpreter or loader that this file needs is missing");
    ran.fails_with("INTERPRETER ./mine");
    assert!(!ran.stderr.contains("No such file") && !ran.stderr.contains("`./`"), "{ran}");
}

#[test]
fn a_test_outside_the_contest_s_limits_gets_a_notice() {
    let cases = |count: usize| format!("{count}\n{}", "1\n1 1\n".repeat(count));
    let tests = [
        (cases(3000), "1.in: notice: this test has 3000 cases, but the contest allows 1 to 100"),
        (cases(0), "has 0 cases"),
        ("2 1 1 1 0".to_owned(), "case 2 of this test has no checkers"),
    ];
    for (text, words) in tests {
        let place = scratch(&[("1.in", &text), ("2.in", &cases(100)), ("3.in", ONE_CHECKER)]);
        stress(&place, "--data .", "").has_notice(0, words);
    }
}

#[test]
fn a_solution_that_is_missing_has_its_object_too() {
    for (words, solution) in [("-- ./absent", "./absent"), ("nosuch.cpp", "nosuch.cpp")] {
        let ran = scratch(&[]).run(&format!("stress --json {words}"));
        ran.exits(2);
        let [object] = &ran.json()[..] else { panic!("{ran}") };
        assert_eq!([&object["solution"], &object["verdict"]], [solution, "error"]);
    }
}
