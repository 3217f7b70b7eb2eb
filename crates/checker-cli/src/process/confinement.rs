//! Keeping a submission from the user's files and processes, with Linux's Landlock.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::*;
#[cfg(target_os = "linux")]
pub use linux::*;

/// What to do if the confinement is in a solution's way.
pub const WAY_OUT: &str = "To run the solution with all your rights, build it yourself, and write \
                           the command that runs it after `--`.";

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::io;
    use std::path::{Path, PathBuf};

    pub fn can_confine() -> bool {
        false
    }

    pub struct Confinement;

    impl Confinement {
        pub fn new(_own: &Path, _readable: impl FnOnce() -> Vec<PathBuf>) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn apply<T>(
            &self,
            _writable: Option<&Path>,
            start: impl FnOnce() -> io::Result<T>,
        ) -> io::Result<T> {
            start()
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::{Path, PathBuf};
    use std::{io, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

    /// An older kernel enforces as much of this as it knows.
    const FILES_AND_NETWORK: ABI = ABI::V4;
    const SCOPES: ABI = ABI::V6;

    pub fn can_confine() -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::WriteFile).and_then(Ruleset::create).is_ok()
    }

    /// The rules for reading. There may be thousands, so all runs of a program share them.
    pub struct Confinement(RulesetCreated);

    impl Confinement {
        /// A process may read and run only what is in its `own` folder or is `readable`.
        pub fn new(own: &Path, readable: impl FnOnce() -> Vec<PathBuf>) -> io::Result<Self> {
            // Any set of rules forbids moving a file to another folder, unless it allows that.
            // Compilers do it in their caches. A hidden file can never be moved in this way.
            let rights = AccessFs::from_read(FILES_AND_NETWORK) | AccessFs::Refer;
            let rules = || -> Result<RulesetCreated, RulesetError> {
                Ruleset::default()
                    .handle_access(rights)?
                    .create()?
                    .add_rules(path_beneath_rules([own], rights))?
                    .add_rules(path_beneath_rules(readable(), rights))
            };
            rules().map(Self).map_err(io::Error::other)
        }

        /// Confines the processes that `start` starts. If there is a `writable` folder, they may
        /// write only there. Then they also may not use TCP, or reach other processes.
        pub fn apply<T: Send>(
            &self,
            writable: Option<&Path>,
            start: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            let reading = self.0.try_clone()?;
            // Landlock binds a thread and its children for ever, so each start gets a new thread.
            // A confined process may send signals to a thread with the same rules. So `start` must
            // start no thread, because that one would get these rules and live on.
            thread::scope(|scope| {
                let thread = thread::Builder::new().spawn_scoped(scope, || {
                    // A container may forbid this call. The rest of the confinement still holds.
                    let _ = drop_special_rights();
                    if let Some(folder) = writable {
                        isolate_this_thread(folder).map_err(io::Error::other)?;
                    }
                    // The kernel copies all earlier rules for each new set, so the large one is last.
                    reading.restrict_self().map_err(io::Error::other)?;
                    start()
                });
                thread?.join().expect("starting a process does not panic")
            })
        }
    }

    /// Root could otherwise read our variables in `/proc`, in spite of Landlock.
    fn drop_special_rights() -> io::Result<()> {
        let mut sets = capabilities(None)?;
        let for_files = CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
        sets.permitted &= for_files;
        sets.effective &= for_files;
        Ok(set_capabilities(None, sets)?)
    }

    fn isolate_this_thread(folder: &Path) -> Result<(), RulesetError> {
        let writing = AccessFs::from_write(FILES_AND_NETWORK);
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(FILES_AND_NETWORK))?
            .scope(Scope::from_all(SCOPES))?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
            .restrict_self()?;
        Ok(())
    }
}
