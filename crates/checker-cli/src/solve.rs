//! From inputs to answers on all threads, with results in the order of the inputs.
//!
//! Small files share the lanes of one search. A large file is itself spread over the threads.

mod buffer;
mod chunks;
mod group;
mod meter;
mod stream;
mod threads;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use checker_judge::cases::Answers;

use crate::error::CliError;
use crate::testdata::Input;
use group::Group;
pub use meter::Meter;
pub use threads::Threads;

/// The text that one thread searches at once: enough boards to keep the lanes of the search full.
const GROUP: u64 = 1 << 20;
/// The text whose answers are held in memory while earlier files finish.
const WAVE: u64 = 64 << 20;
/// The least that a file counts for. Opening one costs about as much as reading this.
const OVERHEAD: u64 = 4 << 10;

/// Solves the inputs a wave at a time, as the results are taken. `digest` gets an input's index
/// and answers, on any thread.
pub fn solve_all<R: Send>(
    inputs: &[Input],
    threads: &Threads,
    meter: &dyn Meter,
    digest: impl Fn(usize, Answers) -> Result<R, CliError> + Sync,
) -> impl Iterator<Item = Result<R, CliError>> {
    let mut wave = Vec::new().into_iter();
    (0..inputs.len()).map(move |index| {
        if wave.len() == 0 {
            meter.count_inputs(index, inputs.len());
            wave = solve_wave(inputs, index, threads, meter, &digest).into_iter();
        }
        let small = wave.next().and_then(|(_, result)| result);
        small.unwrap_or_else(|| digest(index, stream::solve(&inputs[index], threads, meter)?))
    })
}

/// The results from `start` on, in order. A large file or a stream is left for later, as `None`.
fn solve_wave<R: Send>(
    inputs: &[Input],
    start: usize,
    threads: &Threads,
    meter: &dyn Meter,
    digest: &(impl Fn(usize, Answers) -> Result<R, CliError> + Sync),
) -> Vec<(usize, Option<Result<R, CliError>>)> {
    let next = AtomicUsize::new(start);
    let in_wave = AtomicU64::new(0);
    let results = Mutex::new(Vec::new());
    let work = || {
        let mut group = Group::default();
        while in_wave.load(Relaxed) < WAVE && next.load(Relaxed) < inputs.len() {
            let mut in_group = 0;
            while in_group < GROUP
                && let index = next.fetch_add(1, Relaxed)
                && let Some(input) = inputs.get(index)
            {
                in_group += group.add(index, input).max(OVERHEAD);
            }
            in_wave.fetch_add(in_group, Relaxed);
            let solved = group.solve(digest);
            meter.advance(solved.len());
            results.lock().unwrap().extend(solved);
        }
    };
    if start + 1 < inputs.len() {
        threads.on_each(work)
    } else {
        work()
    }
    let mut results = results.into_inner().unwrap();
    results.sort_unstable_by_key(|&(index, _)| index);
    results
}
