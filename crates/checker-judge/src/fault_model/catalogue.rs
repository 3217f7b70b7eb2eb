//! Every slip that the model knows.

use super::outlines::{PARTS, outlines, with_ends_moved};
use super::{AXES, Carry, Counting, Edge, Fault, Misreading};

/// The faults that one small mistake makes: mostly one.
pub type Slip = Vec<Fault>;

const EDGES: [Edge; 5] =
    [Edge::Open, Edge::Wall, Edge::Pivot, Edge::OpenForgetting, Edge::WallForgetting];

/// Where several fit equally well, the earlier is named first.
pub fn catalogue() -> Vec<Slip> {
    let mut faults = Vec::from(Misreading::ALL.map(Fault::from));
    faults.extend([Fault::LandsOnChecker, Fault::PivotCaptured]);
    for carry in [Carry::Visited, Carry::VisitedAndItsSize, Carry::Hole] {
        faults.extend(
            [false, true].map(|in_reading_order| Fault::CarriesOver { carry, in_reading_order }),
        );
    }
    faults.push(Fault::CarriesOver { carry: Carry::Destinations, in_reading_order: false });
    faults.extend(
        [Counting::Jumps, Counting::JumpsButToOrigin, Counting::Links, Counting::Paths]
            .map(Fault::Counts),
    );
    for is_depth_first in [false, true] {
        faults.extend((2..36).map(|jumps| Fault::ChainLimit { jumps, is_depth_first }));
    }
    faults.extend((1..36).map(Fault::DestinationLimit));
    faults.extend((2..6).map(Fault::JumpLimit));
    faults.extend((1..0b11_1111).map(Fault::DirectionsMissed));
    for outline in outlines() {
        let edges = if outline.lacks_cells() { &EDGES } else { &EDGES[..2] };
        faults.extend(edges.iter().map(|&edge| Fault::Cells(outline.clone(), edge)));
    }
    faults.extend(shifted_rows());

    let mut slips: Vec<Slip> = Vec::new();
    for fault in faults {
        // These allow a pivot beyond 6, so it matters how far the solution looks for one.
        let reaches = match &fault {
            Fault::Misreading(Misreading::LandsBehindPivot) => 6..12,
            Fault::Cells(outline, Edge::Open)
                if !outline.lacks_cells() && outline.name.is_some() =>
            {
                6..11
            }
            _ => 0..0,
        };
        slips.push(vec![fault.clone()]);
        slips.extend(reaches.map(|reach| vec![fault.clone(), Fault::JumpLimit(reach)]));
    }
    // No test at all of what lies beyond the pivot.
    slips.push(vec![Misreading::IgnoresBeyondPivot.into(), Fault::LandsOnChecker]);
    slips.extend(wrong_directions());
    slips
}

/// The limits that would give these answers, since there are too many to list.
pub fn answer_limits(answers: impl Iterator<Item = i64>) -> Vec<Slip> {
    let largest = answers.max().unwrap_or_default().clamp(1, 1 << 20);
    let wraps = [(0, 256), (-128, 256), (0, 128), (0, 512), (0, 100), (0, largest + 1)];
    let wraps = wraps.map(|(lowest, modulus)| Fault::AnswerWrap { lowest, modulus });
    [Fault::AnswerCap(largest)].into_iter().chain(wraps).map(|fault| vec![fault]).collect()
}

/// Diagonals of a square grid, beside the true directions or in place of some.
fn wrong_directions() -> impl Iterator<Item = Slip> {
    let one_way = [1, 2, 4, 8, 16, 32];
    let both_ways = AXES;
    let added = one_way.into_iter().chain(both_ways).chain([0b11_1111]).map(|extra| (0, extra));
    let one_swapped =
        one_way.into_iter().flat_map(move |missed| one_way.map(|extra| (missed, extra)));
    let axis_swapped =
        both_ways.into_iter().flat_map(move |missed| both_ways.map(|extra| (missed, extra)));
    added.chain(one_swapped).chain(axis_swapped).flat_map(|(missed, extra)| {
        EDGES[..3].iter().map(move |&edge| {
            let missed = (missed != 0).then_some(Fault::DirectionsMissed(missed));
            missed.into_iter().chain([Fault::DirectionsExtra(extra << 6, edge)]).collect()
        })
    })
}

/// The bounds of the rows move with their checkers at both ends, at one, or not at all.
fn shifted_rows() -> impl Iterator<Item = Fault> {
    let mut patterns: Vec<[i8; 17]> = Vec::new();
    let mut add = |top: i8, bottom: i8, first: i8, slope: i8| {
        let shift = |y: i8| if (top..=bottom).contains(&y) { first + slope * (y - top) } else { 0 };
        patterns.push(std::array::from_fn(|row| shift(row as i8 - 8)));
    };
    for rows in 0..17 {
        (-8..=8 - rows)
            .for_each(|top| [2, -2].into_iter().for_each(|by| add(top, top + rows, by, 0)));
    }
    for (top, bottom) in (-8..=8).map(|y| (y, y)).chain(PARTS) {
        [1, -1, 4, -4, 8, -8].into_iter().for_each(|by| add(top, bottom, by, 0));
    }
    // A part that leans the wrong way, from its first row or its last.
    for (top, bottom) in PARTS.into_iter().filter(|(top, bottom)| bottom - top <= 4) {
        for slope in [2, -2] {
            [0, slope, slope * (top - bottom), slope * (top - bottom - 1)]
                .into_iter()
                .for_each(|first| add(top, bottom, first, slope));
        }
    }
    patterns.into_iter().flat_map(|shifts| {
        [(1, 1), (1, 0), (1, -1), (0, 0)].into_iter().flat_map(move |(left, right)| {
            let shift = |y: i8| shifts[(y + 8) as usize];
            let cells = with_ends_moved(|y| (left * shift(y), right * shift(y)));
            EDGES[..3].iter().map(move |&edge| Fault::RowsShifted(shifts, cells.clone(), edge))
        })
    })
}
