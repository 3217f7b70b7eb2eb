//! From inputs to answers on all threads, with results in the order of the inputs.
//!
//! Small files share the lanes of one search. A large file is itself spread over the threads.

mod buffer;
mod chunks;
mod meter;
mod stream;
mod threads;

use std::ops::Range;

use checker_format::Scanner;
use checker_judge::cases::{Answers, answers_to};

use crate::error::CliError;
use crate::testdata::Input;
use buffer::Buffer;
pub use meter::Meter;
pub use threads::Threads;

/// From this size up, a file is shared between threads.
const LARGE: u64 = 2 << 20;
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
    let sizes = threads.map(inputs, Input::size);
    meter.count_bytes(sizes.iter().copied().sum());
    let mut start = 0;
    let solve_wave = move || {
        let solve_group = |group: &Range<usize>| -> Vec<_> {
            let solved = solve_together(&inputs[group.clone()]);
            meter.advance(sizes[group.clone()].iter().flatten().sum::<u64>() as usize);
            group.clone().zip(solved).map(|(index, answers)| digest(index, answers?)).collect()
        };
        let (first, groups) = (inputs.get(start)?, next_wave(&sizes, start));
        let results = if groups.is_empty() {
            let answers = stream::solve(first, sizes[start].is_some(), threads, meter);
            vec![vec![answers.and_then(|answers| digest(start, answers))]]
        } else {
            threads.map(&groups, solve_group)
        };
        start = groups.last().map_or(start + 1, |group| group.end);
        Some(results)
    };
    std::iter::from_fn(solve_wave).flatten().flatten()
}

/// Groups of the small files from `start` on. Empty if the file at `start` is large or a stream.
fn next_wave(sizes: &[Option<u64>], start: usize) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    let (mut in_wave, mut in_group) = (0, 0);
    for (index, size) in sizes.iter().enumerate().skip(start) {
        let Some(size) = size.filter(|&size| size < LARGE && in_wave < WAVE) else { break };
        match groups.last_mut() {
            Some(group) if in_group < GROUP => group.end += 1,
            _ => {
                groups.push(index..index + 1);
                in_group = 0;
            }
        }
        in_wave += size.max(OVERHEAD);
        in_group += size.max(OVERHEAD);
    }
    groups
}

fn solve_together(inputs: &[Input]) -> Vec<Result<Answers, CliError>> {
    let (mut buffer, mut scanner, mut boards) = (Buffer::new(64 << 10), Scanner::new(), Vec::new());
    let mut read = |input: &Input| {
        let start = boards.len();
        input.read_boards(buffer.bytes(), &mut scanner, |chunk| boards.extend_from_slice(chunk))?;
        Ok(start..boards.len())
    };
    let ranges: Vec<Result<Range<usize>, CliError>> = inputs.iter().map(&mut read).collect();
    let answers = answers_to(&boards);
    ranges.into_iter().map(|range| Ok(answers[range?].to_vec())).collect()
}
