//! Asking a solution about many boards, in batches that suit its speed.

use std::collections::{HashMap, HashSet};

use checker_core::Board;
use checker_format::{AnswerReader, InputText};

use crate::budget::{BatchSize, Budget};
use crate::cases::{Case, board_of};
use crate::generate::Random;
use crate::judge::Judge;
use crate::solution::{Halt, Run};

/// After this many failed runs, the rest of one list of boards is left out.
const MOST_FAILURES: usize = 12;
/// With one case a run, lists of boards are cut to this length.
const FEW: usize = 40;
const FIRST_BATCH: usize = 25;

/// A board, and what the solution answers.
pub struct Observation {
    pub case: Case,
    pub answer: i64,
    /// How far that lies above the true answer.
    pub error: i64,
}

/// It starts no run once its budget is spent.
pub struct Prober<'a> {
    judge: &'a Judge<'a>,
    pub budget: Budget<'a>,
    pub random: Random,
    pub cases_at_once: usize,
    size: BatchSize,
    /// All answers so far, the smallest board first.
    pub observations: Vec<Observation>,
    answered: HashSet<Board>,
}

impl<'a> Prober<'a> {
    pub fn new(judge: &'a Judge<'a>, budget: Budget<'a>) -> Self {
        Self {
            judge,
            budget,
            random: Random::new(0, 0),
            cases_at_once: BatchSize::CONTEST,
            size: BatchSize::new(FIRST_BATCH, BatchSize::CONTEST),
            observations: Vec::new(),
            answered: HashSet::new(),
        }
    }

    pub fn run(&self, cases: &[Case]) -> Result<Option<Run>, Halt> {
        self.run_text(&InputText::new(cases).to_string())
    }

    pub fn run_text(&self, input: &str) -> Result<Option<Run>, Halt> {
        let run = || self.judge.run_text(input, self.judge.probe_limit());
        (!self.budget.is_spent()).then(run).transpose()
    }

    /// The answers to one small input, if it gives them. They are not kept.
    pub fn answers(&self, cases: &[Case]) -> Result<Option<Vec<i64>>, Halt> {
        let run = self.run(cases)?.filter(Run::ended_well);
        Ok(run.and_then(|run| read_answers(&run.output, cases.len())))
    }

    /// Keeps the answers, and says how many there are. It leaves out the boards that the solution
    /// fails to answer, and those that the `budget` does not reach.
    pub fn ask(&mut self, cases: &[Case], budget: Budget<'_>) -> Result<usize, Halt> {
        let most = if self.cases_at_once == 1 { FEW } else { usize::MAX };
        let mut cases = &cases[..cases.len().min(most)];
        let (before, mut failures, limit) = (self.observations.len(), 0, self.judge.probe_limit());
        while !cases.is_empty() && !budget.is_spent() && failures < MOST_FAILURES {
            let batch = self.size.next_of(&cases[..cases.len().min(self.cases_at_once)]);
            let run = self.judge.run(batch, limit)?;
            if let Some(answers) =
                read_answers(&run.output, batch.len()).filter(|_| run.ended_well())
            {
                batch.iter().zip(answers).for_each(|(case, answer)| self.keep(case, answer));
                self.size.after_success(batch, run.time, limit, self.judge.start_up());
            } else {
                failures += 1;
                self.size.after_failure(batch);
                if batch.len() > 1 {
                    continue;
                }
            }
            cases = &cases[batch.len()..];
        }
        self.observations.sort_by_key(|seen| seen.case.len());
        Ok(self.observations.len() - before)
    }

    pub fn ask_new(&mut self, mut cases: Vec<Case>, budget: Budget<'_>) -> Result<usize, Halt> {
        cases.retain(|case| self.is_new(case));
        self.ask(&cases, budget)
    }

    pub fn is_new(&self, case: &Case) -> bool {
        !self.answered.contains(&board_of(case))
    }

    /// How many answers are missed by the best guess that knows only the number of checkers.
    pub fn surprises(&self) -> usize {
        let misses = |alike: &[Observation]| {
            let mut counts = HashMap::new();
            alike.iter().for_each(|seen| *counts.entry(seen.answer).or_insert(0) += 1);
            alike.len() - counts.into_values().max().unwrap_or(0)
        };
        self.observations.chunk_by(|a, b| a.case.len() == b.case.len()).map(misses).sum()
    }

    fn keep(&mut self, case: &Case, answer: i64) {
        let board = board_of(case);
        let error = answer - i64::from(board.count_moves());
        self.answered.insert(board);
        self.observations.push(Observation { case: case.clone(), answer, error });
    }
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
