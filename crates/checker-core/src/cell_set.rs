//! Sets of cells, one bit a cell.

mod operators;

use core::fmt::{self, Write};
use core::iter::FusedIterator;

use crate::Cell;

/// A set of cells in 128 bits. `{:#?}` draws it on the star.
///
/// It has the operators `&`, `|`, `^`, `-` and `!`. Sets are ordered by their [`bits`](Self::bits).
///
/// ```
/// use checker_core::{Cell, CellSet};
///
/// let top: CellSet = CellSet::ALL.iter().filter(|cell| cell.row() <= 2).collect();
/// let tip = CellSet::from(Cell::new(1, 1)?);
/// assert!(tip.is_subset(top));
/// assert_eq!((top - tip).len(), 2);
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(u128);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// Every cell.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);

    /// The set whose [`bits`](Self::bits) these are, unless one above bit 120 is set.
    pub const fn from_bits(bits: u128) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// The set as a number: bit [`Cell::index`] is set for each of its cells.
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// The number of cells in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & (1 << cell.index()) != 0
    }

    /// Whether every cell of this set is in `other`.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether every cell of `other` is in this set.
    pub const fn is_superset(self, other: Self) -> bool {
        other.is_subset(self)
    }

    /// Whether no cell is in both sets.
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// The set with `cell` added.
    #[must_use]
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | (1 << cell.index()))
    }

    /// The set with `cell` removed.
    #[must_use]
    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.index()))
    }

    /// Adds `cell`, and says whether it is new.
    pub const fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        *self = self.with(cell);
        is_new
    }

    /// Removes `cell`, and says whether it was in the set.
    pub const fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.contains(cell);
        *self = self.without(cell);
        was_there
    }

    /// The set turned 60° clockwise about the centre of the star.
    #[must_use]
    pub fn rotated(self) -> Self {
        self.iter().map(Cell::rotated).collect()
    }

    /// The set with left and right swapped.
    #[must_use]
    pub fn mirrored(self) -> Self {
        self.iter().map(Cell::mirrored).collect()
    }

    /// The cells in reading order.
    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    /// The first cell in reading order, unless the set is empty.
    pub const fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as usize)
    }

    /// The last cell in reading order, unless the set is empty.
    pub const fn last(self) -> Option<Cell> {
        match self.0.checked_ilog2() {
            Some(index) => Cell::from_index(index as usize),
            None => None,
        }
    }

    /// The star in 17 lines, with no line break after the last.
    pub(crate) fn draw(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Self::ALL {
            if cell.column() == 1 && cell.row() > 1 {
                f.write_char('\n')?;
            }
            let gap = if cell.column() == 1 { cell.x().into() } else { 1 };
            write!(f, "{:gap$}{}", "", if self.contains(cell) { 'o' } else { '.' })?;
        }
        Ok(())
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        *self = cells.into_iter().fold(*self, Self::with);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl IntoIterator for &CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return f.debug_set().entries(*self).finish();
        }
        f.write_char('\n')?;
        self.draw(f)
    }
}

/// The cells of a [`CellSet`] in reading order.
///
/// ```
/// use checker_core::{Cell, CellSet};
///
/// assert_eq!(CellSet::ALL.iter().next_back(), Some(Cell::new(17, 1)?));
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cells {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        let cell = self.0.last()?;
        self.0 = self.0.without(cell);
        Some(cell)
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}
