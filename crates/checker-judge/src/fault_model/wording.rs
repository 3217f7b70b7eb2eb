//! A fault in words, in the statement's coordinates.

use checker_core::Point;

use super::fault::Outline;
use super::grid::row_length;
use super::{Carry, Counting, Edge, Fault, OnGrid, PointSet, STEPS};
use crate::text::{counted, listed};

/// For the first six of [`STEPS`].
const DIRECTIONS: [&str; 6] = [
    "the right",
    "the lower right",
    "the lower left",
    "the left",
    "the upper left",
    "the upper right",
];

/// More runs of cells than this are counted instead of listed.
const LISTED_RUNS: usize = 4;

impl Fault {
    /// What the solution does, as a clause.
    pub fn finding(&self) -> String {
        match self {
            Self::Misreading(misreading) => misreading.belief().into(),
            Self::DirectionsMissed(set) if set.count_ones() > 3 => {
                format!("it jumps only {}", directions(!set))
            }
            Self::DirectionsMissed(set) => format!("it never jumps {}", directions(*set)),
            Self::DirectionsExtra(set, _) => {
                let centre = Point::CENTRE.label();
                let example = |step: usize| format!("from {centre} over {}", STEPS[step].label());
                let examples = Vec::from_iter(chosen(*set).map(example)).join(" or ");
                format!("it jumps in directions that the board does not have, such as {examples}")
            }
            Self::JumpLimit(distance) => {
                format!("it never jumps over a checker that is more than {distance} cells away")
            }
            Self::Cells(outline, Edge::Open) if outline.lacks_cells() => match outline.name {
                Some(name) => format!("it lands only on the cells of {name}"),
                None => format!("it never lands on {}", cells(&self.disputed())),
            },
            Self::Cells(Outline { name: Some(name), .. }, _) => format!("its board is {name}"),
            Self::Cells(outline, _) if outline.lacks_cells() => {
                format!("its board does not have {}", cells(&self.disputed()))
            }
            Self::Cells(..) => format!("its board also has {}", cells(&self.disputed())),
            Self::RowsShifted(shifts, ..) => shifted_rows(shifts),
            Self::LandsOnChecker => "it lets a jump land on another checker".into(),
            Self::PivotCaptured => "it removes a checker after another one jumps over it".into(),
            Self::CarriesOver { carry: Carry::Destinations, .. } => {
                "it counts a cell only once, even if several checkers can reach it".into()
            }
            Self::CarriesOver { carry: Carry::Hole, .. } => {
                "it does not put a checker back on the board after counting its moves".into()
            }
            Self::CarriesOver { .. } => {
                "it keeps the visited cells of one checker for the next checker".into()
            }
            Self::Counts(Counting::Paths) => "it counts paths, not destinations".into(),
            Self::Counts(_) => "it counts jumps, not destinations".into(),
            Self::ChainLimit { jumps, .. } => {
                format!("it finds no move that needs more than {jumps} jumps")
            }
            Self::DestinationLimit(most) => {
                format!("it gives a checker at most {}", counted(*most as usize, "destination"))
            }
            Self::AnswerCap(cap) => format!("its answers never go above {cap}"),
            Self::AnswerWrap { lowest, modulus } => {
                format!("its answers overflow from {} to {lowest}", lowest + modulus - 1)
            }
        }
    }

    /// What to look at, as sentences.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::Misreading(misreading) => misreading.correction(),
            Self::DirectionsMissed(_) | Self::DirectionsExtra(..) => {
                "Check your table of directions."
            }
            Self::JumpLimit(_) => {
                "That checker can be 6 cells away, so check the loop that looks for it."
            }
            Self::Cells(outline, Edge::Open) if outline.lacks_cells() => {
                "Check your test of whether a cell is on the board. \
                 Also check whether your code takes the index 0 for \"none\"."
            }
            Self::Cells(..) => "Check your test of whether a cell is on the board.",
            Self::RowsShifted(..) => "Check where each row starts.",
            Self::LandsOnChecker => "The landing cell must be empty.",
            Self::PivotCaptured => "In this problem, no checker is ever removed.",
            Self::CarriesOver { carry: Carry::Destinations, .. } => {
                "Count the destinations of each checker separately."
            }
            Self::CarriesOver { carry: Carry::Hole, .. } => {
                "Put each checker back after its search."
            }
            Self::CarriesOver { .. } => "Clear the visited array before each checker.",
            Self::Counts(_) => "Count each cell once, when it is first reached.",
            Self::ChainLimit { .. } => "Remove the limit on the search's depth.",
            Self::DestinationLimit(_) => {
                "A checker can have 36, so check the size of your queue or list."
            }
            Self::AnswerCap(_) | Self::AnswerWrap { .. } => {
                "An answer can be 930, so check the type of your total and any limit on it."
            }
        }
    }

    /// The cells that are missing or extra, as far as they lie near the star.
    pub fn disputed(&self) -> Vec<Point> {
        let Self::Cells(outline, _) = self else { return Vec::new() };
        let is_near = |point: Point| point.y.abs() <= 9 && point.x.abs() <= 24;
        PointSet::such_that(|point| {
            is_near(point) && outline.cells.has(point) != PointSet::STAR.has(point)
        })
        .iter()
        .collect()
    }
}

/// The words that follow "a jump", for a set with one bit for each of the first six [`STEPS`].
pub fn directions(set: u16) -> String {
    let names = Vec::from_iter(chosen(set & 0b11_1111).map(|step| DIRECTIONS[step]));
    match names[..] {
        ["the right", "the left"] => "along a row".to_owned(),
        _ => format!("towards {}", names.join(" or ")),
    }
}

fn chosen(set: u16) -> impl Iterator<Item = usize> {
    (0..STEPS.len()).filter(move |step| set & (1 << step) != 0)
}

fn cells(points: &[Point]) -> String {
    let run = |run: &[Point]| {
        let (first, last) = (run[0], run[run.len() - 1]);
        match (first.column(), last.column()) {
            (Some(from), Some(to)) if (from, Some(to)) != (1, row_length(first.y)) => {
                match to - from {
                    0 => format!("cell {},{from}", first.row()),
                    _ => format!("cells {0},{from} to {0},{to}", first.row()),
                }
            }
            (Some(_), _) => format!("row {}", first.row()),
            (None, _) => format!("cells in a row {}", first.row()),
        }
    };
    let runs: Vec<String> = points.chunk_by(|a, b| b == &a.moved(STEPS[0], 1)).map(run).collect();
    if runs.len() <= LISTED_RUNS {
        return listed(runs);
    }
    let rows = format!("rows {} to {}", points[0].row(), points[points.len() - 1].row());
    let place = if points.iter().all(|point| point.x <= 0) {
        "at the left end of"
    } else if points.iter().all(|point| point.x >= 0) {
        "at the right end of"
    } else {
        "in"
    };
    format!("{} {place} {rows}", counted(points.len(), "cell"))
}

fn shifted_rows(shifts: &[i8; 17]) -> String {
    let moved: Vec<(usize, i8)> = (1..).zip(*shifts).filter(|&(_, shift)| shift != 0).collect();
    let ((top, first), (bottom, last)) = (moved[0], moved[moved.len() - 1]);
    let rows = if top == bottom { format!("row {top}") } else { format!("rows {top} to {bottom}") };
    let distance = match (first.abs(), last.abs()) {
        (1, _) => "half a cell".to_owned(),
        (first, last) if first == last => counted(first as usize / 2, "cell"),
        (first, last) => format!("{} to {} cells", first / 2, last / 2),
    };
    let side = if first > 0 { "right" } else { "left" };
    format!("it puts {rows} too far to the {side} by {distance}")
}
