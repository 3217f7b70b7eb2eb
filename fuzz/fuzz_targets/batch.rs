//! Batches of distinct boards, of any length, against the one-board searches.

#![no_main]

use std::collections::HashSet;

use checker_core::{Board, Cell, Width, count_moves_batch};
use checker_fuzz::{Recipe, assert_same, plain_checkers};
use libfuzzer_sys::fuzz_target;

/// Past 8 of the widest vectors, and so past many fillings of every queue.
const LONGEST: usize = 4400;

// Each recipe starts a walk that changes one cell a step, and the walks are interleaved.
fuzz_target!(|input: (u16, u8, u64, Recipe, Vec<Recipe>)| {
    let (length, halvings, seed, first, others) = input;
    let length = (usize::from(length) % LONGEST) >> (halvings % 6);
    let mut walks: Vec<_> =
        others.iter().chain([&first]).map(|recipe| recipe.board().checkers()).collect();
    let mut random = fastrand::Rng::with_seed(seed);
    let mut seen = HashSet::new();
    let mut boards = Vec::new();
    let starts = walks.clone();
    while boards.len() < length {
        let walk = random.usize(..walks.len());
        if seen.insert(walks[walk]) {
            boards.push(Board::new(walks[walk]));
        }
        // Starting again now and then keeps the boards close to their recipes.
        let from = if random.u8(..6) == 0 { starts[walk] } else { walks[walk] };
        walks[walk] = from ^ Cell::from_index(random.usize(..Cell::COUNT)).unwrap().into();
    }
    let one_at_a_time = Vec::from_iter(boards.iter().map(|board| board.count_moves()));
    let check = |name: &str, search: &dyn Fn(&mut [u16])| {
        let mut counts = vec![u16::MAX; length];
        search(&mut counts);
        // The reference is slow, so it is asked only to say which of our searches is wrong.
        if let Some(index) = (0..length).find(|&index| counts[index] != one_at_a_time[index]) {
            let board = boards[index];
            let expected = checker_reference::count_moves(&plain_checkers(board));
            assert_same("`count_moves`", board, expected, one_at_a_time[index].into());
            let what = format_args!("`{name}`, at index {index} of {length},");
            assert_same(what, board, expected, counts[index].into());
        }
    };
    check("count_moves_batch", &|counts| count_moves_batch(&boards, counts));
    for width in Width::ALL {
        check(&format!("{width:?}"), &|counts| width.count_moves(&boards, counts));
    }
});
