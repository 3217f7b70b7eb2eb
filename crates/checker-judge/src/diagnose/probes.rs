//! The boards that a solution is asked about.

use std::collections::HashSet;
use std::iter;

use checker_core::{Cell, CellSet, Direction};

use crate::cases::{Case, board_of, loops};
use crate::fault_model::STEPS;
use crate::generate::{Random, Shape, image, random_cases, usual_checkers};

/// A board with no more loops is quick even for a search that follows every path.
pub const FEW_LOOPS: usize = 5;
/// A sentence can list the cells of a board with no more checkers.
pub const FEW_CHECKERS: usize = 8;

/// So plain that few faults in the rules touch them, with the answers 2, 0 and 4.
pub fn plain_cases() -> Vec<Case> {
    let case = |cells: &[(u8, u8)]| {
        cells.iter().flat_map(|&(row, column)| Cell::new(row, column)).collect()
    };
    vec![case(&[(9, 5), (9, 6)]), case(&[(9, 5)]), case(&[(6, 3), (6, 4), (11, 8), (11, 9)])]
}

/// Lists of boards, from the simplest up. They are short, so that a slow solution can answer all.
pub fn sample(random: &mut Random) -> [Vec<Case>; 6] {
    let mut singles: Vec<Case> = CellSet::ALL.iter().map(|cell| vec![cell]).collect();
    random.shuffle(&mut singles);
    let some_pairs = pairs(random).into_iter().take(300).collect();
    let triples = iter::repeat_with(|| jump_and_third(random)).flatten().take(200).collect();
    [singles, some_pairs, triples, light(random, 2), light(random, 2), light(random, 2)]
}

/// Boards of two checkers show single jumps with no search in the way. These are all 1,632 on a
/// line, and a sample of those on a false line or on none, in random order.
pub fn pairs(random: &mut Random) -> Vec<Case> {
    let mut pairs = Vec::new();
    for one in CellSet::ALL {
        for other in CellSet::ALL.iter().take_while(|&other| other < one) {
            let leads_there =
                |&step| (1..=12).any(|times| one.point().moved(step, times) == other.point());
            let one_in =
                STEPS.iter().position(leads_there).map_or(50, |step| if step < 6 { 1 } else { 5 });
            if random.below(one_in) == 0 {
                pairs.push(if random.below(2) == 0 { vec![one, other] } else { vec![other, one] });
            }
        }
    }
    random.shuffle(&mut pairs);
    pairs
}

/// A mover, its pivot, and a third checker on the way or just beyond it.
fn jump_and_third(random: &mut Random) -> Option<Case> {
    let mover = Cell::from_index(random.below(Cell::COUNT))?;
    let line: Case = iter::once(mover).chain(ray(mover, Direction::ALL[random.below(6)])).collect();
    let pivot = random.within(&(1..=6));
    let third = random.within(&(1..=2 * pivot + 1));
    let mut case = vec![mover, *line.get(pivot)?, *line.get(third)?];
    random.shuffle(&mut case);
    (third != pivot && 2 * pivot < line.len()).then_some(case)
}

/// Boards that need a search and are cheap for any, in random order. There are about 60 of them
/// for each unit of `scale`.
pub fn light(random: &mut Random, scale: usize) -> Vec<Case> {
    let mut cases: Vec<Case> = (0..25 * scale).map(|_| cluster(random)).collect();
    for (count, shape, checkers) in
        [(10, Shape::Uniform, 7..=25), (5, Shape::Lines, 4..=24), (3, Shape::Uniform, 26..=121)]
    {
        cases.extend(random_cases(random, count * scale, shape, checkers));
    }
    for chain in random_cases(random, scale, Shape::Chains, usual_checkers(Shape::Chains)) {
        cases.extend(bare_chains(&chain));
    }
    cases.retain(|case| loops(board_of(case)) <= FEW_LOOPS);
    random.shuffle(&mut cases);
    cases
}

/// Boards with long chains, many destinations and large answers, the cheapest first.
pub fn heavy(random: &mut Random) -> Vec<Case> {
    let kinds = [
        (8, Shape::Uniform, 26..=90),
        (2, Shape::Chains, 25..=50),
        (2, Shape::Max, 30..=56),
        (1, Shape::Max, 60..=61),
    ];
    let mut cases = Vec::new();
    for (count, shape, checkers) in kinds {
        cases.extend(random_cases(random, count, shape, checkers));
    }
    cases
}

/// A board like `case`: perhaps turned, with a few checkers more or one less, in a new order.
pub fn variation(random: &mut Random, case: &[Cell]) -> Case {
    let symmetry = random.below(2) * random.below(12);
    let mut cells = image(board_of(case).checkers(), symmetry);
    for _ in 0..random.below(4) {
        cells ^= Cell::from_index(random.below(Cell::COUNT)).into_iter().collect();
    }
    let mut varied: Case = if cells.is_empty() { case.to_vec() } else { cells.iter().collect() };
    random.shuffle(&mut varied);
    varied
}

/// A board of the same size as `case`: turned, shifted, or with one checker in another place.
pub fn near(random: &mut Random, case: &[Cell]) -> Option<Case> {
    let mut cells = case.to_vec();
    let direction = Direction::ALL[random.below(6)];
    let steps = random.below(4);
    let shifted = |&cell: &Cell| ray(cell, direction).nth(steps);
    match random.below(4) {
        0 => cells = image(board_of(case).checkers(), random.below(12)).iter().collect(),
        1 => cells = case.iter().map(shifted).collect::<Option<_>>()?,
        _ => {
            // The checker goes to a line through its old place, or through another checker.
            random.shuffle(&mut cells);
            let place = shifted(cells.first()?)?;
            cells[random.below(case.len())] = place;
        }
    }
    random.shuffle(&mut cells);
    (board_of(&cells).checkers().len() == case.len()).then_some(cells)
}

/// Keeps the first case of each board.
pub fn distinct(mut cases: Vec<Case>) -> Vec<Case> {
    let mut boards = HashSet::new();
    cases.retain(|case| boards.insert(board_of(case)));
    cases
}

/// The cells in one direction, from the neighbour to the edge.
pub fn ray(from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    iter::successors(from.neighbor(direction), move |cell| cell.neighbor(direction))
}

/// A few checkers close enough to matter to each other.
pub fn cluster(random: &mut Random) -> Case {
    let mut cells: Case = CellSet::ALL.iter().collect();
    random.shuffle(&mut cells);
    let centre = cells[0];
    let radius = random.within(&(2..=4)) as u8;
    cells.retain(|cell| {
        cell.row().abs_diff(centre.row()) <= radius && cell.x().abs_diff(centre.x()) <= 2 * radius
    });
    cells.truncate(random.within(&(3..=8)));
    cells
}

/// The longest move of a board with only its mover and pivots, cut after each jump.
fn bare_chains(case: &[Cell]) -> Vec<Case> {
    let board = board_of(case);
    let longest = case
        .iter()
        .filter_map(|&origin| board.paths(origin).last())
        .max_by_key(|path| path.jumps());
    let prefixes = longest.iter().flat_map(|path| {
        (2..=path.jumps())
            .map(|jumps| CellSet::from_iter(path.pivots().take(jumps)).with(path.origin()))
    });
    prefixes.map(Vec::from_iter).collect()
}
