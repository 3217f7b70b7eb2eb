//! What the wrong boards have in common.

use std::rc::Rc;

use checker_core::{Cell, CellSet};

use super::direction_claim::DirectionClaim;
use super::facts::{Attempt, Facts, JumpTest};
use crate::diagnose::prober::Observation;
use crate::diagnose::probes::FEW_CHECKERS;
use crate::fault_model::{AXES, OnGrid, directions};

/// The answered boards that a condition has to fit.
#[derive(Default)]
pub struct Evidence {
    /// These two have the size of the smallest wrong board.
    pub wrong: Vec<Facts>,
    right: Vec<Facts>,
    larger_wrong: Vec<Facts>,
}

impl Evidence {
    pub fn of(observations: &[Observation], size: usize) -> Self {
        let mut evidence = Self::default();
        for seen in observations {
            let list = match (seen.case.len() == size, seen.is_wrong()) {
                (true, true) => &mut evidence.wrong,
                (true, false) => &mut evidence.right,
                (false, true) if seen.case.len() <= FEW_CHECKERS => &mut evidence.larger_wrong,
                (false, _) => continue,
            };
            list.push(Facts::of(&seen.case));
        }
        evidence
    }
}

/// A test of a board.
pub struct Condition {
    /// They follow "where".
    pub words: String,
    test: Box<dyn Fn(&Facts) -> bool>,
    direction_claim: Option<DirectionClaim>,
}

/// A test of one jump.
struct Detail {
    /// They follow "a jump".
    words: String,
    /// Whether the words are a clause of their own, which comes after all other details.
    ends_sentence: bool,
    test: JumpTest,
    /// For a test of the direction: a bit for each direction that passes it.
    directions: Option<u16>,
}

impl Detail {
    fn new(words: impl Into<String>, test: impl Fn(&Attempt) -> bool + 'static) -> Self {
        Self { words: words.into(), ends_sentence: false, test: Rc::new(test), directions: None }
    }
}

impl Condition {
    fn new(words: impl Into<String>, test: impl Fn(&Facts) -> bool + 'static) -> Self {
        Self { words: words.into(), test: Box::new(test), direction_claim: None }
    }

    pub fn holds(&self, board: &Facts) -> bool {
        (self.test)(board)
    }

    /// The simplest exact condition, or else the simple one that the fewest right boards share.
    pub fn find(evidence: &Evidence) -> Option<Self> {
        let mut simple = Vec::new();
        let mut complex = Vec::new();
        let outcomes = outcomes();
        let details = details();
        simple.extend(outcomes.iter().map(|outcome| Self::of_jump(&[outcome])));
        simple.push(Self::new("a move needs two jumps or more", |board| board.has_chain));
        for outcome in &outcomes {
            // A detail that misses a wrong board by itself will also miss it beside another.
            let covers =
                |detail: &&Detail| Self::of_jump(&[detail, outcome]).covers(&evidence.wrong);
            let useful = details.each_ref().map(|sort| Vec::from_iter(sort.iter().filter(covers)));
            for (sort, firsts) in useful.iter().enumerate() {
                for first in firsts {
                    simple.push(Self::of_jump(&[first, outcome]));
                    for second in useful[sort + 1..].iter().flatten() {
                        complex.push(Self::of_jump(&[second, first, outcome]));
                    }
                }
            }
        }
        let has_pivot = Detail::new("has a checker to jump over", |_| true);
        simple.extend(AXES.map(|axis| Self::of_jump(&[&towards(axis), &has_pivot])));
        for (place, cells) in places() {
            let is_there = move |board: &Facts| !board.checkers.is_disjoint(cells);
            simple.push(Self::new(format!("a checker is on {place}"), is_there));
        }

        // A later condition has more details. It must be clearly better, or those are noise.
        let mut best = None;
        let mut fewest = evidence.right.len();
        for condition in simple {
            let count = condition.count(&evidence.right);
            if 4 * count < 3 * fewest && condition.fits(evidence) {
                best = Some(condition);
                fewest = count;
            }
        }
        if fewest == 0 {
            return best;
        }
        complex.into_iter().find(|it| it.is_exact(evidence) && it.fits(evidence)).or(best)
    }

    /// A condition that some right boards share is a weaker clue. So it must also hold on the
    /// larger wrong boards, and most right boards must lack it.
    pub fn fits(&self, evidence: &Evidence) -> bool {
        let is_needed = self.covers(&evidence.wrong) && self.covers(&evidence.larger_wrong);
        let is_clue = self.is_exact(evidence)
            || is_needed && 2 * self.count(&evidence.right) < evidence.right.len();
        let is_shown = |claim: &DirectionClaim| claim.is_shown(&evidence.wrong, &evidence.right);
        is_clue && self.direction_claim.as_ref().is_none_or(is_shown)
    }

    fn is_exact(&self, Evidence { wrong, right, .. }: &Evidence) -> bool {
        self.covers(wrong) && !right.iter().any(|board| self.holds(board))
    }

    fn covers(&self, boards: &[Facts]) -> bool {
        boards.iter().all(|board| self.holds(board))
    }

    fn count(&self, boards: &[Facts]) -> usize {
        boards.iter().filter(|board| self.holds(board)).count()
    }

    /// The board has one jump to which all the details apply. The last of them is its outcome.
    fn of_jump(details: &[&Detail]) -> Self {
        let mut words = "a jump".to_owned();
        for phrase in details.iter().filter(|detail| !detail.ends_sentence) {
            words += &format!(" {}", phrase.words);
        }
        for clause in details.iter().filter(|detail| detail.ends_sentence) {
            words += &format!(", and {}", clause.words);
        }
        let tests: Vec<_> = details.iter().map(|detail| Rc::clone(&detail.test)).collect();
        let test = move |board: &Facts| {
            board.attempts.iter().any(|attempt| tests.iter().all(|test| test(attempt)))
        };
        let direction_claim = details.iter().find_map(|detail| detail.directions).map(|named| {
            let others = details.iter().filter(|detail| detail.directions.is_none());
            let mut others = Vec::from_iter(others.map(|detail| Rc::clone(&detail.test)));
            let outcome = others.pop().expect("each jump has an outcome");
            DirectionClaim { named, outcome, others }
        });
        Self { direction_claim, ..Self::new(words, test) }
    }
}

/// The set has a bit for each direction.
fn towards(set: u16) -> Detail {
    let test = move |jump: &Attempt| set >> jump.direction & 1 == 1;
    let ends_sentence = set.count_ones() > 3;
    let words = if ends_sentence {
        format!("that jump does not go {}", directions(!set))
    } else {
        directions(set)
    };
    Detail { ends_sentence, directions: Some(set), ..Detail::new(words, test) }
}

/// Whether a jump is possible, and if not, why.
fn outcomes() -> Vec<Detail> {
    let is_possible = |jump: &Attempt| {
        jump.landing.is_some() && jump.others.iter().all(|&away| away > 2 * jump.distance)
    };
    // Each place is a test of how far away the other checker and the pivot are.
    let blocked = |words: &str, is_there: fn(usize, usize) -> bool| {
        Detail::new(format!("is blocked by a checker {words}"), move |jump| {
            jump.landing.is_some() && jump.others.iter().any(|&away| is_there(away, jump.distance))
        })
    };
    vec![
        Detail::new("is possible", is_possible),
        Detail::new("would land outside the board", |jump| {
            jump.landing.is_none() && jump.others.iter().all(|&away| away > jump.distance)
        }),
        blocked("on the landing cell", |away, pivot| away == 2 * pivot),
        blocked("between the moving checker and the pivot", |away, pivot| away < pivot),
        blocked("between the pivot and the landing cell", |away, pivot| {
            pivot < away && away < 2 * pivot
        }),
        blocked("just behind the pivot", |away, pivot| away == pivot + 1 && pivot > 1),
        blocked("just before the landing cell", |away, pivot| away + 1 == 2 * pivot),
        blocked("two cells or more behind the pivot", |away, pivot| {
            pivot + 1 < away && away < 2 * pivot
        }),
        Detail::new("is blocked by another checker", move |jump| {
            jump.landing.is_some() && !is_possible(jump)
        }),
        Detail::new("is possible and has a checker beyond its landing cell", move |jump| {
            is_possible(jump) && !jump.others.is_empty()
        }),
    ]
}

/// A jump's direction, its distance and its place. A condition names each of the three at most once.
fn details() -> [Vec<Detail>; 3] {
    let mut sets: Vec<u16> = (1..0b11_1111).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut distances = vec![Detail::new("over a neighbour", |jump| jump.distance == 1)];
    for cells in 2..=6 {
        let over = |bound| format!("over a pivot {bound}{cells} cells away");
        distances.push(Detail::new(over(""), move |jump| jump.distance == cells));
        distances.push(Detail::new(over("at least "), move |jump| jump.distance >= cells));
        distances.push(Detail::new(over("at most "), move |jump| jump.distance <= cells));
    }

    let mut whereabouts = Vec::new();
    let mut vaguer = Vec::new();
    for (place, cells) in places() {
        let starts = move |jump: &Attempt| cells.contains(jump.from);
        let lands = move |jump: &Attempt| jump.landing.is_some_and(|cell| cells.contains(cell));
        whereabouts.extend([
            Detail::new(format!("onto {place}"), lands),
            Detail::new(format!("from {place}"), starts),
            Detail::new(format!("over a pivot on {place}"), move |jump| cells.contains(jump.pivot)),
        ]);
        vaguer.extend([
            Detail::new(format!("from or onto {place}"), move |jump| starts(jump) || lands(jump)),
            Detail::new(format!("that touches {place}"), move |jump| !cells.is_disjoint(jump.way)),
        ]);
    }
    whereabouts.extend(vaguer);
    [sets.into_iter().map(towards).collect(), distances, whereabouts]
}

/// Each cell, each row, and some rows at the top or the bottom, with the words for them.
fn places() -> Vec<(String, CellSet)> {
    let rows = |first: u8, last: u8| -> CellSet {
        CellSet::ALL.iter().filter(|cell| (first..=last).contains(&cell.row())).collect()
    };
    let mut places = Vec::new();
    // The first and the last cell are named as rows, since each is a whole row.
    for cell in rows(2, Cell::ROWS - 1) {
        places.push((cell.point().label(), CellSet::EMPTY.with(cell)));
    }
    places.extend((1..=Cell::ROWS).map(|row| (format!("row {row}"), rows(row, row))));
    for count in 2..=Cell::ROWS / 2 {
        for (first, last) in [(1, count), (Cell::ROWS + 1 - count, Cell::ROWS)] {
            places.push((format!("rows {first} to {last}"), rows(first, last)));
        }
    }
    places
}
