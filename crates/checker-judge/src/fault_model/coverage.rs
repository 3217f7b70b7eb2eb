//! What a test set has not yet exercised.

use checker_core::{Board, Cell};
use checker_format::CONTEST_CASES;

use super::{Misreading, Rules};
use crate::cases::{answers_to, is_lattice};

pub struct Bound {
    pub name: &'static str,
    is_reached: fn(&[Board], &[u16]) -> bool,
}

pub struct Coverage {
    bounds: Vec<Bound>,
    misreadings: Vec<Misreading>,
    has_lattice: bool,
}

impl Default for Coverage {
    fn default() -> Self {
        fn any_has(boards: &[Board], checkers: usize) -> bool {
            boards.iter().any(|board| board.checkers().len() == checkers)
        }
        let bounds = vec![
            Bound { name: "T = 1", is_reached: |boards, _| boards.len() == 1 },
            Bound {
                name: "T = 100",
                is_reached: |boards, _| boards.len() == CONTEST_CASES as usize,
            },
            Bound { name: "n = 1", is_reached: |boards, _| any_has(boards, 1) },
            Bound { name: "n = 121", is_reached: |boards, _| any_has(boards, Cell::COUNT) },
            Bound { name: "answer = 0", is_reached: |_, answers| answers.contains(&0) },
            Bound {
                name: "answer = 930",
                is_reached: |_, answers| answers.contains(&Board::MAX_MOVES),
            },
        ];
        Self { bounds, misreadings: Misreading::ALL.into(), has_lattice: false }
    }
}

impl Coverage {
    /// Takes the boards of one input.
    pub fn add(&mut self, boards: &[Board]) {
        self.has_lattice = self.has_lattice || boards.iter().any(|&board| is_lattice(board));
        if self.is_complete() {
            return;
        }
        let answers = answers_to(boards);
        self.bounds.retain(|bound| !(bound.is_reached)(boards, &answers));
        self.misreadings.retain(|&misreading| {
            let rules = Rules::with([&misreading.into()]);
            boards.iter().zip(&answers).all(|(board, &answer)| {
                rules.predict(&Vec::from_iter(board.checkers())) == Some(answer.into())
            })
        });
    }

    /// Whether every bound is reached and every misreading exposed.
    pub fn is_complete(&self) -> bool {
        self.bounds.is_empty() && self.misreadings.is_empty()
    }

    pub fn has_lattice(&self) -> bool {
        self.has_lattice
    }

    pub fn bounds_missed(&self) -> &[Bound] {
        &self.bounds
    }

    pub fn misreadings_missed(&self) -> &[Misreading] {
        &self.misreadings
    }
}
