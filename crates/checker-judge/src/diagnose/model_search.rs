//! Fitting the model, and testing the fit on fresh boards until it holds or nothing fits.

mod hypothesis;

use std::collections::{BTreeMap, HashSet};

use super::Cause;
use super::prober::Prober;
use super::probes;
use super::witness::{shrunk, witness, wrong_count};
use crate::budget::Budget;
use crate::cases::{Case, board_of};
use crate::fault_model::{Fault, Rules, catalogue};
use crate::generate::{Shape, random_cases};
use crate::solution::Halt;
use hypothesis::{Blame, Hypothesis, differ, fit, telling};

/// A fault is named once it has predicted this many fresh answers that would be different without it.
const PROOFS: usize = 5;
/// How many variations are searched for boards that tell two sets of rules apart.
const VARIATIONS: usize = 300;
const MOST_ROUNDS: usize = 12;
/// Once this share of the budget has gone, a proved fault is claimed together with its rivals.
const END_OF_RULING_OUT_RIVALS: f64 = 0.9;

/// How the best hypothesis fared in a round of fresh boards.
enum Round {
    Refuted,
    /// It predicted them all, but too few of them depend on its faults.
    Unproved,
    Proved,
}

pub struct ModelSearch<'a, 'p> {
    prober: &'a mut Prober<'p>,
    budget: Budget<'p>,
}

impl<'a, 'p> ModelSearch<'a, 'p> {
    pub fn new(prober: &'a mut Prober<'p>, budget: Budget<'p>) -> Self {
        Self { prober, budget }
    }

    /// The causes that it can prove. `shown` is the case that the user will see.
    pub fn conduct(mut self, shown: &Case) -> Result<Option<Vec<Cause>>, Halt> {
        // Very many faults give answers that depend only on n, so such answers prove no fault.
        if self.prober.surprises() < 2 * PROOFS {
            return Ok(None);
        }
        let Some(proved) = self.prove()? else { return Ok(None) };
        let mut fits = Vec::new();
        for fit in proved {
            fits.push(fit.claiming_least(&self.prober.observations, self.budget)?);
        }
        Ok(Some(self.causes(&fits, shown)?).filter(|causes| !causes.is_empty()))
    }

    /// The hypotheses that are left after a round that ruled none out. The first is proved.
    fn prove(&mut self) -> Result<Option<Vec<Hypothesis>>, Halt> {
        let catalogue = catalogue();
        let mut fits = Vec::new();
        for round in 0..MOST_ROUNDS {
            if fits.is_empty() {
                fits = fit(&catalogue, &self.prober.observations, self.budget)?;
            }
            if fits.is_empty() || self.budget.is_spent() {
                break;
            }
            let before = fits.len();
            let outcome = self.test_the_best(&fits, round)?;
            fits = self.still_fitting(fits)?;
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

    fn still_fitting(&self, fits: Vec<Hypothesis>) -> Result<Vec<Hypothesis>, Halt> {
        let mut kept = Vec::new();
        for fit in fits {
            if fit.explains(&self.prober.observations, self.budget)? {
                kept.push(fit);
            }
        }
        Ok(kept)
    }

    /// Asks fresh boards: some that depend on each fault of the first hypothesis, some that part it
    /// from its rivals, and some of every kind.
    fn test_the_best(&mut self, fits: &[Hypothesis], round: usize) -> Result<Round, Halt> {
        let best = &fits[0];
        let mut outcome = Round::Proved;
        for Blame { without, .. } in best.blamed() {
            let proofs = self.telling_apart(&best.rules, &without, 2 * PROOFS)?;
            if self.prober.ask(&proofs, self.budget)? < PROOFS {
                outcome = Round::Unproved;
            }
        }
        let mut fresh = Vec::new();
        let mut findings = HashSet::from([best.findings()]);
        for rival in fits.iter().filter(|rival| findings.insert(rival.findings())).take(20) {
            fresh.extend(self.telling_apart(&best.rules, &rival.rules, 1)?);
        }
        fresh.extend(probes::light(&mut self.prober.random, 1).into_iter().take(30));
        fresh.extend(probes::heavy(&mut self.prober.random));
        if round == 0 {
            fresh.extend(random_cases(&mut self.prober.random, 1, Shape::Lattice, 70..=70));
        }
        let fresh =
            self.budget.first_few(fresh.len(), fresh, |case| best.rules.predict(case).is_some())?;
        self.prober.ask(&fresh, self.budget)?;
        let holds = best.explains(&self.prober.observations, self.budget)?;
        Ok(if holds { outcome } else { Round::Refuted })
    }

    /// Up to `count` boards, not yet asked, on which the two differ.
    fn telling_apart(
        &mut self,
        one: &Rules,
        other: &Rules,
        count: usize,
    ) -> Result<Vec<Case>, Halt> {
        let observations = &self.prober.observations;
        let mut seeds = telling(one, other, observations, 2 * PROOFS, self.budget)?;
        // Where no board so far tells them apart, one near a wrong answer may.
        let missing = 2 * PROOFS - seeds.len();
        seeds.extend(telling(one, &Rules::with([]), observations, missing, self.budget)?);
        let mut random = self.prober.random.clone();
        let mut found = HashSet::new();
        let seeds = seeds.iter().cycle().take(VARIATIONS);
        let variations = seeds.map(|seed| probes::variation(&mut random, &seed.case));
        let is_fresh = |case: &Case| {
            self.prober.is_new(case) && differ(one, other, case) && found.insert(board_of(case))
        };
        let fresh = self.budget.first_few(count, variations, is_fresh)?;
        self.prober.random = random;
        Ok(fresh)
    }

    fn causes(&self, fits: &[Hypothesis], shown: &Case) -> Result<Vec<Cause>, Halt> {
        let best = &fits[0];
        let ours = fits[0].findings();
        // If a fault and its opposite both fit, the answers show neither of them.
        let all_faults = Vec::from_iter(fits.iter().flat_map(|fit| &fit.faults));
        let is_shown = |fault: &Fault| !all_faults.iter().any(|other| other.is_opposite_of(fault));
        let may_be_twin = |rival: &&Hypothesis| {
            rival.faults.iter().all(|fault| is_shown(fault) && !fault.shifts_all_rows())
        };
        let cause = |Blame { fault, without, alone }: Blame<'_>| {
            // One twin of each kind is enough to say where else to look.
            let mut twins = BTreeMap::new();
            let rivals = fits.iter().filter(may_be_twin);
            for rival in rivals.filter(|rival| !rival.findings().contains(&fault.finding())) {
                let theirs = rival.blamed().map(|theirs| theirs.fault);
                let theirs = Vec::from_iter(theirs.filter(|it| !ours.contains(&it.finding())));
                twins.entry(Vec::from_iter(theirs.iter().map(|it| it.kind()))).or_insert(theirs);
            }
            let twins = Vec::from_iter(twins.into_values().filter(|it| !it.is_empty()).take(2));
            let boards = || {
                [shown].into_iter().chain(self.prober.observations.iter().map(|seen| &seen.case))
            };
            let truth = Rules::with([]);
            let fails =
                |case: &[_]| [&best.rules, &alone].iter().all(|rules| differ(rules, &truth, case));
            let witness = witness(&best.rules, &without, boards(), fails, self.budget)?;
            let input = match &witness {
                Some(witness) => witness.checkers.clone(),
                None => {
                    let failing = self.budget.first_few(1, boards(), |case| fails(case))?;
                    shrunk(failing.first().unwrap_or(&shown), fails, self.budget)?
                }
            };
            let mut cause = Cause::of(fault, &twins).shown_by(vec![input]).about_case(0);
            if let Some(witness) = witness
                && let Some(answer) = self.prober.answer_alone(&witness.checkers)?
                && Some(answer) == best.rules.predict(&witness.checkers)
            {
                // A twin may lose or add another move.
                cause.example = match twins[..] {
                    [] => witness.sentence(cause.kind, answer),
                    _ => wrong_count(&witness.checkers, answer),
                };
            }
            Ok(cause)
        };
        best.blamed().filter(|blame| is_shown(blame.fault)).map(cause).collect()
    }
}
