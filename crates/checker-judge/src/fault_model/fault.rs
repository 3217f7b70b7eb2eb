//! One way of being wrong.

use super::{Misreading, PointSet};
use crate::cause_kind::CauseKind;

#[derive(Clone)]
pub enum Fault {
    Misreading(Misreading),
    /// One bit for each of [`STEPS`](super::STEPS).
    DirectionsMissed(u16),
    DirectionsExtra(u16, Edge),
    /// The farthest pivot that works.
    JumpLimit(i8),
    Cells(Outline, Edge),
    /// How far right each row's checkers are put, in half cells, and the board that they are
    /// put on.
    RowsShifted([i8; 17], PointSet, Edge),
    LandsOnChecker,
    PivotCaptured,
    CarriesOver {
        carry: Carry,
        in_reading_order: bool,
    },
    Counts(Counting),
    ChainLimit {
        jumps: usize,
        is_depth_first: bool,
    },
    DestinationLimit(i64),
    AnswerCap(i64),
    AnswerWrap {
        lowest: i64,
        modulus: i64,
    },
}

/// A board that lies within the star, or around it.
#[derive(Clone)]
pub struct Outline {
    pub cells: PointSet,
    /// Such as "a rectangle". Without one, the cells are listed.
    pub name: Option<&'static str>,
}

impl Outline {
    /// Otherwise it has extra cells.
    pub fn lacks_cells(&self) -> bool {
        self.cells.is_within(&PointSet::STAR)
    }
}

/// How a solution tests the bounds of its board. On the star itself, it makes no difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    /// Only the landing.
    Open,
    /// The pivot and the landing.
    Pivot,
    /// Every cell on the way.
    Wall,
    /// As `Open`, and checkers off the board are forgotten.
    OpenForgetting,
    WallForgetting,
}

/// What one checker's search leaves to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Carry {
    Nothing,
    Visited,
    /// As `Visited`, and the size of that set is what is counted.
    VisitedAndItsSize,
    /// The set of destinations, though each search is right.
    Destinations,
    /// The hole where the mover stood.
    Hole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    Destinations,
    /// Every jump from every cell reached.
    Jumps,
    JumpsButToOrigin,
    /// Each jump in one direction only, as when cells are marked on leaving the queue.
    Links,
    Paths,
}

impl From<Misreading> for Fault {
    fn from(misreading: Misreading) -> Self {
        Self::Misreading(misreading)
    }
}

impl Fault {
    pub fn kind(&self) -> CauseKind {
        match self {
            Self::Misreading(misreading) => misreading.kind(),
            Self::DirectionsMissed(_) => CauseKind::DirectionMissed,
            Self::DirectionsExtra(..) => CauseKind::DirectionExtra,
            Self::JumpLimit(_) => CauseKind::JumpLimit,
            Self::Cells(outline, _) if outline.lacks_cells() => CauseKind::CellsMissing,
            Self::Cells(..) => CauseKind::CellsExtra,
            Self::RowsShifted(..) => CauseKind::RowsShifted,
            Self::LandsOnChecker => CauseKind::LandsOnChecker,
            Self::PivotCaptured => CauseKind::PivotCaptured,
            Self::CarriesOver { carry: Carry::Destinations, .. } => CauseKind::DestinationsMerged,
            Self::CarriesOver { carry: Carry::Hole, .. } => CauseKind::MoverNotRestored,
            Self::CarriesOver { .. } => CauseKind::VisitedAcrossCheckers,
            Self::Counts(_) => CauseKind::CountsJumps,
            Self::ChainLimit { .. } | Self::DestinationLimit(_) => CauseKind::SearchLimit,
            Self::AnswerCap(_) | Self::AnswerWrap { .. } => CauseKind::AnswerLimit,
        }
    }

    /// Whether it does no harm by itself, and only shapes what another fault does.
    pub fn is_harmless(&self) -> bool {
        matches!(self, Self::JumpLimit(6..))
    }

    /// Whether both shift the same rows, but in opposite directions.
    pub fn is_opposite_of(&self, other: &Self) -> bool {
        let (Self::RowsShifted(ours, ..), Self::RowsShifted(theirs, ..)) = (self, other) else {
            return false;
        };
        ours.map(i8::signum) == theirs.map(|shift| -shift.signum())
    }

    /// Whether it shifts all rows alike, so that no checker moves in relation to another.
    pub fn shifts_all_rows(&self) -> bool {
        matches!(self, Self::RowsShifted(shifts, ..) if shifts.iter().all(|&by| by == shifts[0]))
    }

    /// For a board that lacks cells, the weaker claim that only the landings there are lost.
    pub fn only_for_landings(&self) -> Option<Self> {
        match self {
            Self::Cells(outline, edge) if outline.lacks_cells() && *edge != Edge::Open => {
                Some(Self::Cells(outline.clone(), Edge::Open))
            }
            _ => None,
        }
    }

    pub fn edge(&self) -> Option<Edge> {
        match *self {
            Self::DirectionsExtra(_, edge) | Self::Cells(_, edge) | Self::RowsShifted(.., edge) => {
                Some(edge)
            }
            _ => None,
        }
    }

    /// Whether it is about the board and its lines. Some board of two checkers then shows it.
    pub fn is_geometry(&self) -> bool {
        self.edge().is_some() || matches!(self, Self::DirectionsMissed(_) | Self::JumpLimit(_))
    }
}
