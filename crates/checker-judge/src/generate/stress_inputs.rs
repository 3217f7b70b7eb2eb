//! The inputs that `stress` tries. Unlike the rest of the generator, they may change.

use std::cmp::Ordering;

use checker_core::Cell;
use checker_format::CONTEST_CASES;

use super::{Random, SUITE, Shape, random_cases, usual_checkers};
use crate::cases::Case;

/// The first inputs, which between them hold every kind of board. They are the suite, with one
/// short input of lattices instead of its last two tests.
pub const OPENING: usize = SUITE.len() - 1;

/// Lattices come after the suite's smallest tests, and before a slow solution runs out of time on
/// its largest.
const TESTS_BEFORE_LATTICES: usize = 4;

#[derive(Clone, Copy)]
enum Recipe {
    /// Uniform boards, with a random limit on their checkers.
    Limited,
    /// As many boards as the contest allows.
    Many(Shape),
    /// For the shapes that take a search to make.
    Few(Shape),
}

/// After the opening, these take turns.
const RECIPES: [Recipe; 6] = [
    Recipe::Limited,
    Recipe::Many(Shape::Uniform),
    Recipe::Many(Shape::Lines),
    Recipe::Few(Shape::Chains),
    Recipe::Few(Shape::Lattice),
    Recipe::Few(Shape::Max),
];

pub fn stress_input(seed: u64, index: usize) -> Vec<Case> {
    let random = &mut Random::new(seed, index as u64);
    match index.cmp(&TESTS_BEFORE_LATTICES) {
        Ordering::Less => (SUITE[index].cases)(random),
        Ordering::Equal => follow(Recipe::Few(Shape::Lattice), random),
        Ordering::Greater if index < OPENING => (SUITE[index - 1].cases)(random),
        Ordering::Greater => follow(RECIPES[index % RECIPES.len()], random),
    }
}

fn follow(recipe: Recipe, random: &mut Random) -> Vec<Case> {
    let most_checkers = random.within(&(2..=Cell::COUNT));
    let few = random.within(&(3..=10));
    let many = CONTEST_CASES as usize;
    match recipe {
        Recipe::Limited => random_cases(random, many, Shape::Uniform, 1..=most_checkers),
        Recipe::Many(shape) => random_cases(random, many, shape, usual_checkers(shape)),
        Recipe::Few(shape) => random_cases(random, few, shape, usual_checkers(shape)),
    }
}
