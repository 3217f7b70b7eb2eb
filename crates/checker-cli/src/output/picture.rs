//! A board with its moves, for people to look at.

pub mod svg;
pub mod terminal;

use checker_core::{Board, Cell, CellSet, Path};

use crate::text::counted;

/// One case, and the moves of it to show.
#[derive(Clone, Copy)]
pub struct Scene {
    pub case: usize,
    pub board: Board,
    /// The one checker whose moves are shown and marked. Without it, all are shown.
    pub focus: Option<Cell>,
}

#[derive(Clone, Copy)]
enum Mark {
    Empty,
    Checker,
    Origin,
    Destination,
}

impl Scene {
    /// Each checker shown, with a shortest path to each destination, all in reading order.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Vec<Path>)> {
        let origins = self
            .board
            .checkers()
            .iter()
            .filter(|&cell| self.focus.is_none_or(|focus| focus == cell));
        origins.map(|origin| {
            let mut paths: Vec<Path> = self.board.paths(origin).collect();
            paths.sort_by_key(Path::destination);
            (origin, paths)
        })
    }

    fn title(&self) -> String {
        let moves = counted(self.board.count_moves().into(), "move");
        format!("case {}: {moves}", self.case)
    }

    /// Every cell in reading order, with what to draw on it.
    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let destinations =
            self.focus.map(|origin| self.board.destinations(origin)).unwrap_or_default();
        CellSet::ALL.iter().map(move |cell| match self.board.checkers().contains(cell) {
            true if self.focus == Some(cell) => (cell, Mark::Origin),
            true => (cell, Mark::Checker),
            false if destinations.contains(cell) => (cell, Mark::Destination),
            false => (cell, Mark::Empty),
        })
    }
}

/// A cell as `--from` takes it.
pub fn label(cell: Cell) -> String {
    format!("{},{}", cell.row(), cell.column())
}
