//! The hard checkers: those that may reach other cells once they are lifted.
//!
//! Lifting a checker changes only the jumps that pass over its cell.
//!
//! ```text
//! for each checker c, and each jump from a to b with c between its ends:
//!     if c is the pivot and the jump is open, lifting c closes it:
//!         c is hard if it reaches a, and so b too
//!     if c is all that blocks the jump, lifting c opens it:
//!         c is hard if it reaches exactly one of a and b
//! ```

use super::closure::Closure;
use crate::class::{Class, Line, MAX_STOPS, pairs, unrolled};
use crate::flood::jump;
use crate::lanes::{Lanes, PerCell};

/// Adds the class's hard checkers to `is_hard`.
pub(super) fn mark<L: Lanes>(
    class: &Class,
    closure: &Closure<'_, L>,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
) {
    for line in class.lines() {
        unrolled!(mark_along(line, closure, empty, is_hard));
    }
}

/// A loop from 1 to below a constant, written out: the compiler does not unroll bodies this large.
macro_rules! written_out {
    (for $index:ident in 1..$end:expr => $body:expr) => {
        written_out!($index, $end, $body, 1 2 3 4 5 6 7 8 9 10 11)
    };
    ($index:ident, $end:expr, $body:expr, $($value:literal)*) => {
        $(if const { $value < $end } { let $index = $value; $body })*
    };
}

fn mark_along<L: Lanes, const STOPS: usize>(
    line: &Line,
    closure: &Closure<'_, L>,
    empty: &PerCell<L>,
    is_hard: &mut PerCell<L>,
) {
    empty[0].apart(
        #[inline(always)]
        || {
            let none = empty[0].none();
            let mut marker = Marker {
                line,
                closure,
                empty: line.gather::<L, STOPS>(empty),
                nearly_open: [none; _],
                hard: [none; STOPS],
            };
            written_out!(for pivot in 1..2 * STOPS - 2 => marker.look_around(pivot));
            written_out!(for stop in 1..STOPS - 1 => marker.finish(stop, is_hard));
        },
    );
}

/// What is known about one line.
struct Marker<'a, L, const STOPS: usize> {
    line: &'a Line,
    closure: &'a Closure<'a, L>,
    /// By position on the line.
    empty: [L; 2 * MAX_STOPS - 1],
    /// The jumps that are open, or would be but for one checker on a stop between their ends.
    nearly_open: [L; pairs(MAX_STOPS)],
    /// By stop.
    hard: [L; STOPS],
}

impl<L: Lanes, const STOPS: usize> Marker<'_, L, STOPS> {
    /// Widens a window around the position `pivot`. It notes which of those jumps are nearly open,
    /// and marks the pivot if lifting it closes a jump that it uses.
    #[inline(always)]
    fn look_around(&mut self, pivot: usize) {
        let Self { line, closure, empty, nearly_open, hard } = self;
        let mut open = !empty[pivot];
        let mut nearly = !empty[pivot];
        for distance in 1..STOPS {
            if distance <= pivot && pivot + distance < 2 * STOPS - 1 {
                let (near, far) = (pivot - distance, pivot + distance);
                let both = empty[near] & empty[far];
                nearly = nearly & both;
                if near % 2 == 0 {
                    nearly_open[jump(near / 2, far / 2)] = nearly;
                    // For a longer jump, one of these two stops may hold the one checker.
                    nearly = nearly | (open & (empty[near] | empty[far]));
                }
                open = open & both;
                if near % 2 == 0 && pivot.is_multiple_of(2) {
                    let reaches_it = closure.joined[line.rank(pivot)][line.rank(near)];
                    hard[pivot / 2] = hard[pivot / 2] | (open & reaches_it);
                }
            }
        }
    }

    /// Marks the checker on `stop` if lifting it opens a way out of what it reaches.
    #[inline(always)]
    fn finish(&self, stop: usize, is_hard: &mut PerCell<L>) {
        let Self { line, closure, empty, nearly_open, .. } = self;
        let row = &closure.joined[line.rank(2 * stop)];
        let mut hard = self.hard[stop];
        let reaches: [L; STOPS] = core::array::from_fn(
            #[inline(always)]
            |other| row[line.rank(2 * other)],
        );
        for near in 0..stop {
            for far in stop + 1..STOPS {
                if near + far != 2 * stop {
                    hard = hard | (nearly_open[jump(near, far)] & (reaches[near] ^ reaches[far]));
                }
            }
        }
        let marked = &mut is_hard[line.cells[2 * stop].index()];
        *marked = *marked | (hard & !empty[2 * stop]);
    }
}
