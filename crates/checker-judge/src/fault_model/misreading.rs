//! The misreadings of the statement that a test set should expose.

use crate::cause_kind::CauseKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    AdjacentPivot,
    MoverStays,
    IgnoresBeyondPivot,
    IgnoresBeforePivot,
    LandsBehindPivot,
    SingleJumps,
    StepsCount,
    OriginCounts,
    ReturnCounts,
}

use Misreading::*;

impl Misreading {
    pub const ALL: [Self; 9] = [
        AdjacentPivot,
        MoverStays,
        IgnoresBeyondPivot,
        IgnoresBeforePivot,
        LandsBehindPivot,
        SingleJumps,
        StepsCount,
        OriginCounts,
        ReturnCounts,
    ];

    pub fn kind(self) -> CauseKind {
        self.words().0
    }

    pub fn belief(self) -> &'static str {
        self.words().1
    }

    /// The rule as it really is.
    pub fn correction(self) -> &'static str {
        self.words().2
    }

    fn words(self) -> (CauseKind, &'static str, &'static str) {
        match self {
            AdjacentPivot => (
                CauseKind::AdjacentPivot,
                "a checker can only jump over its neighbour",
                "The pivot, the checker that is jumped over, may be at any distance.",
            ),
            MoverStays => (
                CauseKind::MoverStays,
                "the moving checker still stands on its start cell",
                "Take it off the board before its search. It cannot jump over itself, and it \
                 cannot block itself.",
            ),
            IgnoresBeyondPivot => (
                CauseKind::IgnoresBeyondPivot,
                "checkers between the pivot and the landing cell are ignored",
                "Every cell on the way must be empty, except for the one checker that is jumped \
                 over.",
            ),
            IgnoresBeforePivot => (
                CauseKind::IgnoresBeforePivot,
                "checkers before the pivot are ignored",
                "Only the nearest checker in a direction can be jumped over.",
            ),
            LandsBehindPivot => (
                CauseKind::LandsBehindPivot,
                "a jump always lands just behind the pivot",
                "A jump over a checker that is k cells away lands 2k cells away.",
            ),
            SingleJumps => (
                CauseKind::SingleJumps,
                "a move has only one jump",
                "After a jump, the same checker may jump again, any number of times.",
            ),
            StepsCount => (
                CauseKind::StepsCount,
                "a step to a neighbouring cell counts as a move",
                "In this problem, a checker can only jump.",
            ),
            OriginCounts => (
                CauseKind::OriginCounts,
                "the start cell counts as a destination",
                "A checker that stays where it is has not made a move.",
            ),
            ReturnCounts => (
                CauseKind::ReturnCounts,
                "a jump back to the start cell counts as a move",
                "Mark the start cell as visited before the search.",
            ),
        }
    }
}
