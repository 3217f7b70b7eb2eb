//! The bitboard search: one checker's jumps, found along rays.

use crate::{Cell, CellSet, Direction};

/// For each cell and direction, the cells from there to the edge, without the cell itself.
static RAYS: [[CellSet; 6]; Cell::COUNT] = {
    let mut rays = [[CellSet::EMPTY; 6]; Cell::COUNT];
    let mut entry = 0;
    while let Some(start) = Cell::from_index(entry / 6) {
        let direction = Direction::ALL[entry % 6];
        let ray = &mut rays[start.index()][direction as usize];
        let mut cell = start;
        while let Some(next) = cell.neighbor(direction) {
            assert!(direction.ascends() == (next.index() > cell.index()));
            *ray = ray.with(next);
            cell = next;
        }
        entry += 1;
    }
    rays
};

#[inline]
fn landing(others: CellSet, from: Cell, direction: Direction) -> Option<Cell> {
    let ray = |cell: Cell| RAYS[cell.index()][direction as usize];
    let ahead = ray(from) & others;
    let pivot = if direction.ascends() { ahead.first() } else { ahead.last() }?;
    let landing = Cell::at(from.point().reflected_through(pivot.point()))?;
    (ray(pivot) & !ray(landing) & others).is_empty().then_some(landing)
}

/// Where one jump from `from` can land, among the `others`. A checker on `from` is not seen.
#[inline]
pub(crate) fn landings(others: CellSet, from: Cell) -> CellSet {
    Direction::ALL.into_iter().filter_map(|direction| landing(others, from, direction)).collect()
}

/// Where one or more jumps from `origin` can end.
pub(crate) fn destinations(others: CellSet, origin: Cell) -> CellSet {
    let mut reached = CellSet::from(origin);
    let mut explored = CellSet::EMPTY;
    while let Some(cell) = (reached & !explored).first() {
        explored = explored.with(cell);
        reached |= landings(others, cell);
    }
    reached.without(origin)
}
