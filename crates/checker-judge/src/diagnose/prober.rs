//! Asking a solution about many boards, in batches that suit its speed.

use std::time::Duration;

use checker_format::AnswerReader;

use crate::budget::{BatchSize, Budget};
use crate::cases::Case;
use crate::judge::Judge;
use crate::solution::Halt;

/// The least time that a probe is given, unless the time-out is shorter.
pub const PROBE_TIME: Duration = Duration::from_secs(1);
/// After this many failed runs, the rest of one list of boards is left out.
const MOST_FAILURES: usize = 12;

/// A board, and what the solution answers.
pub struct Observation {
    pub case: Case,
    pub answer: i64,
}

pub struct Prober<'a> {
    judge: &'a Judge<'a>,
    pub cases_at_once: usize,
}

impl<'a> Prober<'a> {
    pub fn new(judge: &'a Judge<'a>, cases_at_once: usize) -> Self {
        Self { judge, cases_at_once }
    }

    /// Leaves out the boards that it fails to answer, and those that the budget does not reach.
    pub fn ask(&self, mut cases: &[Case], budget: Budget<'_>) -> Result<Vec<Observation>, Halt> {
        let (mut observations, mut failures) = (Vec::new(), 0);
        let (mut size, limit) =
            (BatchSize::new(8, self.cases_at_once), self.judge.short_limit(PROBE_TIME));
        while !cases.is_empty() && !budget.is_spent() && failures < MOST_FAILURES {
            let batch = size.next_of(cases);
            let run = self.judge.run(batch, limit)?;
            if let Some(answers) =
                read_answers(&run.output, batch.len()).filter(|_| run.ended_well())
            {
                observations.extend(
                    batch
                        .iter()
                        .cloned()
                        .zip(answers)
                        .map(|(case, answer)| Observation { case, answer }),
                );
                size.after_success(batch, run.time, limit, self.judge.start_up());
            } else {
                failures += 1;
                size.after_failure(batch);
                if batch.len() > 1 {
                    continue;
                }
            }
            cases = &cases[batch.len()..];
        }
        Ok(observations)
    }
}

/// The answers to one small input, if it gives them.
pub fn answers(judge: &Judge<'_>, cases: &[Case]) -> Result<Option<Vec<i64>>, Halt> {
    let run = judge.run(cases, judge.short_limit(PROBE_TIME))?;
    Ok(read_answers(&run.output, cases.len()).filter(|_| run.ended_well()))
}

/// `None` unless the output is whole numbers alone.
pub fn numbers(output: &[u8]) -> Option<Vec<i64>> {
    let (mut reader, mut numbers) = (AnswerReader::new(), Vec::new());
    // Any larger number is as wrong, and must not overflow a sum.
    let mut keep = |answer: checker_format::Answer<'_>| {
        numbers.push(answer.to_string().parse().unwrap_or(i32::MAX).into())
    };
    reader.feed(output, &mut keep).and_then(|()| reader.finish(keep)).ok()?;
    Some(numbers)
}

/// Sees through a prefix and debug lines, so that a second fault can be found behind them.
pub fn read_answers(output: &[u8], cases: usize) -> Option<Vec<i64>> {
    let text = String::from_utf8_lossy(output);
    let number = |word: &str| word.trim().parse::<i32>().ok().map(i64::from);
    let lone_numbers = || text.lines().filter_map(number).collect();
    let line_ends = || {
        text.lines()
            .filter_map(|line| number(line.trim_end().rsplit([' ', ':', '=']).next()?))
            .collect()
    };
    let is_complete = |answers: &Vec<i64>| answers.len() == cases;
    numbers(output)
        .filter(is_complete)
        .or_else(|| [lone_numbers(), line_ends()].into_iter().find(is_complete))
}
