//! The folders of a problem package that hold no tests.

use std::ffi::OsStr;
use std::path::Path;

use crate::testdata::location::{name_of, parent_of};

/// Wrong on purpose, in the `data` of an ICPC package.
const ICPC_INVALID: [&str; 7] = [
    "bad",
    "invalid_answer",
    "invalid_answers",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
];
/// The tests of the validator and the checker, and copies of the samples.
const POLYGON_OTHERS: [&str; 4] = ["files", "statement-sections", "statements", "stresses"];

/// Whether `parent` belongs to a package that keeps something else than tests under this name.
pub fn holds_no_tests(parent: &Path, name: &OsStr) -> bool {
    let has = |entry: &str| parent.join(entry).exists();
    if ICPC_INVALID.iter().any(|invalid| name == *invalid) {
        name_of(parent) == "data" && parent_of(parent).join("problem.yaml").exists()
    } else if name.to_string_lossy().contains("validator") {
        // A validator has tests of its own, most of them invalid on purpose.
        has("problem.yaml")
    } else if Path::new(name).extension() == Some("files".as_ref()) {
        // `1.files` holds what a solution may open while it runs on `1.in`.
        parent.join(name).with_extension("in").is_file()
    } else if name == "generators" {
        // Its inputs have no answers until they are copied into `data`.
        has("problem.yaml") && has("data")
    } else {
        POLYGON_OTHERS.iter().any(|other| name == *other) && has("problem.xml")
    }
}
