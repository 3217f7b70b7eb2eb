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

    /// What a solution with this misreading does, as a clause.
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
                "it lets a checker jump only over a neighbour",
                "The pivot, the checker that is jumped over, may be at any distance.",
            ),
            MoverStays => (
                CauseKind::MoverStays,
                "it leaves the moving checker on its start cell",
                "Take that checker off the board before its search. A checker cannot jump over \
                 itself, and cannot block itself.",
            ),
            IgnoresBeyondPivot => (
                CauseKind::IgnoresBeyondPivot,
                "it ignores checkers between the pivot and the landing cell",
                "Every cell on the way must be empty, except for the one checker that is jumped \
                 over.",
            ),
            IgnoresBeforePivot => (
                CauseKind::IgnoresBeforePivot,
                "it ignores checkers between the moving checker and the pivot",
                "Only the nearest checker in a direction can be jumped over.",
            ),
            LandsBehindPivot => (
                CauseKind::LandsBehindPivot,
                "it always ends a jump just behind the pivot",
                "A jump over a checker that is k cells away lands 2k cells away.",
            ),
            SingleJumps => (
                CauseKind::SingleJumps,
                "it makes only one jump in a move",
                "After a jump, the same checker may jump again, any number of times.",
            ),
            StepsCount => (
                CauseKind::StepsCount,
                "it counts a step to a neighbouring cell as a move",
                "In this problem, a checker can only jump.",
            ),
            OriginCounts => (
                CauseKind::OriginCounts,
                "it always counts the start cell as a destination",
                "A checker that stays where it is has not made a move.",
            ),
            ReturnCounts => (
                CauseKind::ReturnCounts,
                "it counts the start cell whenever the checker can move",
                "Mark that cell as visited before the search, and do not count it.",
            ),
        }
    }
}
