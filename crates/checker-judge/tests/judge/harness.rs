//! A stress test of a function, on a machine whose clock moves only while that function runs.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use checker_format::InputText;
use checker_judge::cases::{Case, size_in_words};
pub use checker_judge::fault_model::work_so_far;
use checker_judge::generate::{OPENING, stress_input};
use checker_judge::judge::Judge;
use checker_judge::machine::Machine;
use checker_judge::solution::{Crash, Ending, Halt, Run, Sanitized, Solution, TimeLimit};
use checker_judge::source_file::SourceFile;
use checker_judge::triage::Failure;
use checker_judge::trial::{InputList, Pass, Trial};

/// The defaults of `checker stress`.
pub const TIMEOUT: Duration = Duration::from_secs(1);
pub const BUDGET: Duration = Duration::from_secs(10);

/// The first inputs of one seed. Some take a search to make, so all tests share them.
struct Opening;

impl InputList for Opening {
    fn count(&self) -> usize {
        OPENING
    }

    fn cases(&self, index: usize) -> Result<Vec<Case>, Halt> {
        static INPUTS: [OnceLock<Vec<Case>>; OPENING] = [const { OnceLock::new() }; _];
        Ok(INPUTS[index].get_or_init(|| stress_input(1, index)).clone())
    }
}

/// What a solution can know about one of its runs.
#[derive(Default)]
pub struct Call<'a> {
    pub input: &'a str,
    pub time_limit: Duration,
    /// The number of runs before this one.
    pub earlier_runs: usize,
    pub is_beside_itself: bool,
    pub is_sanitized: bool,
}

impl Call<'_> {
    pub fn cases(&self) -> usize {
        self.input.lines().next().unwrap().parse().unwrap()
    }

    /// Whether this is the input with that index, as a whole.
    pub fn is_input(&self, index: usize) -> bool {
        self.input == InputText::new(&Opening.cases(index).unwrap()).to_string()
    }

    /// The reference's output.
    pub fn right(&self) -> String {
        checker_reference::solve(self.input)
    }
}

pub fn prints(output: impl Into<Vec<u8>>) -> Run {
    let time = Duration::from_millis(1);
    Run {
        ending: Ending::Finished,
        output: output.into(),
        errors: Vec::new(),
        time,
        time_at_most: time,
        real_time: time,
        peak_memory: None,
        left_input_unread: false,
    }
}

pub fn crashes(errors: &str) -> Run {
    let ending = Ending::Crashed(Crash { description: "signal: 11".into(), ..Crash::default() });
    Run { ending, errors: errors.into(), ..prints("") }
}

pub fn hangs() -> Run {
    Run { time: Duration::MAX, ..prints("") }
}

pub struct Simulation<F> {
    solution: F,
    pub threads: usize,
    pub budget: Duration,
    pub has_sanitizers: bool,
    /// Whether the computer is too small to run several copies at once.
    pub halts_in_a_crowd: bool,
    pub source: SourceFile,
    pub stack_trace: &'static str,
    /// The user presses Ctrl-C when this thread has done this much work.
    pub ctrl_c_at_work: u64,
    work_at_each_look: Mutex<Vec<u64>>,
    clock: Mutex<Duration>,
    runs: AtomicUsize,
    is_crowded: AtomicBool,
}

pub fn simulate<F: Fn(&Call<'_>) -> Run + Sync>(solution: F) -> Simulation<F> {
    Simulation {
        solution,
        threads: 1,
        budget: BUDGET,
        has_sanitizers: false,
        halts_in_a_crowd: false,
        source: SourceFile::at("mine.x"),
        stack_trace: "",
        ctrl_c_at_work: u64::MAX,
        work_at_each_look: Mutex::default(),
        clock: Mutex::default(),
        runs: AtomicUsize::new(0),
        is_crowded: AtomicBool::new(false),
    }
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Simulation<F> {
    pub fn with_trial<T>(&self, work: impl FnOnce(Trial<'_>) -> T) -> T {
        let sanitized = Build { simulation: self, is_sanitized: true, sanitized: None };
        let plain = Build { is_sanitized: false, sanitized: Some(&sanitized), ..sanitized };
        let judge = Judge::new(&plain, self, TIMEOUT);
        work(Trial { judge, inputs: &Opening, budget: self.budget })
    }

    pub fn stress(&self) -> Result<Pass, Box<Failure>> {
        self.with_trial(|trial| {
            trial.run().unwrap().map_err(|mut failure| {
                trial.triage(&mut failure).unwrap();
                failure.into()
            })
        })
    }

    /// For each time that the judge has looked for Ctrl-C, and for now.
    pub fn work_at_each_look(&self) -> Vec<u64> {
        [&self.work_at_each_look.lock().unwrap()[..], &[work_so_far()]].concat()
    }

    /// The indices of all inputs that it fails.
    pub fn failed_inputs(&self) -> Vec<usize> {
        self.with_trial(|trial| match trial.run().unwrap() {
            Ok(_) => Vec::new(),
            Err(first) => trial.all_failures(&first).unwrap(),
        })
    }

    #[track_caller]
    pub fn failure(&self) -> Failure {
        *self.stress().err().expect("the solution passed")
    }
}

/// The kinds of the causes, in alphabetical order.
pub fn kinds(failure: &Failure) -> String {
    let mut kinds: Vec<_> =
        failure.diagnosis.causes.iter().map(|cause| cause.kind.name()).collect();
    kinds.sort_unstable();
    kinds.join(" ")
}

/// Each row is the kinds that are expected, and the parts of the contestant that are replaced.
/// The whole reports are a snapshot.
macro_rules! assert_causes {
    ($($kinds:literal: { $($part:ident: $value:expr),* };)*) => {
        let mut reports = Vec::new();
        $(
            let contestant = Contestant { $($part: $value,)* ..RIGHT };
            let failure = simulate(|call| contestant.run(call)).failure();
            assert_eq!(kinds(&failure), $kinds, "{}", stringify!($($part: $value),*));
            reports.push(report(&failure));
        )*
        insta::assert_snapshot!(reports.join("\n"));
    };
}
pub(crate) use assert_causes;

/// All that a report tells, for a snapshot.
pub fn report(failure: &Failure) -> String {
    let cases = &failure.example.cases;
    let input = InputText::new(cases).to_string().replace('\n', "/");
    let input = if input.len() < 90 { input } else { size_in_words(cases) };
    let mut text = format!("{input}\n{}: {}\n", failure.verdict().name(), failure.example.symptom);
    for cause in &failure.diagnosis.causes {
        // Any other start could be read as a rule of the game.
        let subjects = ["It ", "Its ", "On ", "Each of its ", "The sanitizers "];
        assert!(subjects.iter().any(|it| cause.headline.starts_with(it)), "{}", cause.headline);
        text += &format!("[{}] {}\n", cause.kind.name(), cause.headline);
        if let Some(index) = failure.case_of(cause).filter(|_| cases.len() > 1) {
            text += &format!("    (case {})\n", index + 1);
        }
        let more = cause.example.iter().chain([&cause.details]).filter(|more| !more.is_empty());
        text.extend(more.map(|more| format!("    {more}\n")));
    }
    text + &String::from_iter(failure.diagnosis.notes.iter().map(|note| format!("{note}\n")))
}

struct Build<'a, F> {
    simulation: &'a Simulation<F>,
    is_sanitized: bool,
    sanitized: Option<&'a Self>,
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Solution for Build<'_, F> {
    fn run(&self, input: &str, limit: TimeLimit) -> Result<Run, Halt> {
        self.simulation.halt_if_interrupted()?;
        let time_limit = limit.counted;
        let Simulation { solution, runs, is_crowded, clock, .. } = self.simulation;
        if self.simulation.halts_in_a_crowd && is_crowded.load(Relaxed) {
            return Err("it was still waiting for a processor".into());
        }
        let mut run = solution(&Call {
            input,
            time_limit,
            earlier_runs: runs.fetch_add(1, Relaxed),
            is_beside_itself: is_crowded.load(Relaxed),
            is_sanitized: self.is_sanitized,
        });
        // A solution that sets only its processor time does not wait.
        run.real_time = run.real_time.max(run.time);
        if run.time > limit.counted || run.real_time > limit.real {
            let time = run.time.min(limit.counted);
            let waiting = run.real_time - run.time;
            let real_time = (time + waiting).min(limit.real);
            run = Run { ending: Ending::TimedOut, time, real_time, output: Vec::new(), ..run };
        }
        *clock.lock().unwrap() += run.real_time;
        Ok(run)
    }

    fn source(&self) -> Option<&SourceFile> {
        Some(&self.simulation.source)
    }

    fn stack_trace(&self, _: &str, _: Duration) -> Result<Vec<u8>, Halt> {
        Ok(self.simulation.stack_trace.into())
    }

    fn sanitized(&self) -> Result<Sanitized<&dyn Solution>, Halt> {
        let build = self.sanitized.filter(|_| self.simulation.has_sanitizers);
        Ok(build.map_or(Sanitized::NotWanted, |build| Sanitized::Built(build)))
    }
}

impl<F: Sync> Machine for Simulation<F> {
    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }

    fn halt_if_interrupted(&self) -> Result<(), Halt> {
        self.work_at_each_look.lock().unwrap().push(work_so_far());
        if work_so_far() < self.ctrl_c_at_work { Ok(()) } else { Err("interrupted".into()) }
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
