//! Every SIMD level that this machine has, on single boards and on batches of awkward lengths.

use std::{vec, vec::Vec};

use super::*;
use crate::batch::{LANES, count_window_at};
use crate::count::flood_all_at;
use crate::{Board, Cell, CellSet};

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
    let (boards, expected): (Vec<Board>, Vec<u16>) = (0..2 * LANES + 1)
        .map(|_| {
            random.shuffle(&mut cells);
            let chosen = &cells[..random.usize(..=Cell::COUNT)];
            let plain: Vec<_> = chosen.iter().map(|cell| (cell.row(), cell.column())).collect();
            (
                Board::from_iter(chosen.iter().copied()),
                checker_reference::count_moves(&plain) as u16,
            )
        })
        .unzip();
    for level in levels() {
        for (board, &count) in boards.iter().zip(&expected) {
            assert_eq!(flood_all_at(level, board.checkers()), count, "{board:#?} at {level:?}");
        }
        for length in [0, 1, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513] {
            let mut counts = vec![u16::MAX; length];
            count_window_at(level, &boards[..length], &mut counts);
            assert_eq!(counts, expected[..length], "{length} boards at {level:?}");
        }
    }
}
