//! The bit-sliced flood fill: many independent searches of one class, one in each lane.
//!
//! Everything here is inlined so that it is compiled with the caller's SIMD features.

use crate::class::{Class, Line, MAX_JUMPS, MAX_STOPS, pairs, unrolled};
use crate::lanes::{Lanes, PerCell};

/// The place of a jump among those of its line, by its two stops.
#[inline(always)]
pub(crate) const fn jump(near: usize, far: usize) -> usize {
    pairs(far) + near
}

/// Working memory: the open jumps of a class, line after line.
pub(crate) type Scratch<L> = [L; MAX_JUMPS];

/// Grows `reach` from each lane's origin to every cell that it can jump to. In `empty`, each
/// lane's mover must already be lifted. With one origin for all lanes, many of them would idle.
///
/// ```text
/// open[a, b] = the pivot of a and b holds a checker, and all else from a to b is empty
/// take the three axes in turn, until nothing changes:
///     for each jump a, b along that axis, both ways: reach[b] |= reach[a] & open[a, b]
/// ```
#[inline(always)]
pub(crate) fn run<L: Lanes>(
    class: &Class,
    empty: &PerCell<L>,
    reach: &mut PerCell<L>,
    open: &mut Scratch<L>,
) {
    for axis in &class.axes {
        for line in axis.lines() {
            unrolled!(find_open_jumps(line, empty, &mut open[line.first_jump.into()..]));
        }
    }
    // A pass leaves nothing to gain along its own axis, until another axis reaches new cells.
    let mut settled_axes = 0;
    loop {
        for axis in &class.axes {
            let mut grown = empty[0].none();
            for line in axis.lines() {
                unrolled!(spread_along(line, &open[line.first_jump.into()..], reach, &mut grown));
            }
            settled_axes = if grown.any() { 1 } else { settled_axes + 1 };
            if settled_axes == class.axes.len() {
                return;
            }
        }
    }
}

/// Calls `each` with the two stops of every jump on a line, and the lanes in which all is empty
/// between them but the pivot. It widens a window around each pivot.
#[inline(always)]
pub(crate) fn each_jump<L: Lanes, const STOPS: usize>(
    empty: &[L; 2 * MAX_STOPS - 1],
    mut each: impl FnMut(usize, usize, L),
) {
    for pivot in 1..2 * STOPS - 2 {
        let mut clear = !empty[pivot];
        for distance in 1..STOPS {
            if distance <= pivot && pivot + distance < 2 * STOPS - 1 {
                let (near, far) = (pivot - distance, pivot + distance);
                if near % 2 == 0 {
                    each(near / 2, far / 2, clear);
                }
                clear = clear & empty[near] & empty[far];
            }
        }
    }
}

#[inline(always)]
fn find_open_jumps<L: Lanes, const STOPS: usize>(line: &Line, empty: &PerCell<L>, open: &mut [L]) {
    let (cells, open) = (line.gather::<L, STOPS>(empty), &mut open[..pairs(STOPS)]);
    each_jump::<L, STOPS>(
        &cells,
        #[inline(always)]
        |near, far, clear| open[jump(near, far)] = clear & cells[2 * near] & cells[2 * far],
    );
}

/// Follows every chain of jumps on a line. A cell has at most one open jump each way, so chains
/// never turn round, and one pass each way is complete.
#[inline(always)]
fn spread_along<L: Lanes, const STOPS: usize>(
    line: &Line,
    open: &[L],
    reach: &mut PerCell<L>,
    grown: &mut L,
) {
    let open = &open[..pairs(STOPS)];
    let mut stops = [reach[0]; STOPS];
    for stop in 0..STOPS {
        stops[stop] = reach[line.cells[2 * stop].index()];
    }
    for far in 1..STOPS {
        for near in 0..far {
            stops[far] = stops[far] | (stops[near] & open[jump(near, far)]);
        }
    }
    for far in (1..STOPS).rev() {
        for near in 0..far {
            stops[near] = stops[near] | (stops[far] & open[jump(near, far)]);
        }
    }
    for stop in 0..STOPS {
        let stored = &mut reach[line.cells[2 * stop].index()];
        *grown = *grown | (*stored ^ stops[stop]);
        *stored = stops[stop];
    }
}
