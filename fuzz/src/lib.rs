//! Boards for the fuzzers, steered to where the searches are most likely to differ.

mod comparison;

use arbitrary::Arbitrary;
use checker_core::{Board, Cell, CellSet, Direction};

pub use comparison::{assert_same, plain, plain_checkers};

/// A background, and what is planted on it.
#[derive(Arbitrary, Debug)]
pub struct Recipe {
    background: Background,
    features: Vec<Feature>,
}

#[derive(Arbitrary, Debug)]
enum Background {
    Empty,
    Sparse(CellSet, CellSet, CellSet),
    Middling(CellSet, CellSet),
    Any(Board),
    Dense(CellSet, CellSet),
    /// This cell's class is empty but for it, and all others are full.
    Lattice(Cell),
}

#[derive(Arbitrary, Debug)]
enum Feature {
    Toggle(Cell),
    /// A checker, and jumps for it to make in turn, each with its pivot's distance.
    Chain(Cell, Vec<(Direction, u8)>),
    /// A checker that jumps round three sides of a rhombus, and ends two cells from its origin. It
    /// is hard if it is the pivot of the next jump along that line, or all that blocks it.
    Detour(Cell, Direction, u8),
}

impl Recipe {
    /// The board that it describes.
    pub fn board(&self) -> Board {
        let mut cells = match self.background {
            Background::Empty => CellSet::EMPTY,
            Background::Sparse(a, b, c) => a & b & c,
            Background::Middling(a, b) => a & b,
            Background::Any(board) => board.checkers(),
            Background::Dense(a, b) => a | b,
            Background::Lattice(mover) => CellSet::ALL
                .iter()
                .filter(|&cell| cell == mover || cell.class() != mover.class())
                .collect(),
        };
        for feature in &self.features {
            match *feature {
                Feature::Toggle(cell) => cells ^= cell.into(),
                Feature::Chain(origin, ref jumps) => plant(&mut cells, origin, jumps),
                Feature::Detour(origin, way, last) => {
                    let turned = |turns: usize| Direction::ALL[(way as usize + turns) % 6];
                    let jumps = [(turned(2), 0), (turned(3), 0), (turned(5), 0), (way, last)];
                    plant(&mut cells, origin, &jumps);
                }
            }
        }
        Board::new(cells)
    }
}

/// Puts a checker on `origin`, and sets up each jump that fits on the board.
fn plant(cells: &mut CellSet, origin: Cell, jumps: &[(Direction, u8)]) {
    let mut from = origin;
    for &(direction, distance) in jumps {
        let distance = [1, 1, 1, 2, 2, 3, 4, 5, 6][usize::from(distance) % 9];
        let ray = std::iter::successors(from.neighbor(direction), |cell| cell.neighbor(direction));
        let span: Vec<Cell> = ray.take(2 * distance).collect();
        if let Some(&landing) = span.get(2 * distance - 1) {
            *cells = (*cells - span.iter().copied().collect()).with(span[distance - 1]);
            from = landing;
        }
    }
    *cells |= origin.into();
}
