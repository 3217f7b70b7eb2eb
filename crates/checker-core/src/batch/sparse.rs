//! On a sparse board most moves are single jumps, which cost far less to count than a closure.

use super::tally::Tally;
use crate::class::{Class, Line, pairs, unrolled};
use crate::flood::{each_jump, jump};
use crate::lanes::{Lanes, PerCell};

/// Marks as hard the checkers that can jump twice, and counts the jumps of the others.
///
/// A second jump never passes the origin, which lies behind the first one's pivot. So it makes no
/// difference here that nobody is lifted.
///
/// ```text
/// jumps[a, b] = the jump is clear, and exactly one of its ends holds a checker
/// leads_on[a] = a is empty, and has a clear jump to another empty cell
/// hard[a]     = jumps[a, b] & leads_on[b], for some b
/// count the jumps that have no hard end
/// ```
pub(super) fn count<L: Lanes>(
    class: &Class,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
    tally: &mut Tally<L>,
    memory: &mut [L],
) {
    empty[0].apart(
        #[inline(always)]
        || {
            let none = empty[0].none();
            let jumps = &mut memory[..class.jumps.next_multiple_of(8)];
            let mut leads_on = [none; _];
            jumps[class.jumps..].fill(none);
            for line in class.lines() {
                unrolled!(find_jumps(
                    line,
                    empty,
                    &mut jumps[line.first_jump.into()..],
                    &mut leads_on
                ));
            }
            for line in class.lines() {
                unrolled!(mark_hard(line, &jumps[line.first_jump.into()..], &leads_on, is_hard));
            }
            for line in class.lines() {
                unrolled!(drop_hard(line, &mut jumps[line.first_jump.into()..], is_hard));
            }
            for eight in jumps.as_chunks().0 {
                tally.add(eight);
            }
        },
    );
}

/// Keeps the jumps that a checker on one end can make, and notes the cells between which jumps are open.
#[inline(always)]
fn find_jumps<L: Lanes, const STOPS: usize>(
    line: &Line,
    empty: &PerCell<L>,
    jumps: &mut [L],
    leads_on: &mut PerCell<L>,
) {
    let (cells, jumps) = (line.gather::<L, STOPS>(empty), &mut jumps[..pairs(STOPS)]);
    let mut ends = [cells[0].none(); STOPS];
    each_jump::<L, STOPS>(
        &cells,
        #[inline(always)]
        |near, far, clear| {
            jumps[jump(near, far)] = clear & (cells[2 * near] ^ cells[2 * far]);
            let open = clear & cells[2 * near] & cells[2 * far];
            (ends[near], ends[far]) = (ends[near] | open, ends[far] | open);
        },
    );
    line.add_to_stops(leads_on, ends);
}

#[inline(always)]
fn mark_hard<L: Lanes, const STOPS: usize>(
    line: &Line,
    jumps: &[L],
    leads_on: &PerCell<L>,
    is_hard: &mut PerCell<L>,
) {
    let (leads_on, jumps) = (line.gather::<L, STOPS>(leads_on), &jumps[..pairs(STOPS)]);
    let mut hard = [jumps[0].none(); STOPS];
    for far in 1..STOPS {
        for near in 0..far {
            hard[near] = hard[near] | (jumps[jump(near, far)] & leads_on[2 * far]);
            hard[far] = hard[far] | (jumps[jump(near, far)] & leads_on[2 * near]);
        }
    }
    line.add_to_stops(is_hard, hard);
}

#[inline(always)]
fn drop_hard<L: Lanes, const STOPS: usize>(line: &Line, jumps: &mut [L], is_hard: &PerCell<L>) {
    let (is_hard, jumps) = (line.gather::<L, STOPS>(is_hard), &mut jumps[..pairs(STOPS)]);
    for far in 1..STOPS {
        for near in 0..far {
            jumps[jump(near, far)] =
                jumps[jump(near, far)] & !(is_hard[2 * near] | is_hard[2 * far]);
        }
    }
}
