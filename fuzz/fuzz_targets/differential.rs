//! One board in the naive reference, once, against every search.

#![no_main]

use checker_core::{Cell, count_moves_batch};
use checker_fuzz::Recipe;
use checker_reference as reference;
use libfuzzer_sys::fuzz_target;

fn plain(cell: Cell) -> reference::Cell {
    (cell.row(), cell.column())
}

fuzz_target!(|recipe: Recipe| {
    let board = recipe.board();
    let checkers: Vec<_> = board.checkers().iter().map(plain).collect();
    let mut moves = Vec::new();
    for (origin, expected) in board.checkers().iter().zip(reference::all_destinations(&checkers)) {
        let destinations = board.destinations(origin).iter().map(plain);
        assert!(destinations.eq(expected.keys().copied()), "{origin} on\n{board}");
        let paths = board.paths(origin).map(|path| (plain(path.destination()), path.jumps()));
        assert_eq!(expected, paths.collect(), "{origin} on\n{board}");
        moves.extend(expected.into_keys().map(|destination| (plain(origin), destination)));
    }
    let count = moves.len() as u16;
    let listed = board.moves().map(|found| (plain(found.origin), plain(found.destination)));
    assert!(listed.eq(moves), "\n{board}");
    assert_eq!(board.count_moves(), count, "\n{board}");

    // Enough copies to be searched as a batch.
    let mut counts = [0; 32];
    count_moves_batch(&[board; 32], &mut counts);
    assert_eq!(counts, [count; 32], "\n{board}");
});
