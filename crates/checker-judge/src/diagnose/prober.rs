//! Asking a solution about many boards, in batches that suit its speed.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use checker_core::Board;
use checker_format::AnswerReader;

use super::probes::distinct;
use crate::budget::{BatchSize, Budget};
use crate::cases::{Case, board_of, checkers_in};
use crate::generate::Random;
use crate::judge::Judge;
use crate::solution::{Ending, Halt, Run};

/// After this many failed runs, the rest of one list of boards is left out.
const MOST_FAILURES: usize = 12;

/// A board, and what the solution answers.
#[derive(Clone)]
pub struct Observation {
    pub case: Case,
    pub answer: i64,
    pub right: i64,
    /// All cases of the run that gave this answer.
    pub batch: Rc<[Case]>,
}

impl Observation {
    pub fn is_wrong(&self) -> bool {
        self.answer != self.right
    }
}

/// It starts no run once its budget is spent.
pub struct Prober<'a> {
    pub judge: &'a Judge<'a>,
    pub budget: Budget<'a>,
    pub random: Random,
    pub cases_at_once: usize,
    size: BatchSize,
    /// All answers so far, the smallest board first.
    pub observations: Vec<Observation>,
    answered: HashSet<Board>,
    pub smallest_crash: RefCell<Option<Vec<Case>>>,
}

impl<'a> Prober<'a> {
    pub fn new(judge: &'a Judge<'a>, budget: Budget<'a>) -> Self {
        Self {
            judge,
            budget,
            random: Random::new(0, 0),
            cases_at_once: BatchSize::CONTEST,
            size: BatchSize::FIRST,
            observations: Vec::new(),
            answered: HashSet::new(),
            smallest_crash: RefCell::new(None),
        }
    }

    pub fn run(&self, cases: &[Case]) -> Result<Option<Run>, Halt> {
        (!self.budget.is_spent()).then(|| self.run_anyway(cases)).transpose()
    }

    /// Runs even if the budget is spent.
    pub fn run_anyway(&self, cases: &[Case]) -> Result<Run, Halt> {
        let run = self.judge.run(cases, self.judge.probe_limit())?;
        let mut smallest = self.smallest_crash.borrow_mut();
        let is_smaller = smallest.as_ref().is_none_or(|old| checkers_in(cases) < checkers_in(old));
        if is_smaller && matches!(run.ending, Ending::Crashed(_)) {
            *smallest = Some(cases.to_vec());
        }
        Ok(run)
    }

    /// For a text that need not be a valid input, so that a crash means nothing.
    pub fn run_text(&self, input: &str) -> Result<Option<Run>, Halt> {
        let run = || self.judge.run_text(input, self.judge.probe_limit());
        (!self.budget.is_spent()).then(run).transpose()
    }

    /// The answers to one small input, if it gives them. They are not kept.
    pub fn answers(&self, cases: &[Case]) -> Result<Option<Vec<i64>>, Halt> {
        Ok(self.run(cases)?.and_then(|run| read_answers(&run, cases.len())))
    }

    /// For a board that a report will quote. It runs even if the budget is spent.
    pub fn answer_alone(&self, case: &Case) -> Result<Option<i64>, Halt> {
        let run = self.run_anyway(std::slice::from_ref(case))?;
        Ok(read_answers(&run, 1).map(|answers| answers[0]))
    }

    /// Keeps the answers, and says how many there are. It leaves out the boards that the solution
    /// fails to answer, and those that the `budget` does not reach.
    pub fn ask(&mut self, mut cases: &[Case], budget: Budget<'_>) -> Result<usize, Halt> {
        let before = self.observations.len();
        let mut failures = 0;
        let limit = self.judge.probe_limit();
        while !cases.is_empty() && !budget.is_spent() && failures < MOST_FAILURES {
            let batch = self.size.next_of(&cases[..cases.len().min(self.cases_at_once)]);
            let run = self.run_anyway(batch)?;
            if let Some(answers) = read_answers(&run, batch.len()) {
                self.keep(batch.into(), answers);
                self.size.after_success(batch, run.real_time, limit, self.judge.start_up());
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
        self.ask(&distinct(cases), budget)
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Observation> {
        self.observations.iter().filter(|seen| seen.is_wrong())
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

    fn keep(&mut self, batch: Rc<[Case]>, answers: Vec<i64>) {
        for (case, answer) in batch.iter().cloned().zip(answers) {
            let right = board_of(&case).count_moves().into();
            let batch = Rc::clone(&batch);
            self.answered.insert(board_of(&case));
            self.observations.push(Observation { case, answer, right, batch });
        }
    }
}

/// The numbers as they are written. `None` unless the output is whole numbers alone.
pub fn numbers(output: &[u8]) -> Option<Vec<String>> {
    let mut reader = AnswerReader::new();
    let mut numbers = Vec::new();
    let mut keep = |answer: checker_format::Answer<'_>| numbers.push(answer.to_string());
    reader.feed(output, &mut keep).and_then(|()| reader.finish(keep)).ok()?;
    Some(numbers)
}

/// `None` unless it ended well, and printed one number for each case and nothing else.
pub fn read_answers(run: &Run, cases: usize) -> Option<Vec<i64>> {
    let numbers = numbers(&run.output)?;
    let answers: Vec<i64> = numbers.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (run.ended_well() && answers.len() == cases).then_some(answers)
}
