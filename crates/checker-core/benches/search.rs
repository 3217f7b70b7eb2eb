//! Counting and listing moves on boards with a uniform number of checkers. Every run checks its answers.

use std::ops::RangeInclusive;

use checker_core::{Board, Cell, CellSet, count_moves_batch};
use divan::{Bencher, counter::ItemsCount};

const BOARDS: usize = 4096;
const CHECKERS: [RangeInclusive<usize>; 3] = [1..=121, 20..=50, 1..=10];

fn main() {
    divan::main();
}

fn bench(
    bencher: Bencher,
    boards: usize,
    checkers: &RangeInclusive<usize>,
    search: fn(&[Board], &mut [u16]),
) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cells: Vec<Cell> = CellSet::ALL.iter().collect();
    let (boards, expected): (Vec<Board>, Vec<u16>) = (0..boards)
        .map(|_| {
            random.shuffle(&mut cells);
            let chosen = &cells[..random.usize(checkers.clone())];
            let plain: Vec<_> = chosen.iter().map(|cell| (cell.row(), cell.column())).collect();
            (
                Board::from_iter(chosen.iter().copied()),
                checker_reference::count_moves(&plain) as u16,
            )
        })
        .unzip();
    let mut counts = vec![0; boards.len()];
    bencher.counter(ItemsCount::new(boards.len())).bench_local(|| {
        search(divan::black_box(&boards), &mut counts);
        assert_eq!(counts, expected);
    });
}

fn each(boards: &[Board], counts: &mut [u16], count_moves: impl Fn(Board) -> u16) {
    for (&board, count) in boards.iter().zip(counts) {
        *count = count_moves(board);
    }
}

#[divan::bench(args = CHECKERS)]
fn batch(bencher: Bencher, checkers: &RangeInclusive<usize>) {
    bench(bencher, BOARDS, checkers, count_moves_batch);
}

#[divan::bench(args = [16, 100, 1024])]
fn short_batch(bencher: Bencher, boards: usize) {
    bench(bencher, boards, &CHECKERS[0], count_moves_batch);
}

#[divan::bench(args = CHECKERS)]
fn one_board(bencher: Bencher, checkers: &RangeInclusive<usize>) {
    bench(bencher, BOARDS, checkers, |boards, counts| each(boards, counts, Board::count_moves));
}

#[divan::bench(args = CHECKERS)]
fn moves(bencher: Bencher, checkers: &RangeInclusive<usize>) {
    bench(bencher, BOARDS, checkers, |boards, counts| {
        each(boards, counts, |board| board.moves().map(divan::black_box).count() as u16);
    });
}

#[divan::bench(args = CHECKERS)]
fn destinations(bencher: Bencher, checkers: &RangeInclusive<usize>) {
    bench(bencher, BOARDS, checkers, |boards, counts| {
        each(boards, counts, |board| {
            board.checkers().iter().map(|origin| board.destinations(origin).len() as u16).sum()
        });
    });
}
