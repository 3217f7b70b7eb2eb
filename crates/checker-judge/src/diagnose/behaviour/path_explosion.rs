//! A search that follows every path, and so only times out on lattices.

use std::time::Duration;

use crate::cases::{Case, board_of, loops};
use crate::cause_kind::CauseKind;
use crate::diagnose::Cause;
use crate::diagnose::probes::FEW_LOOPS;
use crate::generate::{Random, Shape, random_cases, usual_checkers};
use crate::judge::{Counterexample, Judge, Verdict};
use crate::solution::Halt;

/// For an example of one case that timed out.
pub fn path_explosion(judge: &Judge<'_>, example: &Counterexample) -> Result<Option<Cause>, Halt> {
    let has_few_loops = |case: &Case| loops(board_of(case)) <= FEW_LOOPS;
    if example.cases.iter().all(has_few_loops) {
        return Ok(None);
    }
    // As many checkers, as long chains and as many destinations, but few ways to each.
    let random = &mut Random::new(0, 2);
    let mut controls = Vec::new();
    for (shape, checkers) in
        [(Shape::Uniform, 78..=88), (Shape::Uniform, 1..=121), (Shape::Chains, 25..=50)]
    {
        controls.extend(
            random_cases(random, 20, shape, checkers).into_iter().filter(has_few_loops).take(8),
        );
    }
    let control = judge.run(&controls, judge.timeout)?;
    if !control.ended_well() {
        return Ok(None);
    }
    // A fresh lattice gets far longer than all of those took together.
    let limit = judge.short_limit(Duration::from_millis(200).max(4 * control.real_time));
    let fresh = random_cases(random, 1, Shape::Lattice, usual_checkers(Shape::Lattice));
    let explodes =
        judge.try_input(&fresh, limit)?.is_some_and(|found| found.verdict() == Verdict::TimeOut);
    let headline = "It is too slow on boards where very many paths lead to the same few cells.";
    let details = "It is quick on other large boards. Check that the search marks each cell as \
                   visited when it first reaches it, and never removes that mark.";
    Ok(explodes.then(|| Cause::new(CauseKind::PathExplosion, headline, details)))
}
