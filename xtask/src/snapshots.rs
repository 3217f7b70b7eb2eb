//! Regenerating the insta snapshots and the examples in the manual. The tests themselves write
//! both, so this needs no cargo-insta.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::{Result, cargo, root, succeed, target_dir};

const FOLDERS: [&str; 2] =
    ["crates/checker-cli/tests/cli/snapshots", "crates/checker-judge/tests/judge/snapshots"];

pub fn regenerate() -> Result {
    fs::create_dir_all(target_dir())?;
    let references = target_dir().join("snapshots-in-use");
    fs::write(&references, "")?;
    // Only a passing run of all their tests says which are in use.
    succeed(
        cargo()
            .args(["test", "--locked", "--test", "cli", "--test", "judge"])
            .env("INSTA_UPDATE", "always")
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", &references),
    )?;
    let references = fs::read_to_string(references)?;
    let in_use: HashSet<_> =
        references.lines().filter_map(|line| Path::new(line).file_name()).collect();
    for folder in FOLDERS {
        for entry in fs::read_dir(root().join(folder))? {
            let entry = entry?;
            if !in_use.contains(&*entry.file_name()) {
                fs::remove_file(entry.path())?;
                println!("removed {}", entry.path().display());
            }
        }
    }
    Ok(())
}
