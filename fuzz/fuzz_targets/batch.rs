//! Batches of distinct boards, of any length, against the one-board searches.

#![no_main]

use std::collections::HashSet;

use checker_core::{Board, Cell, count_moves_batch, count_moves_in_512_lanes};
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
    let (mut random, mut seen, mut boards) =
        (fastrand::Rng::with_seed(seed), HashSet::new(), Vec::new());
    let starts = walks.clone();
    while boards.len() < length {
        let walk = random.usize(..walks.len());
        boards.extend(seen.insert(walks[walk]).then_some(Board::new(walks[walk])));
        // Starting again now and then keeps the boards close to their recipes.
        let from = if random.u8(..6) == 0 { starts[walk] } else { walks[walk] };
        walks[walk] = from ^ Cell::from_index(random.usize(..Cell::COUNT)).unwrap().into();
    }
    let (mut counts, mut wide_counts) = (vec![u16::MAX; length], vec![u16::MAX; length]);
    count_moves_batch(&boards, &mut counts);
    count_moves_in_512_lanes(20, &boards, &mut wide_counts);
    for (index, &board) in boards.iter().enumerate() {
        // The reference is slow, so it is asked only to say which of our searches is wrong.
        if [counts[index], wide_counts[index]] != [board.count_moves(); 2] {
            let expected = checker_reference::count_moves(&plain_checkers(board));
            assert_same("`count_moves`", board, expected, board.count_moves().into());
            for (search, counts) in [("`count_moves_batch`", &counts), ("512 lanes", &wide_counts)]
            {
                let what = format_args!("{search}, at index {index} of {length},");
                assert_same(what, board, expected, counts[index].into());
            }
        }
    }
});
