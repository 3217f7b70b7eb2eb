//! The rules as some solution has them.

mod predict;

use super::{Carry, Counting, Edge, Fault, Misreading, PointSet};

/// With no fault, these are the true rules.
#[derive(Clone)]
pub struct Rules {
    // The board.
    cells: PointSet,
    edge: Edge,
    /// How far right each row's checkers are put, in half cells.
    shifts: [i8; 17],
    /// One bit for each of [`STEPS`](super::STEPS).
    directions: u16,

    // One jump.
    farthest_pivot: i8,
    ignores_before_pivot: bool,
    ignores_beyond_pivot: bool,
    lands_behind_pivot: bool,
    lands_on_checker: bool,
    captures_pivot: bool,

    // One checker's search.
    mover_stays: bool,
    longest_chain: usize,
    is_depth_first: bool,
    most_destinations: i64,
    counting: Counting,
    steps_count: bool,
    origin_counts: bool,
    return_counts: bool,

    // The whole case.
    carry: Carry,
    moves_in_reading_order: bool,
    cap: i64,
    /// The lowest answer and the number of answers.
    wrap: Option<(i64, i64)>,
}

impl Rules {
    const TRUE: Self = Self {
        cells: PointSet::STAR,
        edge: Edge::Open,
        shifts: [0; _],
        directions: 0b11_1111,
        // Off the star, a pivot can be farther than 6.
        farthest_pivot: 12,
        ignores_before_pivot: false,
        ignores_beyond_pivot: false,
        lands_behind_pivot: false,
        lands_on_checker: false,
        captures_pivot: false,
        mover_stays: false,
        longest_chain: usize::MAX,
        is_depth_first: false,
        most_destinations: i64::MAX,
        counting: Counting::Destinations,
        steps_count: false,
        origin_counts: false,
        return_counts: false,
        carry: Carry::Nothing,
        moves_in_reading_order: false,
        cap: i64::MAX,
        wrap: None,
    };

    pub fn with<'a>(faults: impl IntoIterator<Item = &'a Fault>) -> Self {
        let mut rules = Self::TRUE;
        faults.into_iter().for_each(|fault| rules.add(fault));
        rules
    }

    fn add(&mut self, fault: &Fault) {
        self.edge = fault.edge().unwrap_or(self.edge);
        match *fault {
            Fault::Misreading(misreading) => match misreading {
                Misreading::AdjacentPivot => self.farthest_pivot = 1,
                Misreading::MoverStays => self.mover_stays = true,
                Misreading::IgnoresBeyondPivot => self.ignores_beyond_pivot = true,
                Misreading::IgnoresBeforePivot => self.ignores_before_pivot = true,
                Misreading::LandsBehindPivot => self.lands_behind_pivot = true,
                Misreading::SingleJumps => self.longest_chain = 1,
                Misreading::StepsCount => self.steps_count = true,
                Misreading::OriginCounts => self.origin_counts = true,
                Misreading::ReturnCounts => self.return_counts = true,
            },
            Fault::DirectionsMissed(directions) => self.directions &= !directions,
            Fault::DirectionsExtra(directions, _) => self.directions |= directions,
            Fault::JumpLimit(distance) => self.farthest_pivot = distance,
            Fault::Cells(ref outline, _) => self.cells.redraw(&outline.cells),
            Fault::RowsShifted(ref shifts, ref cells, _) => {
                self.shifts.iter_mut().zip(shifts).for_each(|(sum, shift)| *sum += shift);
                self.cells.redraw(cells);
            }
            Fault::LandsOnChecker => self.lands_on_checker = true,
            Fault::PivotCaptured => self.captures_pivot = true,
            Fault::CarriesOver { carry, in_reading_order } => {
                self.carry = carry;
                self.moves_in_reading_order = in_reading_order;
            }
            Fault::Counts(counting) => self.counting = counting,
            Fault::ChainLimit { jumps, is_depth_first } => {
                self.longest_chain = jumps;
                self.is_depth_first = is_depth_first;
            }
            Fault::DestinationLimit(most) => self.most_destinations = most,
            Fault::AnswerCap(cap) => self.cap = cap,
            Fault::AnswerWrap { lowest, modulus } => self.wrap = Some((lowest, modulus)),
        }
    }
}

#[test]
fn the_true_rules_give_the_reference_answers() {
    use crate::generate::{Random, Shape, random_cases};
    for case in random_cases(&mut Random::new(1, 0), 200, Shape::Uniform, 1..=121) {
        let plain: Vec<_> = case.iter().map(|cell| (cell.row(), cell.column())).collect();
        assert_eq!(Rules::TRUE.predict(&case), Some(checker_reference::count_moves(&plain) as i64));
    }
}
