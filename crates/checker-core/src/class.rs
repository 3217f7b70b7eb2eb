//! The four parity classes. A jump covers an even number of cells, so a checker never leaves its
//! class, and each class can be searched by itself.

use crate::{Cell, CellSet, Direction};

/// The cells of the largest class.
pub(crate) const MAX_CELLS: usize = 37;
/// The most lines that a class has along one axis.
pub(crate) const MAX_LINES: usize = 8;
/// The most cells that a class has on one line.
pub(crate) const MAX_STOPS: usize = 7;

pub(crate) static CLASSES: [Class; 4] = {
    let classes = [Class::new(0), Class::new(1), Class::new(2), Class::new(3)];
    let [centre, a, b, c] = &classes;
    assert!(matches!(
        [centre.set.len(), a.set.len(), b.set.len(), c.set.len()],
        [MAX_CELLS, 28, 28, 28]
    ));
    assert!(matches!([centre.jumps(), a.jumps(), b.jumps(), c.jumps()], [252, 160, 160, 160]));
    classes
};

pub(crate) struct Class {
    pub set: CellSet,
    cells: [Cell; MAX_CELLS],
    pub axes: [Axis; 3],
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
}

impl Class {
    const fn new(number: usize) -> Self {
        let no_line = Line { cells: [Cell::FIRST; _], stops: 0 };
        let no_lines = Axis { lines: [no_line; _], len: 0 };
        let mut class = Self { set: CellSet::EMPTY, cells: [Cell::FIRST; _], axes: [no_lines; _] };
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            if cell.point().class() == number {
                class.cells[class.set.len()] = cell;
                class.set = class.set.with(cell);
                class.axes[0].add_line_if_it_starts_at(cell, Direction::East);
                class.axes[1].add_line_if_it_starts_at(cell, Direction::SouthEast);
                class.axes[2].add_line_if_it_starts_at(cell, Direction::SouthWest);
            }
            index += 1;
        }
        class
    }

    const fn jumps(&self) -> usize {
        self.axes[0].jumps() + self.axes[1].jumps() + self.axes[2].jumps()
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.set.len()]
    }
}

impl Axis {
    const fn add_line_if_it_starts_at(&mut self, start: Cell, direction: Direction) {
        let start = start.point();
        if Cell::at(start.moved(direction, -2)).is_some()
            || Cell::at(start.moved(direction, 2)).is_none()
        {
            return;
        }
        let line = &mut self.lines[self.len];
        let mut position = 0;
        while let Some(cell) = Cell::at(start.moved(direction, position as i8)) {
            line.cells[position as usize] = cell;
            position += 1;
        }
        line.stops = u8::div_ceil(position, 2);
        self.len += 1;
    }

    const fn jumps(&self) -> usize {
        let (mut jumps, mut line) = (0, 0);
        while line < self.len {
            jumps += pairs(self.lines[line].stops as usize);
            line += 1;
        }
        jumps
    }

    #[inline]
    pub fn lines(&self) -> &[Line] {
        &self.lines[..self.len]
    }
}

/// The number of jumps among this many stops of a line.
pub(crate) const fn pairs(stops: usize) -> usize {
    stops * (stops - 1) / 2
}
