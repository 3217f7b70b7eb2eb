//! A complete test set, small and boundary cases first. Its fixed boards alone reach every bound
//! and expose every known misreading, so it does that for any seed.

use std::ops::RangeInclusive;

use checker_core::{Cell, CellSet};

use super::shapes::{image, large_class, maximum, select};
use super::{Random, Shape, random_cases, usual_checkers};
use crate::cases::Case;

pub struct Test {
    pub name: &'static str,
    pub cases: fn(&mut Random) -> Vec<Case>,
}

pub const SUITE: [Test; 16] = [
    Test { name: "one-checker", cases: |random| random_cases(random, 1, Shape::Uniform, 1..=1) },
    Test {
        name: "rules",
        cases: |_| {
            RULES
                .iter()
                .flat_map(|&cells| images(select(|row, column| cells.contains(&(row, column)))))
                .collect()
        },
    },
    Test {
        name: "longest-jumps",
        cases: |_| images(select(|row, column| row == 5 && [1, 7].contains(&column))),
    },
    Test { name: "few-checkers", cases: |random| random_cases(random, 100, Shape::Uniform, 1..=6) },
    Test { name: "full-board", cases: |random| random_cases(random, 1, Shape::Uniform, FULL) },
    Test {
        name: "few-holes",
        cases: |random| random_cases(random, 100, Shape::Uniform, 115..=120),
    },
    Test { name: "maximum", cases: |_| images(maximum()) },
    Test { name: "lines", cases: |random| usual(random, Shape::Lines) },
    Test { name: "sparse", cases: |random| random_cases(random, 100, Shape::Uniform, 7..=25) },
    Test { name: "middling", cases: |random| random_cases(random, 100, Shape::Uniform, 26..=70) },
    Test { name: "uniform", cases: |random| usual(random, Shape::Uniform) },
    Test { name: "chains", cases: |random| usual(random, Shape::Chains) },
    Test { name: "many-moves", cases: |random| usual(random, Shape::Max) },
    Test { name: "largest-input", cases: |random| random_cases(random, 100, Shape::Uniform, FULL) },
    Test {
        name: "open-lattices",
        cases: |_| {
            large_class()
                .iter()
                .map(|mover| (!large_class()).with(mover).iter().collect())
                .collect()
        },
    },
    Test { name: "lattices", cases: |random| usual(random, Shape::Lattice) },
];

const FULL: RangeInclusive<usize> = Cell::COUNT..=Cell::COUNT;

/// The smallest boards on which each rule matters.
const RULES: [&[(u8, u8)]; 6] = [
    // An adjacent pivot, and a distant one.
    &[(1, 1), (2, 1)],
    &[(9, 1), (9, 4)],
    // A checker beyond the pivot, which the other way is one before it.
    &[(9, 2), (9, 5), (9, 7)],
    // A chain of two jumps.
    &[(9, 1), (9, 2), (9, 4)],
    // Chains that pass the vacated origin.
    &[(7, 6), (7, 7), (8, 7)],
    &[(7, 3), (9, 3), (11, 3)],
];

fn images(cells: CellSet) -> Vec<Case> {
    (0..12).map(|symmetry| image(cells, symmetry).iter().collect()).collect()
}

fn usual(random: &mut Random, shape: Shape) -> Vec<Case> {
    random_cases(random, 100, shape, usual_checkers(shape))
}
