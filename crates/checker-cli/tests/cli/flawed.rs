//! The example solution with faults.

use std::path::Path;
use std::process::{self, Command};
use std::sync::LazyLock;
use std::{env, fs};

use crate::harness::Ran;

/// Its path. It is built here because not every way of running the tests builds examples.
pub static FLAWED: LazyLock<String> = LazyLock::new(|| {
    if let Ok(prebuilt) = env::var("CHECKER_TEST_FLAWED") {
        return prebuilt;
    }
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Test processes may run side by side, so each builds apart and then renames.
    let own = directory.join(process::id().to_string());
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/flawed.rs");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let ran = Ran::of(rustc.args(["-O", "--edition=2024", source, "--out-dir"]).arg(&own));
    assert_eq!(ran.code, Some(0), "{ran}");
    let name = format!("flawed{}", env::consts::EXE_SUFFIX);
    fs::rename(own.join(&name), directory.join(&name)).unwrap();
    fs::remove_dir_all(own).unwrap();
    directory.join(name).display().to_string()
});
