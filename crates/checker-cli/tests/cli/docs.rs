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
            let printed = place.shell(&format!("{{ {command}; }} 2>&1")).stdout;
            assert_eq!(printed.trim_end(), shown, "{page}: {command}");
        }
    }
}
