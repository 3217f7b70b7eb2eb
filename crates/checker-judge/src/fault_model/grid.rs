//! Places on and around the star, since a faulty solution does not keep to it.

use checker_core::{Cell, Direction, Point};

/// The six directions, clockwise from the right. Then the six between them, which a square grid
/// offers as diagonals.
pub const STEPS: [Point; 12] = {
    let mut steps = [Point::CENTRE; _];
    let mut index = 0;
    while index < 6 {
        steps[index] = Point::step(Direction::ALL[index]);
        steps[6 + index] = steps[index].moved(Point::step(Direction::ALL[(index + 1) % 6]), 1);
        index += 1;
    }
    steps
};

/// The two directions of each axis, with one bit for each of [`STEPS`].
pub const AXES: [u16; 3] = [0b1001, 0b1_0010, 0b10_0100];

/// The statement's coordinates, for a point that may be off the star.
pub trait OnGrid: Copy {
    fn row(self) -> i8;

    /// It may be off either end of the row. `None` if the star has no such row, or between cells.
    fn column(self) -> Option<i8>;

    fn cell(self) -> Option<Cell> {
        Cell::new(self.row().cast_unsigned(), self.column()?.cast_unsigned()).ok()
    }

    fn label(self) -> String {
        match (self.column(), self.cell()) {
            (Some(column), Some(_)) => format!("{},{column}", self.row()),
            (Some(column), None) => format!("{},{column} (off the board)", self.row()),
            (None, _) => "a place off the board".to_owned(),
        }
    }
}

impl OnGrid for Point {
    fn row(self) -> i8 {
        self.y + 9
    }

    fn column(self) -> Option<i8> {
        let twice = self.x + row_length(self.y)? + 1;
        (twice % 2 == 0).then_some(twice / 2)
    }
}

pub(super) const fn row_length(y: i8) -> Option<i8> {
    match Cell::row_length((y + 9).cast_unsigned()) {
        Some(length) => Some(length.cast_signed()),
        None => None,
    }
}

/// A set of the points within 16 rows and 16 cells of the centre.
#[derive(Clone, PartialEq, Eq)]
pub struct PointSet([u64; 32]);

impl PointSet {
    pub const NONE: Self = Self([0; _]);
    pub const STAR: Self = {
        let mut star = Self::NONE;
        let mut y = -8;
        while let Some(length) = row_length(y) {
            // Every other bit, as often as the row is long.
            star.0[(y + 16) as usize] = ((1 << (2 * length)) / 3) << (33 - length);
            y += 1;
        }
        star
    };

    pub fn such_that(wanted: impl Fn(Point) -> bool) -> Self {
        let mut points = Self::NONE;
        Self::everywhere()
            .filter(|&point| wanted(point))
            .for_each(|point| _ = points.insert(point));
        points
    }

    fn everywhere() -> impl Iterator<Item = Point> {
        (-16..16).flat_map(|y| (-32..32).map(move |x| Point { y, x }))
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        Self::everywhere().filter(|&point| self.has(point))
    }

    fn place(Point { y, x }: Point) -> Option<(usize, u64)> {
        let (row, bit) = ((y as i32 + 16) as usize, (x as i32 + 32) as u32);
        (row < 32 && bit < 64).then(|| (row, 1 << bit))
    }

    pub fn has(&self, point: Point) -> bool {
        Self::place(point).is_some_and(|(row, bit)| self.0[row] & bit != 0)
    }

    /// Says whether it is new.
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.has(point);
        Self::place(point).into_iter().for_each(|(row, bit)| self.0[row] |= bit);
        is_new
    }

    pub fn remove(&mut self, point: Point) {
        Self::place(point).into_iter().for_each(|(row, bit)| self.0[row] &= !bit);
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
    pub fn set_row(&mut self, Point { y, x }: Point, count: i8) {
        self.0[(y + 16) as usize] = ((1 << (2 * count.max(0))) / 3) << (x + 32);
    }
}
