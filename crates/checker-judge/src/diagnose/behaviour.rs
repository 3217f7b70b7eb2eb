//! Causes that show in how a solution behaves, whatever it takes the rules to be.

pub mod exception;
pub mod hang;
pub mod other_crash;
pub mod output_form;
pub mod path_explosion;
pub mod stale_state;
