//! The judge, the shrinker and the diagnosis, on solutions that are functions.

mod behaviour;
mod causes;
mod contestant;
mod counting;
mod harness;
mod interrupt;
mod pattern;
mod quotes;
mod sanitizers;
mod shrinking;
mod unexplained;
mod verdicts;
