//! The hard checkers: those that may reach other cells once they are lifted.

use core::ops::Range;

use super::closure::Closure;
use crate::class::{Class, Line, MAX_STOPS, pairs, unrolled};
use crate::flood::{Lanes, PerCell, jump};

/// Adds the class's hard checkers to `is_hard`.
#[inline(always)]
pub(super) fn mark<L: Lanes>(
    class: &Class,
    closure: &Closure<L>,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
) {
    for line in class.lines() {
        unrolled!(mark_along(line, closure, empty, is_hard));
    }
}

/// Lifting a checker closes the jumps over it, and opens those that it alone blocks.
#[inline(always)]
fn mark_along<L: Lanes, const STOPS: usize>(
    line: &Line,
    closure: &Closure<L>,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
) {
    let cells = line.gather::<L, STOPS>(empty);
    let mut hard = [cells[0] & !cells[0]; STOPS];
    // The jumps that are open, or would be but for one checker on a stop.
    let mut nearly_open = [hard[0]; pairs(MAX_STOPS)];
    unroll(
        1..2 * STOPS - 2,
        #[inline(always)]
        |pivot| {
            let (mut open, mut nearly) = (!cells[pivot], !cells[pivot]);
            for distance in 1..STOPS {
                if distance <= pivot && pivot + distance < 2 * STOPS - 1 {
                    let (near, far) = (pivot - distance, pivot + distance);
                    let both = cells[near] & cells[far];
                    nearly = nearly & both;
                    if near % 2 == 0 {
                        nearly_open[jump(near / 2, far / 2)] = nearly;
                        nearly = nearly | (open & (cells[near] | cells[far]));
                    }
                    open = open & both;
                    if near % 2 == 0 && pivot % 2 == 0 {
                        let reaches_it = closure.joined[line.rank(pivot)][line.rank(near)];
                        hard[pivot / 2] = hard[pivot / 2] | (open & reaches_it);
                    }
                }
            }
        },
    );
    unroll(
        1..STOPS - 1,
        #[inline(always)]
        |stop| {
            let row = &closure.joined[line.rank(2 * stop)];
            let joined: [L; STOPS] = core::array::from_fn(
                #[inline(always)]
                |other| row[line.rank(2 * other)],
            );
            for near in 0..stop {
                for far in stop + 1..STOPS {
                    if near + far != 2 * stop {
                        hard[stop] = hard[stop]
                            | (nearly_open[jump(near, far)] & (joined[near] ^ joined[far]));
                    }
                }
            }
            let marked = &mut is_hard[line.cells[2 * stop].index()];
            *marked = *marked | (hard[stop] & !cells[2 * stop]);
        },
    );
}

/// A loop over numbers below 12, written out, since the compiler gives up on bodies this large.
#[inline(always)]
fn unroll(range: Range<usize>, mut body: impl FnMut(usize)) {
    macro_rules! each {
        ($($index:literal)*) => { $(if range.contains(&$index) { body($index) })* };
    }
    each!(0 1 2 3 4 5 6 7 8 9 10 11);
}
