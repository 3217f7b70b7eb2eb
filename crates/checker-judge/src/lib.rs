//! The logic of `checker gen` and `checker stress`. It is no promised API.
//!
//! Nothing here touches files, processes, the clock or the terminal. The caller brings those, as a
//! [`Solution`](solution::Solution) and a [`Machine`](machine::Machine).
//!
//! A stress test is a [`trial`]. It goes from `hunt` to [`triage`], which calls `shrink` and
//! [`diagnose`]. Each of them runs the solution through a [`judge`].

#![allow(missing_docs, reason = "only the command uses this crate")]

mod budget;
pub mod cases;
pub mod cause_kind;
pub mod compare;
pub mod diagnose;
pub mod fault_model;
pub mod generate;
mod hunt;
pub mod judge;
pub mod machine;
pub mod sanitizer;
mod shrink;
pub mod solution;
pub mod source_file;
pub mod text;
pub mod triage;
pub mod trial;
