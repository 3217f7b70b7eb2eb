//! On a sparse board most moves are single jumps, which cost far less to count than a closure.

use super::tally::Tally;
use crate::class::{Class, Line, MAX_JUMPS, pairs, unrolled};
use crate::flood::{Lanes, PerCell, each_jump, jump};

/// Marks as hard the checkers that can jump twice, and counts the jumps of the others.
///
/// A second jump never passes the origin, which lies behind the first one's pivot. So it makes no
/// difference here that nobody is lifted.
#[inline(always)]
pub(super) fn count<L: Lanes>(
    class: &Class,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
    tally: &mut Tally<L>,
) {
    let none = empty[0] & !empty[0];
    let (mut jumps, mut leads_on) = ([none; MAX_JUMPS.next_multiple_of(8)], [none; _]);
    for line in class.lines() {
        unrolled!(find_jumps(line, empty, &mut jumps[line.first_jump.into()..], &mut leads_on));
    }
    for line in class.lines() {
        unrolled!(mark_hard(line, &jumps[line.first_jump.into()..], &leads_on, is_hard));
    }
    for line in class.lines() {
        unrolled!(drop_hard(line, &mut jumps[line.first_jump.into()..], is_hard));
    }
    for eight in jumps[..class.jumps.next_multiple_of(8)].as_chunks().0 {
        tally.add(eight);
    }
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
    let mut ends = [cells[0] & !cells[0]; STOPS];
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
    let mut hard = [jumps[0] & !jumps[0]; STOPS];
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
