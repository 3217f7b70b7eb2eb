//! The limits that keep a small zip from taking all our memory or time.

use std::cell::Cell;
use std::rc::Rc;

use super::obstacle::Obstacle;

const MIB: u64 = 1 << 20;

pub const SOURCE_BYTES: u64 = 16 * MIB;
pub const INNER_ZIP_BYTES: u64 = 256 * MIB;
/// The zip on the disk is the first.
pub const NESTED_ZIPS: usize = 8;
/// For the names in a path, after the name of the zip on the disk.
pub const PATH_DEPTH: usize = 100;

const ALL_MEMBERS: u64 = 500_000;
const ALL_BYTES: u64 = 2048 * MIB;
/// Each member needs a few hundred bytes more. Together that stays below 1 GiB.
const MEMORY: u64 = 512 * MIB;

/// What one zip on the disk has used so far, with all the zips in it.
#[derive(Default)]
pub struct Totals {
    members: Cell<u64>,
    bytes: Cell<u64>,
    memory: Cell<u64>,
}

impl Totals {
    pub fn count_members(&self, count: usize) -> Result<(), Obstacle> {
        if add(&self.members, count as u64) > ALL_MEMBERS {
            let cause = format!("this zip holds more than {ALL_MEMBERS} files and folders");
            return Err(Obstacle::Total(cause));
        }
        Ok(())
    }

    /// For the bytes that have come out of a member.
    pub fn count_bytes(&self, count: usize) -> Result<(), Obstacle> {
        if add(&self.bytes, count as u64) > ALL_BYTES {
            let cause = format!("this zip expands to more than {}", in_words(ALL_BYTES));
            return Err(Obstacle::Total(cause));
        }
        Ok(())
    }

    /// The memory stays counted, unless a [`Loan`] gives it back.
    pub fn count_memory(&self, bytes: u64) -> Result<(), Obstacle> {
        if add(&self.memory, bytes) > MEMORY {
            let cause = format!("this zip needs more than {} of memory", in_words(MEMORY));
            return Err(Obstacle::Total(cause));
        }
        Ok(())
    }

    pub fn free_memory(&self) -> u64 {
        MEMORY.saturating_sub(self.memory.get())
    }
}

/// The memory of one open zip. Dropping this gives it back.
pub struct Loan {
    pub totals: Rc<Totals>,
    bytes: u64,
}

impl Loan {
    pub fn new(totals: Rc<Totals>) -> Self {
        Self { totals, bytes: 0 }
    }

    pub fn add(&mut self, bytes: u64) -> Result<(), Obstacle> {
        self.bytes += bytes;
        self.totals.count_memory(bytes)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.totals.memory.set(self.totals.memory.get() - self.bytes);
    }
}

pub fn in_words(bytes: u64) -> String {
    format!("{} MiB", bytes / MIB)
}

/// Returns the new total.
fn add(total: &Cell<u64>, more: u64) -> u64 {
    total.set(total.get().saturating_add(more));
    total.get()
}
