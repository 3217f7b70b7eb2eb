//! The known ways to get the rules wrong, each as a solver.

use std::{fmt, iter};

use checker_core::{Board, Cell, CellSet, Direction};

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

    /// The stable name that JSON uses.
    pub fn name(self) -> &'static str {
        self.words().0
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

    /// The answer of a solution that has this misreading and no other fault.
    pub fn count_moves(self, board: Board) -> u16 {
        let checkers = board.checkers();
        let moves = |origin: Cell| {
            let jumps = self.destinations(checkers, origin).len();
            let neighbors =
                Direction::ALL.into_iter().filter_map(|direction| origin.neighbor(direction));
            match self {
                StepsCount => jumps + neighbors.filter(|&cell| !checkers.contains(cell)).count(),
                OriginCounts => jumps + 1,
                ReturnCounts => jumps + usize::from(jumps > 0),
                _ => jumps,
            }
        };
        checkers.iter().map(moves).sum::<usize>() as u16
    }

    fn destinations(self, checkers: CellSet, origin: Cell) -> CellSet {
        let others = if self == MoverStays { checkers } else { checkers.without(origin) };
        let mut reached = CellSet::EMPTY.with(origin);
        let mut unexplored = vec![origin];
        while let Some(from) = unexplored.pop() {
            let landings: CellSet = Direction::ALL
                .into_iter()
                .flat_map(|direction| self.landings(others, from, direction))
                .collect();
            if self != SingleJumps {
                unexplored.extend(landings & !reached);
            }
            reached |= landings;
        }
        reached.without(origin)
    }

    fn landings(
        self,
        others: CellSet,
        from: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> {
        let ray = move |from: Cell| {
            iter::successors(from.neighbor(direction), move |cell| cell.neighbor(direction))
        };
        let pivots = ray(from).zip(1..).filter(move |&(cell, _)| others.contains(cell));
        pivots.take(if self == IgnoresBeforePivot { usize::MAX } else { 1 }).filter_map(
            move |(pivot, distance)| {
                let beyond = if self == LandsBehindPivot { 1 } else { distance };
                let landing = ray(pivot).nth(beyond - 1)?;
                let blocked = match self {
                    AdjacentPivot if distance > 1 => true,
                    IgnoresBeyondPivot => others.contains(landing),
                    _ => ray(pivot).take(beyond).any(|cell| others.contains(cell)),
                };
                (!blocked).then_some(landing)
            },
        )
    }
}

impl fmt::Display for Misreading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
    }
}
