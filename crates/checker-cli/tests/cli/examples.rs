//! The paths of the programs in `examples`.

use std::path::Path;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs};

use crate::harness::Ran;

/// A solution with faults.
pub static FLAWED: LazyLock<String> = LazyLock::new(|| built("flawed"));
pub static STAND_IN_PYTHON: LazyLock<String> = LazyLock::new(|| built("stand_in_python"));

/// It is built here because not every way of running the tests builds examples.
fn built(example: &str) -> String {
    let name = format!("{example}{}", env::consts::EXE_SUFFIX);
    if let Ok(prebuilt) = env::var("CHECKER_TEST_EXAMPLES") {
        return Path::new(&prebuilt).join(name).display().to_string();
    }
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Test processes may run side by side, so each builds apart and then renames.
    let own = directory.join(format!("{example}-{}", process::id()));
    let source = format!("{}/examples/{example}.rs", env!("CARGO_MANIFEST_DIR"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let ran = Ran::of(rustc.args(["-O", "--edition=2024", &source, "--out-dir"]).arg(&own));
    assert_eq!(ran.code, Some(0), "{ran}");
    fs::rename(own.join(&name), directory.join(&name)).unwrap();
    fs::remove_dir_all(own).unwrap();
    directory.join(name).display().to_string()
}
