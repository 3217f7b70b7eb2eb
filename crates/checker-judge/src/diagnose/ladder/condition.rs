//! What the wrong boards have in common.

use std::rc::Rc;

use checker_core::{Cell, CellSet};

use super::facts::{Attempt, Facts};
use crate::diagnose::probes::FEW_CHECKERS;
use crate::fault_model::{AXES, OnGrid, directions};

/// A test, and the words for it.
pub struct Described<T> {
    pub words: String,
    test: Rc<dyn Fn(&T) -> bool>,
}

/// Its words follow "if".
pub type Condition = Described<Facts>;
/// Its words follow "a jump".
type Detail = Described<Attempt>;

impl<T> Described<T> {
    fn new(words: impl Into<String>, test: impl Fn(&T) -> bool + 'static) -> Self {
        Self { words: words.into(), test: Rc::new(test) }
    }

    pub fn holds(&self, item: &T) -> bool {
        (self.test)(item)
    }
}

impl Condition {
    /// It holds on all wrong boards. If possible it holds on no right one, and otherwise on few.
    pub fn find(wrong: &[Facts], right: &[Facts]) -> Option<Self> {
        if right.is_empty() {
            return None;
        }
        Self::simplest_exact(wrong, right).or_else(|| {
            let possible = &outcomes()[0];
            let axes = AXES.map(|axis| Self::of_jump(&[&towards(axis), possible]));
            let lines = AXES.map(|axis| Self::of_jump(&[&towards(axis), &tried()]));
            let shared = cells().chain(axes).chain(lines).filter(|shared| shared.covers(wrong));
            let rarest = shared.min_by_key(|shared| shared.count(right));
            rarest.filter(|rarest| 2 * rarest.count(right) < right.len())
        })
    }

    fn simplest_exact(wrong: &[Facts], right: &[Facts]) -> Option<Self> {
        let (outcomes, details) = (outcomes(), details(&wrong[0]));
        let mut candidates =
            Vec::from_iter(outcomes.iter().map(|outcome| Self::of_jump(&[outcome])));
        candidates.extend(sizes(wrong));
        let mut with_two_details = Vec::new();
        for outcome in &outcomes {
            // A detail that misses a wrong board by itself will also miss it beside another.
            let covers = |detail: &&Detail| Self::of_jump(&[detail, outcome]).covers(wrong);
            let useful = details.each_ref().map(|sort| Vec::from_iter(sort.iter().filter(covers)));
            for (sort, firsts) in useful.iter().enumerate() {
                for first in firsts {
                    candidates.push(Self::of_jump(&[first, outcome]));
                    let seconds = useful[sort + 1..].iter().flatten();
                    with_two_details
                        .extend(seconds.map(|second| Self::of_jump(&[second, first, outcome])));
                }
            }
        }
        candidates.extend(cells().chain(rows()));
        candidates
            .into_iter()
            .chain(with_two_details)
            .find(|condition| condition.covers(wrong) && condition.spares(right))
    }

    pub fn covers(&self, boards: &[Facts]) -> bool {
        boards.iter().all(|board| self.holds(board))
    }

    pub fn spares(&self, boards: &[Facts]) -> bool {
        !boards.iter().any(|board| self.holds(board))
    }

    fn count(&self, boards: &[Facts]) -> usize {
        boards.iter().filter(|board| self.holds(board)).count()
    }

    /// The board has one jump to which all the details apply.
    fn of_jump(details: &[&Detail]) -> Self {
        let words = Vec::from_iter(details.iter().map(|detail| &*detail.words)).join(" ");
        let tests: Vec<_> = details.iter().map(|detail| Rc::clone(&detail.test)).collect();
        Self::new(format!("a jump {words}"), move |board: &Facts| {
            board.attempts.iter().any(|attempt| tests.iter().all(|test| test(attempt)))
        })
    }
}

/// A checker has another one in that direction, whether it may jump or not.
fn tried() -> Detail {
    Detail::new("has a pivot", |_| true)
}

fn towards(set: u16) -> Detail {
    Detail::new(directions(set), move |jump| set >> jump.direction & 1 == 1)
}

/// Whether a jump is possible, and if not, why.
fn outcomes() -> Vec<Detail> {
    let is_clear = |jump: &Attempt| jump.others.iter().all(|&away| away > 2 * jump.distance);
    // Each place is a test of how far away the other checker and the pivot are.
    let blocked = |words: &str, is_there: fn(usize, usize) -> bool| {
        Detail::new(format!("is blocked by a checker {words}"), move |jump| {
            jump.landing.is_some() && jump.others.iter().any(|&away| is_there(away, jump.distance))
        })
    };
    vec![
        Detail::new("is possible", move |jump| jump.landing.is_some() && is_clear(jump)),
        Detail::new("would land outside the board", move |jump| {
            jump.landing.is_none() && is_clear(jump)
        }),
        blocked("on the landing cell", |away, pivot| away == 2 * pivot),
        blocked("before the pivot", |away, pivot| away < pivot),
        blocked("between the pivot and the landing cell", |away, pivot| {
            pivot < away && away < 2 * pivot
        }),
        blocked("just behind the pivot", |away, pivot| away == pivot + 1 && pivot > 1),
        blocked("just before the landing cell", |away, pivot| away + 1 == 2 * pivot),
        blocked("two cells or more behind the pivot", |away, pivot| {
            pivot + 1 < away && away < 2 * pivot
        }),
        Detail::new("is possible and has a checker beyond its landing cell", move |jump| {
            jump.landing.is_some() && is_clear(jump) && !jump.others.is_empty()
        }),
    ]
}

/// A jump's direction, its distance and its place. A condition names each of the three at most once.
fn details(wrong: &Facts) -> [Vec<Detail>; 3] {
    let mut sets: Vec<u16> = (1..0b11_1111).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut distances = vec![Detail::new("over a neighbour", |jump| jump.distance == 1)];
    for cells in 2..=6 {
        let over = |bound| format!("over a pivot {bound}{cells} cells away");
        distances.push(Detail::new(over(""), move |jump| jump.distance == cells));
        distances.push(Detail::new(over("at least "), move |jump| jump.distance >= cells));
        distances.push(Detail::new(over("at most "), move |jump| jump.distance <= cells));
    }
    let rows = (1..=Cell::ROWS).flat_map(|row| {
        [
            Detail::new(format!("into row {row}"), move |jump| {
                jump.landing.is_some_and(|cell| cell.row() == row)
            }),
            Detail::new(format!("from row {row}"), move |jump| jump.from.row() == row),
        ]
    });
    // On a large board, some jump touches almost every cell.
    let is_small = wrong.board.checkers().len() <= FEW_CHECKERS;
    let cells = CellSet::ALL.iter().filter(|_| is_small).flat_map(|cell| {
        let label = cell.point().label();
        let is_end = move |jump: &Attempt| jump.from == cell || jump.landing == Some(cell);
        [
            Detail::new(format!("onto {label}"), move |jump| jump.landing == Some(cell)),
            Detail::new(format!("from {label}"), move |jump| jump.from == cell),
            Detail::new(format!("over a pivot on {label}"), move |jump| jump.pivot == cell),
            Detail::new(format!("from or onto {label}"), is_end),
            Detail::new(format!("that touches {label}"), move |jump| jump.way.contains(cell)),
        ]
    });
    [sets.into_iter().map(towards).collect(), distances, cells.chain(rows).collect()]
}

/// The bounds that the wrong boards suggest.
fn sizes(wrong: &[Facts]) -> impl Iterator<Item = Condition> {
    type Measure = fn(&Facts) -> usize;
    let measures: [(&str, Measure); 4] = [
        ("n is", |facts| facts.board.checkers().len()),
        ("the answer is", |facts| facts.answer),
        ("the number of jumps in the longest move is", |facts| facts.longest_chain),
        ("the largest number of moves of one checker is", |facts| facts.most_destinations),
    ];
    measures.into_iter().flat_map(|(words, measure)| {
        let least = wrong.iter().map(measure).min().unwrap_or(0);
        [
            Condition::new(format!("{words} {least}"), move |facts| measure(facts) == least),
            Condition::new(format!("{words} at least {least}"), move |facts| {
                measure(facts) >= least
            }),
        ]
    })
}

fn cells() -> impl Iterator<Item = Condition> {
    CellSet::ALL.iter().map(|cell| {
        Condition::new(format!("a checker is on {}", cell.point().label()), move |facts| {
            facts.board.checkers().contains(cell)
        })
    })
}

fn rows() -> impl Iterator<Item = Condition> {
    (1..=Cell::ROWS).map(|row| {
        Condition::new(format!("a checker is in row {row}"), move |facts| {
            facts.board.checkers().iter().any(|cell| cell.row() == row)
        })
    })
}
