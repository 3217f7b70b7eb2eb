//! Fitting the model, and testing the fit on fresh boards until it holds or nothing fits.

mod hypothesis;

use std::collections::{BTreeMap, HashSet};
use std::slice;

use checker_core::Board;

use super::prober::{Observation, Prober};
use super::probes::{self};
use super::witness::witness;
use super::{Cause, Diagnosis};
use crate::budget::Budget;
use crate::cases::{Case, board_of};
use crate::fault_model::{Fault, Rules, catalogue};
use crate::generate::{Random, Shape, random_cases};
use crate::judge::Counterexample;
use crate::solution::Halt;
use hypothesis::{Hypothesis, agrees, differ, fit};

/// A fault is claimed once it has predicted this many fresh answers that are otherwise without it.
const PROOFS: usize = 5;
/// How many variations are searched for boards that tell two sets of rules apart.
const VARIATIONS: usize = 300;
/// With one case a run, lists of boards are cut to this length.
const FEW: usize = 80;
const MOST_ROUNDS: usize = 12;

// Each step ends when this share of the budget has gone, so that the later ones get their turn.
const END_OF_PAIRS: f64 = 0.35;
const END_OF_LIGHT_BOARDS: f64 = 0.55;
const END_OF_RULING_OUT_RIVALS: f64 = 0.8;
const END_OF_FRESH_BOARDS: f64 = 0.9;
const END_OF_BUDGET: f64 = 1.0;

/// How the best hypothesis fared in a round of fresh boards.
enum Round {
    Refuted,
    /// It predicted them all, but too few of them depend on its faults.
    Unproved,
    Proved,
}

pub struct ModelSearch<'a> {
    prober: Prober<'a>,
    budget: Budget<'a>,
    random: Random,
    /// Smallest first.
    observations: Vec<Observation>,
    asked: HashSet<Board>,
}

impl<'a> ModelSearch<'a> {
    pub fn new(prober: Prober<'a>, budget: Budget<'a>) -> Self {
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
    ) -> Result<(), Halt> {
        let (pairs, light) = (probes::pairs(&mut self.random), probes::light(&mut self.random, 4));
        let shown =
            example.cases.get(example.wrong_case().unwrap_or(0)).cloned().unwrap_or_default();
        self.ask(slice::from_ref(&shown), END_OF_BUDGET)?;
        let has_all_pairs = self.ask(&pairs, END_OF_PAIRS)? == pairs.len();
        let mut is_hurried = !has_all_pairs && self.budget.up_to(END_OF_PAIRS).is_spent();
        is_hurried |= self.ask(&light, END_OF_LIGHT_BOARDS)? < light.len()
            && self.budget.up_to(END_OF_LIGHT_BOARDS).is_spent();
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
    fn ask(&mut self, cases: &[Case], share: f64) -> Result<usize, Halt> {
        let most = if self.prober.cases_at_once == 1 { FEW } else { usize::MAX };
        let answered =
            self.prober.ask(&cases[..cases.len().min(most)], self.budget.up_to(share))?;
        let count = answered.len();
        self.asked.extend(answered.iter().map(|seen| board_of(&seen.case)));
        self.observations.extend(answered);
        self.observations.sort_by_key(|seen| seen.case.len());
        Ok(count)
    }

    /// The hypotheses that are left after a round that ruled none out. The first is proved.
    fn prove(&mut self) -> Result<Option<Vec<Hypothesis>>, Halt> {
        let (catalogue, mut fits) = (catalogue(), Vec::new());
        for round in 0..MOST_ROUNDS {
            if fits.is_empty() {
                fits = fit(&catalogue, &self.observations, self.budget);
            }
            if fits.is_empty() || self.budget.is_spent() {
                break;
            }
            let (before, outcome) = (fits.len(), self.test_the_best(&fits, round)?);
            fits.retain(|fit| fit.explains(&self.observations));
            let is_settled =
                fits.len() == before || self.budget.up_to(END_OF_RULING_OUT_RIVALS).is_spent();
            match outcome {
                Round::Proved if is_settled => return Ok(Some(fits)),
                Round::Unproved if fits.len() == 1 => break,
                Round::Unproved => _ = fits.remove(0),
                Round::Proved | Round::Refuted => {}
            }
        }
        Ok(None)
    }

    /// Asks fresh boards: some that depend on each fault of the first hypothesis, some that part it
    /// from its rivals, and some of every kind.
    fn test_the_best(&mut self, fits: &[Hypothesis], round: usize) -> Result<Round, Halt> {
        let (best, mut outcome) = (&fits[0], Round::Proved);
        for (_, without) in best.blamed() {
            let proofs = self.telling_apart(&best.rules, &without, 2 * PROOFS);
            if self.ask(&proofs, END_OF_BUDGET)? < PROOFS {
                outcome = Round::Unproved;
            }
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
        self.ask(&fresh, END_OF_FRESH_BOARDS)?;
        Ok(if best.explains(&self.observations) { outcome } else { Round::Refuted })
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

    fn causes(&self, fits: &[Hypothesis], shown: &Case) -> Vec<Cause> {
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

    fn depends_on_order(&self) -> Result<bool, Halt> {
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
