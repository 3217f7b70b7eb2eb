//! Testing someone's solution: running it, judging it, shrinking its failure and naming the cause.

mod account;
mod diagnosis;
#[cfg_attr(not(unix), path = "stress/family_portable.rs")]
mod family;
mod judge;
mod process;
mod shrink;

pub use account::{size, write_account};
pub use diagnosis::diagnose;
pub use judge::{Fault, Judge, Loss};
pub use shrink::shrink;
