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
                "the pivot must be adjacent",
                "The pivot may be at any distance.",
            ),
            MoverStays => (
                "mover-stays",
                "the mover stays on its origin",
                "Lift the mover: its origin is no pivot and blocks nothing.",
            ),
            IgnoresBeyondPivot => (
                "ignores-beyond-pivot",
                "checkers beyond the pivot are ignored",
                "Every cell between the pivot and the landing must be empty.",
            ),
            IgnoresBeforePivot => (
                "ignores-before-pivot",
                "checkers before the pivot are ignored",
                "Only the nearest checker in a direction can be the pivot.",
            ),
            LandsBehindPivot => (
                "lands-behind-pivot",
                "it lands just behind the pivot",
                "A jump lands as far beyond the pivot as it started before it.",
            ),
            SingleJumps => {
                ("single-jumps", "single jumps only", "A move may chain any number of jumps.")
            }
            StepsCount => (
                "steps-count",
                "one-cell steps count",
                "Only jumps are moves; there is no step to a neighbouring cell.",
            ),
            OriginCounts => (
                "origin-counts",
                "the origin counts as a destination",
                "Staying on the origin is no move.",
            ),
            ReturnCounts => (
                "return-counts",
                "the origin counts as a destination after a jump back to it",
                "A move may never land on its origin.",
            ),
        }
    }
}
