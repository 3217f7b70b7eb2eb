//! The rules, followed literally, as the source of expected answers.
//!
//! It shares no code and no table with `checker-core`. Keep it obvious rather than fast.

use std::collections::{BTreeMap, HashSet, VecDeque};

/// A cell as the statement writes it: row and column, both from 1.
pub type Cell = (u8, u8);

/// The star as a picture. Neighbours in a row are two characters apart.
const PICTURE: [&[u8; 25]; 17] = [
    b"            .            ",
    b"           . .           ",
    b"          . . .          ",
    b"         . . . .         ",
    b". . . . . . . . . . . . .",
    b" . . . . . . . . . . . . ",
    b"  . . . . . . . . . . .  ",
    b"   . . . . . . . . . .   ",
    b"    . . . . . . . . .    ",
    b"   . . . . . . . . . .   ",
    b"  . . . . . . . . . . .  ",
    b" . . . . . . . . . . . . ",
    b". . . . . . . . . . . . .",
    b"         . . . .         ",
    b"          . . .          ",
    b"           . .           ",
    b"            .            ",
];
const EMPTY: u8 = b'.';
const CHECKER: u8 = b'o';
const OUTSIDE: u8 = b' ';

/// A line and a character of the picture.
type Spot = (isize, isize);

const STEPS: [Spot; 6] = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The picture with checkers drawn on it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position([[u8; 25]; 17]);

impl Position {
    fn new(checkers: &[Cell]) -> Self {
        let mut position = Self(PICTURE.map(|line| *line));
        for &checker in checkers {
            position.draw(spot_of(checker), CHECKER);
        }
        position
    }

    fn at(&self, (y, x): Spot) -> u8 {
        if (0..17).contains(&y) && (0..25).contains(&x) {
            self.0[y as usize][x as usize]
        } else {
            OUTSIDE
        }
    }

    fn draw(&mut self, (y, x): Spot, mark: u8) {
        self.0[y as usize][x as usize] = mark;
    }

    /// Where the checker on `from` can land with one jump.
    fn landings(&self, from: Spot) -> Vec<Spot> {
        let mut landings = Vec::new();
        for (dy, dx) in STEPS {
            let along = |steps: isize| (from.0 + steps * dy, from.1 + steps * dx);
            for pivot in (1..).take_while(|&pivot| self.at(along(2 * pivot)) != OUTSIDE) {
                let wanted = |steps| if steps == pivot { CHECKER } else { EMPTY };
                if (1..=2 * pivot).all(|steps| self.at(along(steps)) == wanted(steps)) {
                    landings.push(along(2 * pivot));
                }
            }
        }
        landings
    }

    /// Every position that a move from `origin` leaves, with where it ends and its fewest jumps.
    fn after_moves(&self, origin: Spot) -> Vec<(Self, Spot, usize)> {
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), origin, 0)]);
        while let Some((position, mover, jumps)) = queue.pop_front() {
            for landing in position.landings(mover) {
                if landing != origin && seen.insert(landing) {
                    let mut next = position.clone();
                    next.draw(mover, EMPTY);
                    next.draw(landing, CHECKER);
                    found.push((next.clone(), landing, jumps + 1));
                    queue.push_back((next, landing, jumps + 1));
                }
            }
        }
        found
    }

    fn destinations(&self, origin: Cell) -> BTreeMap<Cell, usize> {
        let moves = self.after_moves(spot_of(origin));
        moves.into_iter().map(|(_, end, jumps)| (cell_of(end), jumps)).collect()
    }
}

fn spots_in_row(y: isize) -> impl Iterator<Item = Spot> {
    (0..25).filter(move |&x| PICTURE[y as usize][x as usize] == EMPTY).map(move |x| (y, x))
}

fn spot_of((row, column): Cell) -> Spot {
    spots_in_row(isize::from(row) - 1).nth(usize::from(column) - 1).expect("a cell of the board")
}

fn cell_of((y, x): Spot) -> Cell {
    (y as u8 + 1, spots_in_row(y).filter(|spot| spot.1 <= x).count() as u8)
}

/// All cells of the board, row by row.
pub fn cells() -> Vec<Cell> {
    (0..17).flat_map(spots_in_row).map(cell_of).collect()
}

/// The number of different positions that one move can leave.
pub fn count_moves(checkers: &[Cell]) -> usize {
    let start = Position::new(checkers);
    let moves = checkers.iter().flat_map(|&origin| start.after_moves(spot_of(origin)));
    moves.map(|(position, ..)| position).collect::<HashSet<_>>().len()
}

/// Where the checker on `origin` can end a move, and with how few jumps.
pub fn destinations(checkers: &[Cell], origin: Cell) -> BTreeMap<Cell, usize> {
    Position::new(checkers).destinations(origin)
}

/// The [`destinations`] of each checker in turn.
pub fn all_destinations(checkers: &[Cell]) -> Vec<BTreeMap<Cell, usize>> {
    let start = Position::new(checkers);
    checkers.iter().map(|&origin| start.destinations(origin)).collect()
}

/// Whether the checker on the first cell of `path` may jump along the rest of it.
pub fn is_legal_move(checkers: &[Cell], path: &[Cell]) -> bool {
    let mut position = Position::new(checkers);
    path.len() >= 2
        && checkers.contains(&path[0])
        && path.windows(2).all(|jump| {
            let (from, to) = (spot_of(jump[0]), spot_of(jump[1]));
            let legal = jump[1] != path[0] && position.landings(from).contains(&to);
            position.draw(from, EMPTY);
            position.draw(to, CHECKER);
            legal
        })
}

/// The cases of a contest input. Panics unless the input is well formed.
pub fn parse(input: &str) -> Vec<Vec<Cell>> {
    let mut words = input.split_whitespace();
    let mut next = || words.next().expect("more input").parse::<usize>().expect("a number");
    (0..next()).map(|_| (0..next()).map(|_| (next() as u8, next() as u8)).collect()).collect()
}

/// The contest's output for a well-formed input.
pub fn solve(input: &str) -> String {
    parse(input).iter().map(|checkers| format!("{}\n", count_moves(checkers))).collect()
}
