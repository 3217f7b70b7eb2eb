//! A stress test of a function, on a machine whose clock moves only while that function runs.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use checker_judge::cases::Case;
use checker_judge::generate::{OPENING, stress_input};
use checker_judge::hunt::{Catch, Hunt};
use checker_judge::judge::Judge;
use checker_judge::machine::Machine;
use checker_judge::solution::{Crash, Ending, Halt, Run, Solution};
use checker_judge::triage::Failure;

/// The defaults of `checker stress`.
pub const TIMEOUT: Duration = Duration::from_secs(2);
pub const BUDGET: Duration = Duration::from_secs(10);

/// Some inputs take a search to make, so all tests share them.
fn input(index: usize) -> Vec<Case> {
    static INPUTS: [OnceLock<Vec<Case>>; OPENING] = [const { OnceLock::new() }; _];
    INPUTS[index].get_or_init(|| stress_input(1, index)).clone()
}

/// What a solution can know about one of its runs.
pub struct Call<'a> {
    pub input: &'a str,
    pub time_limit: Duration,
    /// The number of runs before this one.
    pub earlier_runs: usize,
    pub is_beside_itself: bool,
}

impl Call<'_> {
    pub fn cases(&self) -> usize {
        self.input.lines().next().unwrap().parse().unwrap()
    }

    /// The reference's output.
    pub fn right(&self) -> String {
        checker_reference::solve(self.input)
    }
}

pub fn prints(output: impl Into<Vec<u8>>) -> Run {
    let (output, time) = (output.into(), Duration::from_millis(1));
    Run { ending: Ending::Finished, output, errors: Vec::new(), time, peak_memory: None }
}

pub fn crashes(errors: &str) -> Run {
    let ending = Ending::Crashed(Crash { description: "exit status: 1".to_owned() });
    Run { ending, errors: errors.into(), ..prints("") }
}

pub fn hangs() -> Run {
    Run { time: Duration::MAX, ..prints("") }
}

pub struct Simulation<F> {
    solution: F,
    pub threads: usize,
    pub budget: Duration,
    clock: Mutex<Duration>,
    runs: AtomicUsize,
    is_crowded: AtomicBool,
}

pub fn simulate<F: Fn(&Call<'_>) -> Run + Sync>(solution: F) -> Simulation<F> {
    let (clock, runs, is_crowded) = Default::default();
    Simulation { solution, threads: 1, budget: BUDGET, clock, runs, is_crowded }
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Simulation<F> {
    /// The failure, or else the number of time-outs that did not repeat.
    pub fn stress(&self) -> Result<usize, Box<Failure>> {
        let (judge, input) = (Judge::new(self, self, TIMEOUT), |index| Ok(input(index)));
        let mut hunt = Hunt::new(&judge, &input, OPENING, self.budget);
        let Some(Catch { index, mut failure }) = hunt.first_failure().unwrap() else {
            return Ok(hunt.hiccups);
        };
        hunt.triage(&mut failure, index).unwrap();
        Err(failure.into())
    }

    #[track_caller]
    pub fn failure(&self) -> Failure {
        *self.stress().expect_err("the solution passed")
    }
}

/// The kinds of the causes, in alphabetical order.
pub fn kinds(failure: &Failure) -> String {
    let mut kinds: Vec<_> = failure.diagnosis.causes.iter().map(|cause| cause.kind).collect();
    kinds.sort_unstable();
    kinds.join(" ")
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Solution for Simulation<F> {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Halt> {
        let earlier_runs = self.runs.fetch_add(1, Relaxed);
        let is_beside_itself = self.is_crowded.load(Relaxed);
        let mut run = (self.solution)(&Call { input, time_limit, earlier_runs, is_beside_itself });
        if run.time > time_limit {
            run = Run { ending: Ending::TimedOut, time: time_limit, ..prints("") };
        }
        *self.clock.lock().unwrap() += run.time;
        Ok(run)
    }
}

impl<F: Sync> Machine for Simulation<F> {
    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }

    fn threads(&self) -> usize {
        self.threads
    }

    /// One thread does all the work, but the solution is told that it has company.
    fn on_each_thread(&self, work: &(dyn Fn() + Sync)) {
        self.is_crowded.store(self.threads > 1, Relaxed);
        work();
        self.is_crowded.store(false, Relaxed);
    }

    fn show_step(&self, _: &str) {}

    fn show_inputs_done(&self, _: usize, _: usize) {}
}
