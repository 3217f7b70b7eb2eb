//! The kinds of random board.

use std::ops::RangeInclusive;

use checker_core::{Board, Cell, CellSet};

use super::Random;
use crate::cases::Case;

#[derive(Clone, Copy)]
pub enum Shape {
    Uniform,
    Lines,
    Chains,
    Max,
    Lattice,
}

/// A board with the most moves possible, as the columns of its checkers in each row.
const MAXIMUM: [&[u8]; Cell::ROWS as usize] = [
    &[1],
    &[1],
    &[2],
    &[1, 3, 4],
    &[2, 4, 7, 11],
    &[2, 5, 11, 12],
    &[2, 3, 5, 6, 7, 9, 10],
    &[1, 4, 7, 8],
    &[1, 3, 7, 9],
    &[2, 3, 5, 8],
    &[1, 3, 5, 7, 8, 10],
    &[1, 2, 3, 4, 6, 10, 12],
    &[1, 2, 4, 7, 8, 10, 12],
    &[1, 2, 4],
    &[2],
    &[1, 2],
    &[1],
];

/// The numbers of checkers that show a shape best.
pub fn usual_checkers(shape: Shape) -> RangeInclusive<usize> {
    match shape {
        Shape::Uniform => 1..=Cell::COUNT,
        Shape::Lines => 2..=24,
        Shape::Chains => 25..=50,
        Shape::Max => 57..=64,
        Shape::Lattice => 80..=86,
    }
}

pub fn random_cases(
    random: &mut Random,
    cases: usize,
    shape: Shape,
    checkers: RangeInclusive<usize>,
) -> Vec<Case> {
    (0..cases).map(|_| random_case(random, shape, &checkers)).collect()
}

pub fn random_case(random: &mut Random, shape: Shape, checkers: &RangeInclusive<usize>) -> Case {
    let count = random.within(checkers);
    let cells = match shape {
        Shape::Uniform => return shuffled(random, CellSet::ALL)[..count].to_vec(),
        Shape::Lines => on_lines(random, count),
        Shape::Chains => with_long_chain(random, count),
        Shape::Max => with_many_moves(random, count),
        Shape::Lattice => lattice(random, count),
    };
    shuffled(random, cells)
}

/// The image under one of the star's 12 symmetries.
pub fn image(cells: CellSet, symmetry: usize) -> CellSet {
    let turned = (0..symmetry % 6).fold(cells, |cells, _| cells.rotated());
    if symmetry < 6 { turned } else { turned.mirrored() }
}

pub(super) fn maximum() -> CellSet {
    select(|row, column| MAXIMUM[usize::from(row) - 1].contains(&column))
}

pub(super) fn select(wanted: impl Fn(u8, u8) -> bool) -> CellSet {
    CellSet::ALL.iter().filter(|cell| wanted(cell.row(), cell.column())).collect()
}

/// The 37 cells that a checker in the centre can ever reach.
pub(super) fn large_class() -> CellSet {
    let centre = Cell::new(9, 5).expect("the centre is a cell");
    CellSet::ALL.iter().filter(|cell| cell.class() == centre.class()).collect()
}

/// One mover in the large class, then its pivots, and only then more of its own class.
fn lattice(random: &mut Random, count: usize) -> CellSet {
    let class = shuffled(random, large_class());
    let pivots = shuffled(random, !large_class());
    class[..1].iter().chain(&pivots).chain(&class[1..]).take(count).copied().collect()
}

fn shuffled(random: &mut Random, cells: CellSet) -> Case {
    let mut cells: Case = cells.iter().collect();
    random.shuffle(&mut cells);
    cells
}

/// Plants a long jump on row 5, then fills the tips and longest lines first, and its span last.
fn on_lines(random: &mut Random, count: usize) -> CellSet {
    let distance = random.within(&(4..=6)) as u8;
    let start = random.within(&(1..=usize::from(13 - 2 * distance))) as u8;
    let jump = select(|row, column| row == 5 && [start, start + distance].contains(&column));
    let span = select(|row, column| row == 5 && (start..=start + 2 * distance).contains(&column));
    let top = select(|row, _| row <= 5);
    let rim = (0..6).fold(top, |rim, turns| rim | image(top, turns));
    let order = [jump, rim & !span, !rim, span & !jump].map(|cells| shuffled(random, cells));
    image(order.into_iter().flatten().take(count).collect(), random.below(12))
}

/// Climbs towards a board where one checker's farthest destination takes many jumps.
fn with_long_chain(random: &mut Random, count: usize) -> CellSet {
    let cells = shuffled(random, CellSet::ALL);
    let origin = cells[0];
    let start = cells[..count].iter().copied().collect();
    climb(random, start, 2000, |cells| {
        Board::new(cells).paths(origin).last().map_or(0, |path| path.jumps())
    })
}

/// Starts from the maximum, adds or removes checkers where that costs little, and climbs.
fn with_many_moves(random: &mut Random, count: usize) -> CellSet {
    let moves = |cells| usize::from(Board::new(cells).count_moves());
    let mut cells = image(maximum(), random.below(12));
    while cells.len() != count {
        let too_few = cells.len() < count;
        let candidates = shuffled(random, if too_few { !cells } else { cells });
        let changed = candidates
            .into_iter()
            .take(8)
            .map(|cell| if too_few { cells.with(cell) } else { cells.without(cell) });
        cells = changed.max_by_key(|&cells| moves(cells)).expect("a cell to add or remove");
    }
    climb(random, cells, 400, moves)
}

/// Moves random checkers to random empty cells, and keeps each change that scores no worse.
fn climb(
    random: &mut Random,
    start: CellSet,
    steps: usize,
    score: impl Fn(CellSet) -> usize,
) -> CellSet {
    let mut cells = start;
    let mut best = score(start);
    let mut checkers: Case = start.iter().collect();
    let mut holes: Case = (!start).iter().collect();
    for _ in 0..if holes.is_empty() { 0 } else { steps } {
        let checker = random.below(checkers.len());
        let hole = random.below(holes.len());
        let changed = cells.without(checkers[checker]).with(holes[hole]);
        let score = score(changed);
        if score >= best {
            cells = changed;
            best = score;
            std::mem::swap(&mut checkers[checker], &mut holes[hole]);
        }
    }
    cells
}
