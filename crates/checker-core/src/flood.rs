//! The bit-sliced flood fill: many independent searches of one class, one in each bit of a word.
//!
//! Everything here is inlined so that it is compiled with the caller's SIMD features.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{prelude::*, u32x4, u64x4};

use crate::class::{Class, Line, MAX_LINES, MAX_STOPS, pairs};

/// A word or vector used as a row of booleans, one a search.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    fn any(self) -> bool;
}

impl Lanes for u64 {
    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}

impl<S: Simd> Lanes for u64x4<S> {
    #[inline(always)]
    fn any(self) -> bool {
        self.simd_eq(0).any_false()
    }
}

impl<S: Simd> Lanes for u32x4<S> {
    #[inline(always)]
    fn any(self) -> bool {
        self.simd_eq(0).any_false()
    }
}

/// Indexed by [`Cell::index`](crate::Cell::index).
pub(crate) type PerCell<L> = [L; 128];

/// For each jump of a line, the lanes in which it is open. See [`jump`] for the order.
type OpenJumps<L> = [L; pairs(MAX_STOPS)];

#[inline(always)]
const fn jump(near: usize, far: usize) -> usize {
    pairs(far) + near
}

/// Calls a function with the line's number of stops as a constant. Its loops then unroll, and the
/// whole line stays in registers.
macro_rules! unrolled {
    ($function:ident($line:expr, $($argument:expr),*)) => {
        match $line.stops {
            2 => $function::<_, 2>($line, $($argument),*),
            3 => $function::<_, 3>($line, $($argument),*),
            4 => $function::<_, 4>($line, $($argument),*),
            5 => $function::<_, 5>($line, $($argument),*),
            6 => $function::<_, 6>($line, $($argument),*),
            _ => $function::<_, MAX_STOPS>($line, $($argument),*),
        }
    };
}

/// Working memory, kept from one flood to the next.
pub(crate) struct Flood<L> {
    open: [[OpenJumps<L>; MAX_LINES]; 3],
    none: L,
}

impl<L: Lanes> Flood<L> {
    #[inline(always)]
    pub fn new(none: L) -> Self {
        Self { open: [[[none; _]; _]; _], none }
    }

    /// Grows `reach` from each lane's origin to every cell that it can jump to. In `empty`, each
    /// lane's mover must already be lifted.
    #[inline(always)]
    pub fn run(&mut self, class: &Class, empty: &PerCell<L>, reach: &mut PerCell<L>) {
        for (axis, open) in class.axes.iter().zip(&mut self.open) {
            for (line, open) in axis.lines().iter().zip(open) {
                unrolled!(find_open_jumps(line, empty, open));
            }
        }
        // A pass leaves nothing to gain along its own axis, until another axis reaches new cells.
        let mut settled_axes = 0;
        loop {
            for (axis, open) in class.axes.iter().zip(&self.open) {
                let mut grown = self.none;
                for (line, open) in axis.lines().iter().zip(open) {
                    unrolled!(spread_along(line, open, reach, &mut grown));
                }
                settled_axes = if grown.any() { 1 } else { settled_axes + 1 };
                if settled_axes == class.axes.len() {
                    return;
                }
            }
        }
    }
}

/// Widens a window around each pivot: a jump is open while all but the pivot in it is empty.
#[inline(always)]
fn find_open_jumps<L: Lanes, const STOPS: usize>(
    line: &Line,
    empty: &PerCell<L>,
    open: &mut OpenJumps<L>,
) {
    let mut cells = [empty[0]; 2 * MAX_STOPS - 1];
    for position in 0..2 * STOPS - 1 {
        cells[position] = empty[line.cells[position].index()];
    }
    for pivot in 1..2 * STOPS - 2 {
        let mut clear = !cells[pivot];
        for distance in 1..STOPS {
            if distance <= pivot && pivot + distance < 2 * STOPS - 1 {
                let (near, far) = (pivot - distance, pivot + distance);
                clear = clear & cells[near] & cells[far];
                if near % 2 == 0 {
                    open[jump(near / 2, far / 2)] = clear;
                }
            }
        }
    }
}

/// Follows every chain of jumps on a line. A cell has at most one open jump each way, so chains
/// never turn round, and one pass each way is complete.
#[inline(always)]
fn spread_along<L: Lanes, const STOPS: usize>(
    line: &Line,
    open: &OpenJumps<L>,
    reach: &mut PerCell<L>,
    grown: &mut L,
) {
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
