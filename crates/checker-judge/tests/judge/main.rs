//! The judge, the shrinker and the diagnosis, on solutions that are functions.

mod causes;
mod contestant;
mod exceptions;
mod harness;
mod ladder;
mod sanitizers;
mod shrinking;
mod verdicts;
