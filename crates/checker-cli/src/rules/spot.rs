//! Places on and around the star, since a faulty solution does not keep to it.

use std::fmt;

use checker_core::Cell;

/// From the centre: `y` in rows down, `x` in half cells right. Ordered as they are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub y: i8,
    pub x: i8,
}

/// The six directions, clockwise from the right. Then the six between them, which a square grid
/// offers as diagonals.
pub const STEPS: [(i8, i8); 12] = [
    (0, 2),
    (1, 1),
    (1, -1),
    (0, -2),
    (-1, -1),
    (-1, 1),
    (1, 3),
    (2, 0),
    (1, -3),
    (-1, -3),
    (-2, 0),
    (-1, 3),
];

impl Spot {
    #[must_use]
    pub fn moved(self, (down, right): (i8, i8), times: i8) -> Self {
        Self { y: self.y + down * times, x: self.x + right * times }
    }

    pub fn row(self) -> i8 {
        self.y + 9
    }

    /// It may be off either end of the row. `None` if the star has no such row, or between cells.
    pub fn column(self) -> Option<i8> {
        let twice = self.x + row_length(self.y)? + 1;
        (twice % 2 == 0).then_some(twice / 2)
    }

    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.row().cast_unsigned(), self.column()?.cast_unsigned()).ok()
    }
}

pub(super) const fn row_length(y: i8) -> Option<i8> {
    match Cell::row_length((y + 9).cast_unsigned()) {
        Some(length) => Some(length.cast_signed()),
        None => None,
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { y: cell.row().cast_signed() - 9, x: cell.x().cast_signed() - 12 }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.column(), self.cell()) {
            (Some(column), Some(_)) => write!(f, "{},{column}", self.row()),
            (Some(column), None) => write!(f, "{},{column} (off the board)", self.row()),
            (None, _) => write!(f, "a place off the board"),
        }
    }
}

/// A set of the spots within 16 rows and 16 cells of the centre.
#[derive(Clone, PartialEq, Eq)]
pub struct Spots([u64; 32]);

impl Spots {
    pub const NONE: Self = Self([0; _]);
    pub const STAR: Self = {
        let (mut star, mut y) = (Self::NONE, -8);
        while let Some(length) = row_length(y) {
            // Every other bit, as often as the row is long.
            star.0[(y + 16) as usize] = ((1 << (2 * length)) / 3) << (33 - length);
            y += 1;
        }
        star
    };

    pub fn such_that(wanted: impl Fn(Spot) -> bool) -> Self {
        let mut spots = Self::NONE;
        Self::everywhere().filter(|&spot| wanted(spot)).for_each(|spot| _ = spots.insert(spot));
        spots
    }

    fn everywhere() -> impl Iterator<Item = Spot> {
        (-16..16).flat_map(|y| (-32..32).map(move |x| Spot { y, x }))
    }

    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        Self::everywhere().filter(|&spot| self.has(spot))
    }

    fn place(Spot { y, x }: Spot) -> Option<(usize, u64)> {
        let (row, bit) = ((y as i32 + 16) as usize, (x as i32 + 32) as u32);
        (row < 32 && bit < 64).then(|| (row, 1 << bit))
    }

    pub fn has(&self, spot: Spot) -> bool {
        Self::place(spot).is_some_and(|(row, bit)| self.0[row] & bit != 0)
    }

    /// Says whether it is new.
    pub fn insert(&mut self, spot: Spot) -> bool {
        let is_new = !self.has(spot);
        Self::place(spot).into_iter().for_each(|(row, bit)| self.0[row] |= bit);
        is_new
    }

    pub fn remove(&mut self, spot: Spot) {
        Self::place(spot).into_iter().for_each(|(row, bit)| self.0[row] &= !bit);
    }

    pub fn len(&self) -> i64 {
        self.0.iter().map(|row| i64::from(row.count_ones())).sum()
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// Follows `board` wherever that differs from the star.
    pub fn redraw(&mut self, board: &Self) {
        for ((ours, theirs), star) in self.0.iter_mut().zip(&board.0).zip(&Self::STAR.0) {
            *ours ^= (*ours ^ theirs) & (theirs ^ star);
        }
    }

    /// Puts `count` cells in row `y` instead of those there, the first at `x`.
    pub fn set_row(&mut self, Spot { y, x }: Spot, count: i8) {
        self.0[(y + 16) as usize] = ((1 << (2 * count.max(0))) / 3) << (x + 32);
    }
}
