//! Finding the one or two slips that give all of a solution's answers.

use checker_core::Cell;

use crate::budget::Budget;
use crate::diagnose::prober::Observation;
use crate::fault_model::{Fault, Rules, Slip, answer_limits};

/// There are thousands of slips in the geometry, which is too many to try every pair. So the first
/// slip of a pair is one of this many that fit best, or one of this many that rarely show.
const FIRST_SLIPS: usize = 25;
/// How many boards of each sort those are chosen on.
const SAMPLE: usize = 60;

#[derive(Clone)]
pub struct Hypothesis {
    pub faults: Vec<Fault>,
    pub rules: Rules,
}

/// One of a hypothesis' faults.
pub struct Blame<'a> {
    pub fault: &'a Fault,
    /// The rules once this fault is mended.
    pub without: Rules,
    /// The rules once the others are mended.
    pub alone: Rules,
}

impl Hypothesis {
    fn new(slips: &[&Slip]) -> Self {
        let faults: Vec<Fault> = slips.iter().copied().flatten().cloned().collect();
        Self { rules: Rules::with(&faults), faults }
    }

    pub fn blamed(&self) -> impl Iterator<Item = Blame<'_>> {
        let blame = |(index, fault)| Blame {
            fault,
            without: Rules::with(self.faults[..index].iter().chain(&self.faults[index + 1..])),
            alone: Rules::with(
                self.faults.iter().filter(|other| other.is_harmless()).chain([fault]),
            ),
        };
        self.faults.iter().enumerate().filter(|(_, fault)| !fault.is_harmless()).map(blame)
    }

    pub fn findings(&self) -> Vec<String> {
        let blamed = self.faults.iter().filter(|fault| !fault.is_harmless());
        let mut findings: Vec<String> = blamed.map(Fault::finding).collect();
        findings.sort();
        findings
    }

    pub fn explains(&self, observations: &[Observation]) -> bool {
        observations.iter().all(|seen| agrees(&self.rules, seen))
    }

    /// Whether each of its faults is needed for some answer.
    fn is_telling(&self, observations: &[Observation]) -> bool {
        self.blamed().all(|Blame { without, .. }| {
            observations.iter().any(|seen| differ(&self.rules, &without, &seen.case))
        })
    }
}

/// Whether both predict an answer, and not the same.
pub fn differ(one: &Rules, other: &Rules, case: &[Cell]) -> bool {
    one.predict(case).is_some_and(|one| other.predict(case).is_some_and(|other| one != other))
}

fn agrees(rules: &Rules, seen: &Observation) -> bool {
    rules.predict(&seen.case).is_none_or(|answer| answer == seen.answer)
}

/// Every hypothesis of one slip, or else of two. The observations are sorted by size.
pub fn fit(
    catalogue: &[Slip],
    observations: &[Observation],
    budget: Budget<'_>,
) -> Vec<Hypothesis> {
    let limits = answer_limits(observations.iter().map(|seen| seen.answer));
    let fitter = Fitter { slips: catalogue.iter().chain(&limits).collect(), observations, budget };
    let singles = fitter.complete(&Slip::new());
    if !singles.is_empty() {
        return singles;
    }
    fitter.first_slips().into_iter().flat_map(|first| fitter.complete(first)).collect()
}

struct Fitter<'a> {
    slips: Vec<&'a Slip>,
    observations: &'a [Observation],
    budget: Budget<'a>,
}

impl<'a> Fitter<'a> {
    /// The smallest boards that `rules` get wrong.
    fn misses(&self, rules: Rules) -> impl Iterator<Item = &'a Observation> {
        self.observations.iter().filter(move |seen| !agrees(&rules, seen))
    }

    /// A wrong geometry shows on some board of two checkers. If all of those fit, it is not tried.
    fn candidates(&self, smallest_miss: &Observation) -> impl Iterator<Item = &'a Slip> {
        let may_be_geometry = smallest_miss.case.len() <= 2;
        self.slips
            .iter()
            .copied()
            .filter(move |slip| may_be_geometry || !slip.iter().any(Fault::is_geometry))
    }

    /// The hypotheses that one more slip makes of `first`.
    fn complete(&self, first: &Slip) -> Vec<Hypothesis> {
        let misses: Vec<_> = self.misses(Rules::with(first)).take(8).collect();
        let Some(smallest) = misses.first().filter(|_| !self.budget.is_spent()) else {
            return Vec::new();
        };
        let edge = |slip: &Slip| slip.iter().find_map(Fault::edge);
        let mends_misses = |second: &&Slip| {
            let is_one_program =
                edge(first).zip(edge(second)).is_none_or(|(one, other)| one == other);
            let rules = Rules::with(first.iter().chain(*second));
            is_one_program && misses.iter().all(|seen| agrees(&rules, seen))
        };
        let fits = self
            .candidates(smallest)
            .filter(mends_misses)
            .map(|second| Hypothesis::new(&[first, second]));
        fits.filter(|fit| fit.explains(self.observations) && fit.is_telling(self.observations))
            .collect()
    }

    /// The slips that change the answer on the smallest wrong boards, and fit best by themselves.
    fn first_slips(&self) -> Vec<&'a Slip> {
        let truth = Rules::with([]);
        let misses: Vec<_> = self.misses(truth.clone()).take(SAMPLE).collect();
        let Some(smallest) = misses.first() else { return Vec::new() };
        let alike =
            || misses.iter().copied().filter(|seen| seen.case.len() <= smallest.case.len() + 1);
        let scored = self.candidates(smallest).filter_map(|slip| {
            let rules = Rules::with(slip);
            let touches =
                alike().take(3).any(|seen| rules.predict(&seen.case) != truth.predict(&seen.case));
            let error = |seen: &Observation| {
                rules.predict(&seen.case).map_or(0, |answer| answer.abs_diff(seen.answer).into())
            };
            touches.then(|| {
                (
                    alike().chain(self.observations.iter().take(SAMPLE)).map(error).sum::<u128>(),
                    slip,
                )
            })
        });
        let (mut geometry, others): (Vec<_>, Vec<_>) =
            scored.partition(|(_, slip)| slip.iter().any(Fault::is_geometry));
        geometry.sort_by_key(|&(error, _)| error);
        // A fault that rarely shows explains few wrong answers, so it ranks low. It is still tried
        // if it agrees with all the right ones.
        let pairs = self.observations.iter().take_while(|seen| seen.case.len() <= 2);
        let right: Vec<_> = pairs.filter(|seen| agrees(&truth, seen)).collect();
        let spoils_none = |(_, slip): &(u128, &Slip)| {
            let rules = Rules::with(*slip);
            right.iter().all(|seen| agrees(&rules, seen))
        };
        let rare =
            geometry.split_off(FIRST_SLIPS.min(geometry.len())).into_iter().filter(spoils_none);
        others
            .into_iter()
            .chain(geometry)
            .chain(rare.take(FIRST_SLIPS))
            .map(|(_, slip)| slip)
            .collect()
    }
}
