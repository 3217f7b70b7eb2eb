//! Keeping a submission from changing files outside its folder, with Linux's Landlock.

#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn confined_to<T>(
    _folder: &std::path::Path,
    start: impl FnOnce() -> std::io::Result<T>,
) -> std::io::Result<T> {
    start()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::{io, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, path_beneath_rules,
    };

    /// An older kernel enforces as much of this as it knows.
    const VERSION: ABI = ABI::V4;

    pub fn can_confine() -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::WriteFile).and_then(Ruleset::create).is_ok()
    }

    /// The processes that `start` starts may write only in `folder`, and may not use TCP.
    pub fn confined_to<T: Send>(
        folder: &Path,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        // Landlock binds a thread and its children for ever, so each start gets a new thread.
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, || {
                confine_this_thread(folder).map_err(io::Error::other)?;
                start()
            });
            thread?.join().expect("starting a process does not panic")
        })
    }

    fn confine_this_thread(folder: &Path) -> Result<(), RulesetError> {
        let writing = AccessFs::from_write(VERSION);
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
            .restrict_self()?;
        Ok(())
    }
}
