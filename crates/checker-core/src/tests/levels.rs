//! Every SIMD level that this machine has, on batches of awkward lengths.

use super::*;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best, Level::fallback()]).collect()
}

#[test]
fn every_level_agrees_with_the_reference() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut cells: Vec<Cell> = CellSet::ALL.iter().collect();
    let random_board = |_| {
        random.shuffle(&mut cells);
        Board::from_iter(cells[..random.usize(..=Cell::COUNT)].iter().copied())
    };
    let boards: Vec<Board> = (0..1025).map(random_board).collect();
    let expected: Vec<u16> = boards.iter().map(reference_count).collect();
    for level in levels() {
        boards.iter().for_each(|board| assert_flooded_destinations(level, board));
    }
    for length in [0, 1, 3, 4, 5, 7, 8, 9, 63, 64, 65, 255, 256, 257, 511, 512, 513, 1025] {
        let boards = &boards[..length];
        let expected = &expected[..length];
        levels().into_iter().for_each(|level| assert_counts_at(level, boards, expected));
        assert_wide_counts(boards, expected);
    }
}

#[test]
#[ignore = "holds for an optimised build: run with --profile exhaustive"]
fn a_batch_fits_the_stack_that_it_states() {
    // It has hard checkers, so that the flood's frame is used too.
    let board: Board = CellSet::ALL.iter().filter(|cell| cell.index() % 3 == 0).collect();
    for (_, fewest_to_close) in BATCH_SEARCHES {
        for level in levels() {
            assert_fits(board, move |boards, counts| {
                count_at(level, fewest_to_close, boards, counts)
            });
        }
        assert_fits(board, move |boards, counts| count_wide(fewest_to_close, boards, counts));
    }
}

fn assert_fits(board: Board, batch: impl Fn(&[Board], &mut [u16]) + Send + 'static) {
    let count = move || {
        let boards = vec![board; 300];
        let mut counts = vec![0; 300];
        batch(&boards, &mut counts);
        counts[299]
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(count);
    assert_eq!(thread.unwrap().join().unwrap(), reference_count(&board));
}
