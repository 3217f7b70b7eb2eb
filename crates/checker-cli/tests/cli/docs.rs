//! The `console` examples of the manual print what they show.

use crate::harness::*;

#[test]
fn console_examples_are_true() {
    let repository = testdata().root.join("..");
    for page in ["debugging", "test-data", "scripting"] {
        let place = scratch(&[]);
        for directory in ["crates", "docs", "testdata"] {
            place.link(directory, repository.join(directory).to_str().unwrap());
        }
        let text = place.read(format!("docs/{page}.md"));
        let blocks =
            text.split("```console\n$ ").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ")).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            // With these limits, a busy machine changes no report.
            let limits = " --timeout 60 --budget 600";
            let command = command.replace("checker stress", &format!("checker stress{limits}"));
            let printed = place.shell(&format!("{{ {command}; }} 2>&1")).stdout;
            assert_eq!(printed.replace(limits, "").trim_end(), shown, "{page}: {command}");
        }
    }
}

#[test]
fn the_picture_in_the_readme_is_real() {
    let board = "checker gen --seed 3 --cases 1 --checkers 14 --shape chains";
    let ran = scratch(&[]).shell(&format!("{board} | checker explain --from 6,10 --svg -"));
    assert_eq!(ran.exits(0), package("../../docs").read("moves.svg"));
}

#[test]
#[ignore = "needs jq and Python"]
fn marks_become_a_table_in_which_no_name_is_a_formula() {
    let manual = package("../../docs").read("debugging.md");
    let line = manual.lines().find(|line| line.contains("@csv")).unwrap();
    let place = scratch(&[("tests/1.in", "1 0"), ("=1+1.py", "print(0)"), ("a,\"b.py", "(")]);
    place.shell(&line.replace("submissions", "--timeout 60 *.py")).exits(0);
    let marks = "\"./=1+1.py\",\"passed\",1\n\"a,\"\"b.py\",\"compile-error\",\n";
    assert_eq!(place.read("marks.csv"), marks);
}
