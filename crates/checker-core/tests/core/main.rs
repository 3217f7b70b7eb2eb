//! The public API against the naive reference.

mod geometry;
mod parsing;
mod play;
mod properties;

use checker_core::{Board, Cell, CellSet, Width, count_moves_batch};
use checker_reference as reference;

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

/// Cells in the reference's terms.
fn plain(cells: impl IntoIterator<Item = Cell>) -> Vec<reference::Cell> {
    cells.into_iter().map(|cell| (cell.row(), cell.column())).collect()
}

/// `count_moves_batch` chooses one width, so each width is also asked by name, and must agree.
fn batch_counts(boards: &[Board]) -> Vec<u16> {
    let mut counts = vec![u16::MAX; boards.len()];
    count_moves_batch(boards, &mut counts);
    for width in Width::ALL {
        let mut in_this_width = vec![u16::MAX; boards.len()];
        width.count_moves(boards, &mut in_this_width);
        assert_eq!(in_this_width, counts, "{width:?}");
    }
    counts
}

/// Holds the batch count, the one-board count and the destinations to `expected`.
fn assert_counts(boards: &[Board], expected: impl Fn(Board) -> usize) {
    for (&board, batch_count) in boards.iter().zip(batch_counts(boards)) {
        let destinations = board.checkers().iter().map(|origin| board.destinations(origin).len());
        let counts: [usize; 3] =
            [batch_count.into(), board.count_moves().into(), destinations.sum()];
        assert_eq!(counts, [expected(board); 3], "{board:#?}");
    }
}

fn reference_count(board: Board) -> usize {
    reference::count_moves(&plain(board.checkers()))
}

/// Boards of every density, the same on every run.
fn random_boards(seed: u64, count: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut cells: Vec<Cell> = CellSet::ALL.iter().collect();
    let mut random_board = || {
        random.shuffle(&mut cells);
        cells[..random.usize(..=Cell::COUNT)].iter().copied().collect()
    };
    (0..count).map(|_| random_board()).collect()
}
