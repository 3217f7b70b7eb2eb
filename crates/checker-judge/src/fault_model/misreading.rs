//! The misreadings of the statement that a test set should expose.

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

    /// The name that JSON uses, which never changes.
    pub fn kind(self) -> &'static str {
        self.words().0
    }

    pub fn belief(self) -> &'static str {
        self.words().1
    }

    /// The rule as it really is.
    pub fn correction(self) -> &'static str {
        self.words().2
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            AdjacentPivot => (
                "adjacent-pivot",
                "a checker can only jump over its neighbour",
                "The pivot, the checker that is jumped over, may be at any distance.",
            ),
            MoverStays => (
                "mover-stays",
                "the moving checker still stands on its start cell",
                "Take it off the board before its search. It cannot jump over itself, and it \
                 cannot block itself.",
            ),
            IgnoresBeyondPivot => (
                "ignores-beyond-pivot",
                "checkers between the pivot and the landing cell are ignored",
                "Every cell on the way must be empty, except for the one checker that is jumped \
                 over.",
            ),
            IgnoresBeforePivot => (
                "ignores-before-pivot",
                "checkers before the pivot are ignored",
                "Only the nearest checker in a direction can be jumped over.",
            ),
            LandsBehindPivot => (
                "lands-behind-pivot",
                "a jump always lands just behind the pivot",
                "A jump over a checker that is k cells away lands 2k cells away.",
            ),
            SingleJumps => (
                "single-jumps",
                "a move has only one jump",
                "After a jump, the same checker may jump again, any number of times.",
            ),
            StepsCount => (
                "steps-count",
                "a step to a neighbouring cell counts as a move",
                "In this problem, a checker can only jump.",
            ),
            OriginCounts => (
                "origin-counts",
                "the start cell counts as a destination",
                "A checker that stays where it is has not made a move.",
            ),
            ReturnCounts => (
                "return-counts",
                "a jump back to the start cell counts as a move",
                "Mark the start cell as visited before the search.",
            ),
        }
    }
}
