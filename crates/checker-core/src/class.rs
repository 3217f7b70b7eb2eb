//! The four parity classes. A jump covers an even number of cells, so a checker never leaves its
//! class, and each class can be searched by itself.

use core::ops::BitOr;

use crate::ranking::{MAX_CELLS, Ranking};
use crate::{Cell, CellSet, Direction, Point};

/// The jumps of the largest class.
pub(crate) const MAX_JUMPS: usize = 252;
/// The most lines that a class has along one axis.
const MAX_LINES: usize = 8;
/// The most cells that a class has on one line.
pub(crate) const MAX_STOPS: usize = 7;

pub(crate) static CLASSES: [Class; 4] = {
    let classes = [Class::new(0), Class::new(1), Class::new(2), Class::new(3)];
    let [centre, a, b, c] = &classes;
    assert!(matches!(
        [centre.set.len(), a.set.len(), b.set.len(), c.set.len()],
        [MAX_CELLS, 28, 28, 28]
    ));
    classes
};

pub(crate) struct Class {
    pub set: CellSet,
    /// By rank.
    cells: [Cell; MAX_CELLS],
    pub axes: [Axis; 3],
    pub jumps: usize,
    pub ranking: Ranking,
}

/// The parallel lines on which a class has a jump.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    lines: [Line; MAX_LINES],
    len: usize,
}

/// A line from a class's first cell on it to its last. The class's cells, the *stops*, are at the
/// even positions, so the pivot of a jump between stops `i` and `j` is at position `i + j`.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub cells: [Cell; 2 * MAX_STOPS - 1],
    pub stops: u8,
    ranks: [u8; MAX_STOPS],
    /// How many of the class's jumps are on the lines before.
    pub first_jump: u8,
}

impl Class {
    const fn new(number: usize) -> Self {
        let mut set = CellSet::EMPTY;
        let mut members = [Cell::FIRST; MAX_CELLS];
        let mut index = 0;
        let mut links = [0; MAX_CELLS];
        while let Some(cell) = Cell::from_index(index) {
            if cell.point().class() == number {
                let place = set.len();
                let mut other = 0;
                while other < place {
                    if cell.point().is_in_line_with(members[other].point()) {
                        links[place] |= 1 << other;
                        links[other] |= 1 << place;
                    }
                    other += 1;
                }
                (members[place], set) = (cell, set.with(cell));
            }
            index += 1;
        }
        let ranking = Ranking::new(links, set.len());
        let mut cells = [Cell::FIRST; _];
        let mut ranks = [0; Cell::COUNT];
        let mut place = 0;
        while place < set.len() {
            cells[ranking.ranks[place] as usize] = members[place];
            ranks[members[place].index()] = ranking.ranks[place];
            place += 1;
        }
        let mut jumps = 0;
        let axes = [
            Axis::new(set, Direction::East, &ranks, &mut jumps),
            Axis::new(set, Direction::SouthEast, &ranks, &mut jumps),
            Axis::new(set, Direction::SouthWest, &ranks, &mut jumps),
        ];
        assert!(jumps == if number == 0 { MAX_JUMPS } else { 160 });
        Self { set, cells, axes, jumps, ranking }
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.set.len()]
    }

    #[inline(always)]
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.axes.iter().flat_map(Axis::lines)
    }
}

impl Axis {
    const fn new(
        mut class: CellSet,
        direction: Direction,
        ranks: &[u8; Cell::COUNT],
        jumps: &mut usize,
    ) -> Self {
        let no_line = Line { cells: [Cell::FIRST; _], stops: 0, ranks: [0; _], first_jump: 0 };
        let mut axis = Self { lines: [no_line; _], len: 0 };
        // In reading order, a line's first stop comes before its others.
        while let Some(start) = class.first() {
            let mut line = no_line;
            let mut position = 0;
            while let Some(cell) =
                Cell::at(start.point().moved(Point::step(direction), position as i8))
            {
                line.cells[position] = cell;
                if position % 2 == 0 {
                    line.ranks[position / 2] = ranks[cell.index()];
                    line.stops += 1;
                    class = class.without(cell);
                }
                position += 1;
            }
            if line.stops > 1 {
                axis.lines[axis.len] = Line { first_jump: *jumps as u8, ..line };
                *jumps += pairs(line.stops as usize);
                axis.len += 1;
            }
        }
        axis
    }

    #[inline]
    pub fn lines(&self) -> &[Line] {
        &self.lines[..self.len]
    }
}

impl Line {
    /// The rank of the stop at this even position.
    #[inline(always)]
    pub fn rank(&self, position: usize) -> usize {
        self.ranks[position / 2].into()
    }

    /// What `per_cell` has for each position.
    #[inline(always)]
    pub fn gather<L: Copy, const STOPS: usize>(
        &self,
        per_cell: &[L; 128],
    ) -> [L; 2 * MAX_STOPS - 1] {
        let mut gathered = [per_cell[0]; _];
        for (gathered, cell) in gathered.iter_mut().zip(&self.cells[..2 * STOPS - 1]) {
            *gathered = per_cell[cell.index()];
        }
        gathered
    }

    /// ORs a value for each stop into `per_cell`.
    #[inline(always)]
    pub fn add_to_stops<L: Copy + BitOr<Output = L>, const STOPS: usize>(
        &self,
        per_cell: &mut [L; 128],
        values: [L; STOPS],
    ) {
        for (stop, value) in values.into_iter().enumerate() {
            let stored = &mut per_cell[self.cells[2 * stop].index()];
            *stored = *stored | value;
        }
    }
}

/// The number of jumps among this many stops of a line.
pub(crate) const fn pairs(stops: usize) -> usize {
    stops * (stops - 1) / 2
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
            _ => $function::<_, { $crate::class::MAX_STOPS }>($line, $($argument),*),
        }
    };
}

pub(crate) use unrolled;
