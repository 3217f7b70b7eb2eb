//! Finding the one or two slips that give all of a solution's answers.

use checker_core::Cell;

use crate::budget::Budget;
use crate::diagnose::prober::Observation;
use crate::fault_model::{Fault, Rules, Slip, answer_limits};
use crate::solution::Halt;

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

    pub fn explains(&self, observations: &[Observation], budget: Budget<'_>) -> Result<bool, Halt> {
        Ok(misses(&self.rules, observations, 1, budget)?.is_empty())
    }

    /// It claims that a board lacks cells only if lost landings alone do not give the answers.
    pub fn claiming_least(
        self,
        observations: &[Observation],
        budget: Budget<'_>,
    ) -> Result<Self, Halt> {
        let weaker = Slip::from_iter(self.faults.iter().filter_map(Fault::only_for_landings));
        if weaker.is_empty() {
            return Ok(self);
        }
        let others = self.faults.iter().filter(|fault| fault.only_for_landings().is_none());
        // The others come last, so that they keep their own test of the edge.
        let weaker = Self::new(&[&weaker, &others.cloned().collect()]);
        Ok(if weaker.explains(observations, budget)? { weaker } else { self })
    }

    /// Whether each of its faults is needed for some answer.
    fn is_telling(&self, observations: &[Observation], budget: Budget<'_>) -> Result<bool, Halt> {
        for Blame { without, .. } in self.blamed() {
            if telling(&self.rules, &without, observations, 1, budget)?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether both predict an answer, and not the same.
pub fn differ(one: &Rules, other: &Rules, case: &[Cell]) -> bool {
    one.predict(case).is_some_and(|one| other.predict(case).is_some_and(|other| one != other))
}

fn agrees(rules: &Rules, seen: &Observation) -> bool {
    rules.predict(&seen.case).is_none_or(|answer| answer == seen.answer)
}

/// The first `count` observations that the `rules` get wrong.
fn misses<'a>(
    rules: &Rules,
    observations: &'a [Observation],
    count: usize,
    budget: Budget<'_>,
) -> Result<Vec<&'a Observation>, Halt> {
    budget.first_few(count, observations, |seen| !agrees(rules, seen))
}

/// The first `count` observations on whose boards the two differ.
pub fn telling<'a>(
    one: &Rules,
    other: &Rules,
    observations: &'a [Observation],
    count: usize,
    budget: Budget<'_>,
) -> Result<Vec<&'a Observation>, Halt> {
    budget.first_few(count, observations, |seen| differ(one, other, &seen.case))
}

/// Every hypothesis of one slip, or else of two. The observations are sorted by size.
pub fn fit(
    catalogue: &[Slip],
    observations: &[Observation],
    budget: Budget<'_>,
) -> Result<Vec<Hypothesis>, Halt> {
    let limits = answer_limits(observations.iter().map(|seen| seen.answer));
    let fitter = Fitter { slips: catalogue.iter().chain(&limits).collect(), observations, budget };
    let mut fits = fitter.complete(&Slip::new())?;
    if fits.is_empty() {
        for first in fitter.first_slips()? {
            fits.extend(fitter.complete(first)?);
        }
    }
    Ok(fits)
}

struct Fitter<'a> {
    slips: Vec<&'a Slip>,
    observations: &'a [Observation],
    budget: Budget<'a>,
}

impl<'a> Fitter<'a> {
    /// A wrong geometry shows on some board of two checkers. If all of those fit, it is not tried.
    fn candidates(&self, smallest_miss: &Observation) -> impl Iterator<Item = &'a Slip> {
        let may_be_geometry = smallest_miss.case.len() <= 2;
        self.slips.iter().copied().filter(move |slip| may_be_geometry || !is_geometry(slip))
    }

    /// The hypotheses that one more slip makes of `first`.
    fn complete(&self, first: &Slip) -> Result<Vec<Hypothesis>, Halt> {
        let Self { observations, budget, .. } = *self;
        let mut fits = Vec::new();
        let misses = misses(&Rules::with(first), observations, 8, budget)?;
        let Some(smallest) = misses.first().filter(|_| !budget.is_spent()) else {
            return Ok(fits);
        };
        let edge = |slip: &Slip| slip.iter().find_map(Fault::edge);
        for second in self.candidates(smallest) {
            budget.halt_if_interrupted()?;
            let is_one_program =
                edge(first).zip(edge(second)).is_none_or(|(one, other)| one == other);
            let rules = Rules::with(first.iter().chain(second));
            if is_one_program && misses.iter().all(|seen| agrees(&rules, seen)) {
                let fit = Hypothesis::new(&[first, second]);
                if fit.explains(observations, budget)? && fit.is_telling(observations, budget)? {
                    fits.push(fit);
                }
            }
        }
        Ok(fits)
    }

    /// The slips that change the answer on the smallest wrong boards, and fit best by themselves.
    fn first_slips(&self) -> Result<Vec<&'a Slip>, Halt> {
        let truth = Rules::with([]);
        let mut alike = misses(&truth, self.observations, SAMPLE, self.budget)?;
        let Some(&smallest) = alike.first() else { return Ok(Vec::new()) };
        alike.retain(|seen| seen.case.len() <= smallest.case.len() + 1);
        let mut slips = Vec::new();
        let mut geometry = Vec::new();
        for slip in self.candidates(smallest) {
            self.budget.halt_if_interrupted()?;
            let rules = Rules::with(slip);
            let changes =
                |seen: &&Observation| rules.predict(&seen.case) != truth.predict(&seen.case);
            if !alike.iter().take(3).any(changes) {
                continue;
            }
            if is_geometry(slip) {
                let sample = alike.iter().copied().chain(self.observations.iter().take(SAMPLE));
                geometry.push((total_error(&rules, sample), slip));
            } else {
                slips.push(slip);
            }
        }
        geometry.sort_by_key(|&(error, _)| error);
        let mut ranked = geometry.into_iter().map(|(_, slip)| slip);
        slips.extend(ranked.by_ref().take(FIRST_SLIPS));
        // A fault that rarely shows explains few wrong answers, so it ranks low. It is still tried
        // if it agrees with all the right ones.
        let pairs = self.observations.iter().take_while(|seen| seen.case.len() <= 2);
        let right: Vec<_> = pairs.filter(|seen| agrees(&truth, seen)).collect();
        let spoils_none = |slip: &&Slip| {
            let rules = Rules::with(*slip);
            right.iter().all(|seen| agrees(&rules, seen))
        };
        slips.extend(self.budget.first_few(FIRST_SLIPS, ranked, spoils_none)?);
        Ok(slips)
    }
}

fn is_geometry(slip: &Slip) -> bool {
    slip.iter().any(Fault::is_geometry)
}

/// How far the answers of the `rules` are from those of the solution.
fn total_error<'a>(rules: &Rules, sample: impl Iterator<Item = &'a Observation>) -> u128 {
    let error = |seen: &Observation| {
        rules.predict(&seen.case).map_or(0, |answer| u128::from(answer.abs_diff(seen.answer)))
    };
    sample.map(error).sum()
}
