//! Fitting the model, and testing the fit on fresh boards until it holds or nothing fits.

use std::collections::{BTreeMap, HashSet};
use std::slice;

use checker_core::Board;

use super::fit::{Fit, agrees, differ, fit};
use super::prober::{Observation, Prober};
use super::probes::{self, board_of};
use super::witness::witness;
use super::{Cause, Diagnosis};
use crate::boards::Case;
use crate::error::Error;
use crate::generator::{Random, Shape, random_cases};
use crate::judge::Counterexample;
use crate::pace::Budget;
use crate::rules::{Fault, Rules, catalogue};

/// A fault is claimed once it has predicted this many fresh answers that are otherwise without it.
const PROOFS: usize = 5;
/// How many variations are searched for boards that tell two sets of rules apart.
const VARIATIONS: usize = 300;
/// With one case a run, lists of boards are cut to this length.
const FEW: usize = 80;
const MOST_ROUNDS: usize = 12;

pub struct Inquiry<'a> {
    prober: Prober<'a>,
    budget: Budget,
    random: Random,
    /// Smallest first.
    observations: Vec<Observation>,
    asked: HashSet<Board>,
}

impl<'a> Inquiry<'a> {
    pub fn new(prober: Prober<'a>, budget: Budget) -> Self {
        Self {
            prober,
            budget,
            random: Random::new(0, 0),
            observations: Vec::new(),
            asked: HashSet::new(),
        }
    }

    /// Adds the causes that it can prove, or else what it ruled out.
    pub fn conduct(
        mut self,
        example: &Counterexample,
        diagnosis: &mut Diagnosis,
    ) -> Result<(), Error> {
        let (pairs, light) = (probes::pairs(&mut self.random), probes::light(&mut self.random, 4));
        let shown =
            example.cases.get(example.wrong_case().unwrap_or(0)).cloned().unwrap_or_default();
        self.ask(slice::from_ref(&shown), 1.0)?;
        let has_all_pairs = self.ask(&pairs, 0.35)? == pairs.len();
        let mut is_hurried = !has_all_pairs && self.budget.up_to(0.35).is_spent();
        is_hurried |= self.ask(&light, 0.55)? < light.len() && self.budget.up_to(0.55).is_spent();
        let truth = Rules::with([]);
        let Some(smallest_miss) =
            self.observations.iter().find(|seen| !agrees(&truth, seen)).map(|seen| seen.case.len())
        else {
            diagnosis.notes.extend(diagnosis.causes.is_empty().then(|| self.why_none(is_hurried)));
            return Ok(());
        };
        // Too many slips give nothing but zeros for any of them to be blamed.
        let only_zeros = self.observations.iter().all(|seen| seen.answer == 0);
        if !only_zeros && let Some(fits) = self.prove()? {
            diagnosis.causes.extend(self.causes(&fits, &shown));
            return Ok(());
        }
        diagnosis.notes.push(match diagnosis.causes[..] {
            [] => self.why_none(is_hurried),
            _ => {
                "Some of its answers are wrong apart from that, for no cause that could be proved."
                    .to_owned()
            }
        });
        if only_zeros {
            diagnosis.notes.push(
                "It prints 0 for every board: it never finds or never counts a jump.".to_owned(),
            );
        } else if smallest_miss <= 2 {
            diagnosis.notes.push("It is wrong with two checkers or fewer, where no chain is possible: look at the board, one jump, and the counting.".to_owned());
        } else if has_all_pairs {
            diagnosis.notes.push(
                "Every single jump is right, and cases are independent: look at the search."
                    .to_owned(),
            );
        }
        if self.depends_on_order()? {
            diagnosis.notes.push("Its answer changes with the order of the checkers: something carries over from one to the next.".to_owned());
        }
        Ok(())
    }

    fn why_none(&self, is_hurried: bool) -> String {
        if is_hurried || self.budget.is_spent() {
            "The search for a cause ran out of time; raise --budget.".to_owned()
        } else {
            "No known fault predicts its answers.".to_owned()
        }
    }

    /// Asks until this share of the budget is spent, and says how many boards were answered.
    fn ask(&mut self, cases: &[Case], share: f64) -> Result<usize, Error> {
        let most = if self.prober.cases_at_once == 1 { FEW } else { usize::MAX };
        let answered =
            self.prober.ask(&cases[..cases.len().min(most)], self.budget.up_to(share))?;
        let count = answered.len();
        self.asked.extend(answered.iter().map(|seen| board_of(&seen.case)));
        self.observations.extend(answered);
        self.observations.sort_by_key(|seen| seen.case.len());
        Ok(count)
    }

    /// The fits that are left after a round of fresh boards that eliminated none. The first is proved.
    fn prove(&mut self) -> Result<Option<Vec<Fit>>, Error> {
        let (catalogue, mut fits) = (catalogue(), Vec::new());
        for round in 0..MOST_ROUNDS {
            if fits.is_empty() {
                fits = fit(&catalogue, &self.observations, self.budget);
            }
            let Some(best) = fits.first().filter(|_| !self.budget.is_spent()) else { break };
            let mut is_proved = true;
            for (_, without) in best.blamed() {
                let proofs = self.telling_apart(&best.rules, &without, 2 * PROOFS);
                is_proved &= self.ask(&proofs, 1.0)? >= PROOFS;
            }
            let mut fresh = Vec::new();
            let mut findings = HashSet::from([best.findings()]);
            for rival in fits.iter().filter(|rival| findings.insert(rival.findings())).take(20) {
                fresh.extend(self.telling_apart(&best.rules, &rival.rules, 1));
            }
            fresh.extend(probes::light(&mut self.random, 1).into_iter().take(30));
            fresh.extend(probes::heavy(&mut self.random));
            if round == 0 {
                fresh.extend(random_cases(&mut self.random, 1, Shape::Lattice, 70..=70));
            }
            fresh.retain(|case| best.rules.predict(case).is_some());
            self.ask(&fresh, 0.9)?;

            let (before, holds) = (fits.len(), best.explains(&self.observations));
            fits.retain(|fit| fit.explains(&self.observations));
            match (holds, is_proved) {
                (true, true) if fits.len() == before || self.budget.up_to(0.8).is_spent() => {
                    return Ok(Some(fits));
                }
                (true, false) if fits.len() == 1 => break,
                (true, false) => _ = fits.remove(0),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Up to `count` boards, not yet asked, on which the two differ.
    fn telling_apart(&mut self, one: &Rules, other: &Rules, count: usize) -> Vec<Case> {
        let truth = Rules::with([]);
        let telling = |other| {
            self.observations
                .iter()
                .map(|seen| &seen.case)
                .filter(move |case| differ(one, other, case))
        };
        // Where no board so far tells them apart, one near a wrong answer may.
        let seeds: Vec<&Case> = telling(other).chain(telling(&truth)).take(2 * PROOFS).collect();
        let (random, mut found) = (&mut self.random, HashSet::new());
        let variations =
            seeds.iter().cycle().take(VARIATIONS).map(|seed| probes::variation(random, seed));
        let is_fresh = |case: &Case| {
            !self.asked.contains(&board_of(case))
                && differ(one, other, case)
                && found.insert(board_of(case))
        };
        variations.filter(is_fresh).take(count).collect()
    }

    fn causes(&self, fits: &[Fit], shown: &Case) -> Vec<Cause> {
        let (best, ours) = (&fits[0], fits[0].findings());
        let cause = |(fault, without): (&Fault, Rules)| {
            // One twin of each kind is enough to say where else to look.
            let mut twins = BTreeMap::new();
            for rival in fits.iter().filter(|rival| !rival.findings().contains(&fault.finding())) {
                let theirs = rival.blamed().map(|(theirs, _)| (theirs.kind(), theirs.finding()));
                let (kinds, findings): (Vec<_>, Vec<_>) =
                    theirs.filter(|(_, finding)| !ours.contains(finding)).unzip();
                twins.entry(kinds).or_insert(findings.join(" and "));
            }
            let twins: Vec<String> =
                twins.into_values().filter(|twin| !twin.is_empty()).take(2).collect();
            let boards = [shown].into_iter().chain(self.observations.iter().map(|seen| &seen.case));
            Cause::of(fault, &twins, witness(&best.rules, &without, boards))
        };
        best.blamed().map(cause).collect()
    }

    fn depends_on_order(&self) -> Result<bool, Error> {
        let truth = Rules::with([]);
        let misses: Vec<_> =
            self.observations.iter().filter(|seen| !agrees(&truth, seen)).take(20).collect();
        let reversed: Vec<Case> =
            misses.iter().map(|seen| seen.case.iter().rev().copied().collect()).collect();
        let again = self.prober.ask(&reversed, self.budget)?;
        Ok(again.len() == misses.len()
            && again.iter().zip(misses).any(|(again, seen)| again.answer != seen.answer))
    }
}
