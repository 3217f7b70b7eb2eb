//! The folders of a problem package that hold no tests.

use std::ffi::OsStr;
use std::path::Path;

/// Whether the folder with the real path `parent` belongs to a package that keeps something other
/// than tests under this name.
pub fn holds_no_tests(parent: &Path, name: &OsStr) -> bool {
    let has = |entry: &str| parent.join(entry).exists();
    let is_icpc_data =
        |folder: &Path| folder.ends_with("data") && folder.with_file_name("problem.yaml").exists();
    match &*name.to_string_lossy() {
        // These tests are wrong on purpose.
        "bad" | "invalid_answer" | "invalid_answers" | "invalid_input" | "invalid_inputs"
        | "invalid_output" | "invalid_outputs" => is_icpc_data(parent),
        // A solution may open what is in `1.files` while it runs on `1.in`.
        files if files.ends_with(".files") => {
            parent.join(name).with_extension("in").is_file() && parent.ancestors().any(is_icpc_data)
        }
        "attachments" | "generators" => has("problem.yaml"),
        validator if validator.contains("validator") => has("problem.yaml"),
        "files" | "statement-sections" | "statements" | "stresses" => has("problem.xml"),
        _ => false,
    }
}
