//! The kinds of cause. The manual describes each.

use strum::{IntoStaticStr, VariantArray};

/// JSON gives the names of these variants, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CauseKind {
    // How it behaves.
    Sanitizer,
    Exception,
    Hang,
    PathExplosion,
    InputNotRead,
    NoOutput,
    OutputFormat,
    CaseCountNotRead,
    StateAcrossCases,

    // Misreadings of the statement.
    AdjacentPivot,
    MoverStays,
    IgnoresBeyondPivot,
    IgnoresBeforePivot,
    LandsBehindPivot,
    SingleJumps,
    StepsCount,
    OriginCounts,
    ReturnCounts,

    // The other known faults.
    DirectionMissed,
    DirectionExtra,
    JumpLimit,
    CellsMissing,
    CellsExtra,
    RowsShifted,
    LandsOnChecker,
    PivotCaptured,
    VisitedAcrossCheckers,
    DestinationsMerged,
    MoverNotRestored,
    CountsJumps,
    SearchLimit,
    AnswerLimit,

    // The smallest boards that get a wrong answer.
    WrongCount,
    WrongJumps,
    WrongSearch,
}

impl CauseKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}
