//! One board in the naive reference, once, against every search.

#![no_main]

use checker_core::count_moves_batch;
use checker_fuzz::{Recipe, assert_same, plain, plain_checkers};
use checker_reference as reference;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|recipe: Recipe| {
    let board = recipe.board();
    let all_expected = reference::all_destinations(&plain_checkers(board));
    let mut moves = Vec::new();
    for (origin, expected) in board.checkers().iter().zip(all_expected) {
        let cells = Vec::from_iter(expected.keys().copied());
        moves.extend(cells.iter().map(|&destination| (plain(origin), destination)));
        let destinations = board.destinations(origin).iter().map(plain).collect();
        assert_same(format_args!("`destinations` from {origin}"), board, cells, destinations);
        let paths = board.paths(origin).map(|path| (plain(path.destination()), path.jumps()));
        assert_same(format_args!("`paths` from {origin}"), board, expected, paths.collect());
    }
    let count = moves.len();
    let listed = board.moves().map(|found| (plain(found.origin), plain(found.destination)));
    assert_same("`moves`", board, moves, listed.collect());
    assert_same("`count_moves`", board, count, board.count_moves().into());

    // Enough copies to be searched as a batch.
    let mut counts = [0; 32];
    count_moves_batch(&[board; 32], &mut counts);
    for ours in counts {
        assert_same("`count_moves_batch`", board, count, ours.into());
    }
});
