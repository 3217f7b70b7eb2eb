//! The order in which the closure eliminates a class's cells, from the highest rank down.
//!
//! Eliminating a cell links all its neighbours to each other. Always taking the cell that adds the
//! fewest links keeps the work small.

/// The cells of the largest class.
pub(crate) const MAX_CELLS: usize = 37;

/// A set of ranks, or of places in a class.
#[derive(Clone, Copy)]
pub(crate) struct Ranks(pub u64);

impl Ranks {
    /// The one test for the end also spares arrays of ranks their bounds checks.
    #[inline(always)]
    const fn pop(&mut self) -> Option<usize> {
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        if lowest < MAX_CELLS { Some(lowest) } else { None }
    }
}

impl Iterator for Ranks {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.pop()
    }
}

pub(crate) struct Ranking {
    /// The rank of each cell, by its place in the class.
    pub ranks: [u8; MAX_CELLS],
    /// By rank: the cells below that it is linked to when its turn comes.
    pub lower: [Ranks; MAX_CELLS],
    /// The same links, seen from their lower ends.
    pub higher: [Ranks; MAX_CELLS],
}

impl Ranking {
    /// `links` has each cell's neighbours, by their places in the class.
    pub const fn new(mut links: [u64; MAX_CELLS], cells: usize) -> Self {
        let mut ranking = Self { ranks: [0; _], lower: [Ranks(0); _], higher: [Ranks(0); _] };
        let mut left = (1 << cells) - 1;
        let mut rank = cells;
        // For each cell, the ranks of the eliminated cells that it was linked to.
        let mut above = [0; MAX_CELLS];
        while rank > 0 {
            rank -= 1;
            let cell = cheapest(&links, left);
            left &= !(1 << cell);
            ranking.ranks[cell] = rank as u8;
            ranking.higher[rank] = Ranks(above[cell]);
            let mut higher = ranking.higher[rank];
            while let Some(other) = higher.pop() {
                ranking.lower[other].0 |= 1 << rank;
            }
            let mut neighbours = Ranks(links[cell] & left);
            while let Some(other) = neighbours.pop() {
                links[other] |= links[cell];
                above[other] |= 1 << rank;
            }
        }
        ranking
    }
}

/// The cell among those `left` with the fewest pairs of neighbours that are not yet linked.
const fn cheapest(links: &[u64; MAX_CELLS], left: u64) -> usize {
    let mut best = 0;
    let mut fewest = u32::MAX;
    let mut cells = Ranks(left);
    while let Some(cell) = cells.pop() {
        let mut unlinked = 0;
        let mut neighbours = Ranks(links[cell] & left & !(1 << cell));
        while let Some(other) = neighbours.pop() {
            unlinked += (neighbours.0 & !links[other]).count_ones();
        }
        if unlinked < fewest {
            best = cell;
            fewest = unlinked;
        }
    }
    best
}
