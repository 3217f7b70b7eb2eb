//! The inputs that `stress` tries. Unlike the rest of the generator, they may change.

use checker_core::Cell;
use checker_format::CONTEST_CASES;

use super::{Random, SUITE, Shape, random_cases, usual_checkers};
use crate::boards::Case;

/// The first inputs, which between them hold every kind of board.
pub const OPENING: usize = SUITE.len() + 1;

/// After the suite's smallest tests, and before a slow solution runs out of time on its largest.
const LATTICES: usize = 4;

/// The suite first, then each shape in turn. The shapes that take a search come in small inputs.
pub fn trial(seed: u64, index: usize) -> Vec<Case> {
    let random = &mut Random::new(seed, index as u64);
    if index < OPENING && index != LATTICES {
        return (SUITE[index - usize::from(index > LATTICES)].cases)(random);
    }
    let (most_checkers, few) = (random.within(&(2..=Cell::COUNT)), random.within(&(3..=10)));
    let (shape, cases) = match index % 6 {
        0 => {
            return random_cases(random, CONTEST_CASES as usize, Shape::Uniform, 1..=most_checkers);
        }
        1 => (Shape::Uniform, CONTEST_CASES as usize),
        2 => (Shape::Lines, CONTEST_CASES as usize),
        3 => (Shape::Chains, few),
        LATTICES => (Shape::Lattice, few),
        _ => (Shape::Max, few),
    };
    random_cases(random, cases, shape, usual_checkers(shape))
}
