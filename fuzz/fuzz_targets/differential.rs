//! Both searches against the naive reference.

#![no_main]

use arbitrary::Arbitrary;
use checker_core::{Board, Cell, CellSet, count_moves_batch};
use checker_reference as reference;
use libfuzzer_sys::fuzz_target;

#[derive(Arbitrary, Debug)]
struct Batch {
    /// Taken modulo a little over two vectors, so that a batch ends in any lane.
    length: u16,
    /// The reference is slow, so a batch repeats these few in a pattern.
    boards: [Density; 3],
    pattern: [u8; 7],
}

#[derive(Arbitrary, Debug)]
enum Density {
    Few([Cell; 5]),
    Sparse(CellSet, CellSet, CellSet),
    Middling(CellSet, CellSet),
    Half(CellSet),
    Dense(CellSet, CellSet),
}

impl Density {
    fn board(&self) -> Board {
        Board::new(match *self {
            Self::Few(cells) => cells.into_iter().collect(),
            Self::Sparse(a, b, c) => a & b & c,
            Self::Middling(a, b) => a & b,
            Self::Half(cells) => cells,
            Self::Dense(a, b) => a | b,
        })
    }
}

fn plain(cell: Cell) -> reference::Cell {
    (cell.row(), cell.column())
}

/// Checks everything that the one-board search says, and returns the reference's count.
fn check(board: Board) -> u16 {
    let checkers: Vec<_> = board.checkers().iter().map(plain).collect();
    for origin in board.checkers() {
        let expected = reference::destinations(&checkers, plain(origin));
        assert!(
            board.destinations(origin).iter().map(plain).eq(expected.keys().copied()),
            "{origin} on {board:#?}"
        );
        assert_eq!(board.paths(origin).count(), expected.len());
        for path in board.paths(origin) {
            let cells: Vec<_> = path.cells().iter().copied().map(plain).collect();
            assert!(reference::is_legal_move(&checkers, &cells), "{path:?} on {board:#?}");
            assert_eq!(
                path.jumps(),
                expected[&plain(path.destination())],
                "{path:?} on {board:#?}"
            );
        }
    }
    let count = reference::count_moves(&checkers) as u16;
    assert_eq!(board.count_moves(), count, "{board:#?}");
    count
}

fuzz_target!(|batch: Batch| {
    let distinct = batch.boards.each_ref().map(Density::board).map(|board| (board, check(board)));
    let picks = batch.pattern.iter().cycle().take(usize::from(batch.length) % 600);
    let (boards, expected): (Vec<Board>, Vec<u16>) =
        picks.map(|&pick| distinct[usize::from(pick) % distinct.len()]).unzip();
    let mut counts = vec![u16::MAX; boards.len()];
    count_moves_batch(&boards, &mut counts);
    assert_eq!(counts, expected);
});
