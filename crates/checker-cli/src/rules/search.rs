//! The answer of a solution that follows some [`Rules`].

use checker_core::Cell;

use super::{Carry, Counting, Edge, Rules, STEPS, Spot, Spots};

/// Beyond this many paths from one checker, they are not counted.
const MOST_PATHS: i64 = 20_000;

/// A cell that one checker's search has reached. The first is the origin.
#[derive(Clone, Copy)]
struct Stop {
    spot: Spot,
    /// The index of the stop before, and the checker between the two.
    parent: usize,
    pivot: Spot,
    jumps: usize,
}

impl Rules {
    /// `None` where it depends on what we cannot know, such as the order of a solution's
    /// directions, or would take too long.
    pub fn predict(&self, checkers: &[Cell]) -> Option<i64> {
        let sum = self.search(checkers, |_, _| {})?.min(self.cap);
        Some(self.wrap.map_or(sum, |(lowest, modulus)| (sum - lowest).rem_euclid(modulus) + lowest))
    }

    /// Each move that is counted, as its path in the statement's coordinates.
    pub fn moves(&self, checkers: &[Cell]) -> Option<Vec<Vec<Spot>>> {
        let mut moves = Vec::new();
        self.search(checkers, |stops, last| {
            let mut path: Vec<Spot> =
                back_from(stops, last).map(|stop| self.shifted(stop.spot, -1)).collect();
            path.reverse();
            moves.push(path);
        })?;
        Some(moves)
    }

    pub fn has_jump(&self, checkers: &[Cell]) -> bool {
        let mut has_jump = false;
        self.search(checkers, |stops, last| has_jump |= stops[last].pivot != stops[0].spot);
        has_jump
    }

    fn shifted(&self, spot: Spot, way: i8) -> Spot {
        spot.moved((0, *self.shifts.get((spot.y + 8) as usize).unwrap_or(&0)), way)
    }

    /// Calls `found` with the last stop of each move.
    fn search(&self, checkers: &[Cell], mut found: impl FnMut(&[Stop], usize)) -> Option<i64> {
        let mut movers: Vec<Spot> =
            checkers.iter().map(|&cell| self.shifted(cell.into(), 1)).collect();
        if matches!(self.edge, Edge::OpenForgetting | Edge::WallForgetting) {
            movers.retain(|&spot| self.cells.has(spot));
        }
        if self.moves_in_reading_order {
            movers.sort();
        }
        let (mut board, mut visited, mut merged) = (Spots::NONE, Spots::NONE, Spots::NONE);
        movers.iter().for_each(|&spot| _ = board.insert(spot));
        let (mut sum, mut stops) = (0, Vec::new());
        for origin in movers {
            if !self.mover_stays {
                board.remove(origin);
            }
            let jumps = self.explore(&board, origin, &mut visited, &mut stops)?;
            let mut destinations = 0;
            for (index, stop) in stops.iter().enumerate().skip(1) {
                if self.carry != Carry::Destinations || merged.insert(stop.spot) {
                    destinations += 1;
                    found(&stops, index);
                }
            }
            let moves = match self.counting {
                Counting::Destinations if self.carry == Carry::VisitedAndItsSize => {
                    visited.len() - 1
                }
                Counting::Destinations => destinations,
                Counting::Paths => self.count_paths(&board, &mut vec![origin])?,
                _ => jumps,
            };
            sum += moves.min(self.most_destinations) + i64::from(self.origin_counts);
            if !matches!(self.carry, Carry::Visited | Carry::VisitedAndItsSize) {
                stops.iter().for_each(|stop| visited.remove(stop.spot));
            }
            if self.carry == Carry::Hole {
                board.remove(origin);
            } else {
                board.insert(origin);
            }
        }
        Some(sum)
    }

    /// Breadth first. Fills `stops`, and returns the jumps that [`Counting`] asks for.
    fn explore(
        &self,
        board: &Spots,
        origin: Spot,
        visited: &mut Spots,
        stops: &mut Vec<Stop>,
    ) -> Option<i64> {
        stops.clear();
        stops.push(Stop { spot: origin, parent: 0, pivot: origin, jumps: 0 });
        if !self.return_counts {
            visited.insert(origin);
        }
        let (mut next, mut counted, mut has_loop) = (0, 0, false);
        while let Some(&from) = stops.get(next).filter(|stop| stop.jumps < self.longest_chain) {
            let after_captures = self.captures_pivot.then(|| {
                let mut board = board.clone();
                back_from(stops, next)
                    .filter(|stop| stop.jumps > 0)
                    .for_each(|stop| board.remove(stop.pivot));
                board
            });
            self.each_jump(after_captures.as_ref().unwrap_or(board), from.spot, |pivot, spot| {
                counted += i64::from(match self.counting {
                    Counting::JumpsButToOrigin => spot != origin,
                    Counting::Links => stops[..next].iter().all(|stop| stop.spot != spot),
                    _ => true,
                });
                if visited.insert(spot) {
                    stops.push(Stop { spot, parent: next, pivot, jumps: from.jumps + 1 });
                } else {
                    has_loop |= spot != stops[from.parent].spot;
                }
            });
            next += 1;
        }
        // Around a loop, a depth-first search may go either way.
        let may_run_too_deep = self.is_depth_first && stops.len() > self.longest_chain;
        if has_loop && (self.captures_pivot || may_run_too_deep) {
            return None;
        }
        if self.steps_count {
            let neighbours = self.steps().map(|step| origin.moved(step, 1));
            let free = neighbours.filter(|&spot| self.cells.has(spot) && !board.has(spot));
            stops.extend(free.map(|spot| Stop { spot, parent: 0, pivot: origin, jumps: 1 }));
        }
        Some(counted)
    }

    /// The ways to go on from `path` without standing anywhere twice.
    fn count_paths(&self, board: &Spots, path: &mut Vec<Spot>) -> Option<i64> {
        let mut landings = Vec::new();
        self.each_jump(board, *path.last()?, |_, spot| {
            landings.extend((!path.contains(&spot)).then_some(spot))
        });
        landings.into_iter().try_fold(0, |paths, spot| {
            path.push(spot);
            let paths = paths + 1 + self.count_paths(board, path)?;
            path.pop();
            (paths <= MOST_PATHS).then_some(paths)
        })
    }

    fn steps(&self) -> impl Iterator<Item = (i8, i8)> {
        (0..STEPS.len())
            .filter(|index| self.directions & (1 << index) != 0)
            .map(|index| STEPS[index])
    }

    /// Calls `each` with the pivot and the landing of every jump from `from`.
    fn each_jump(&self, board: &Spots, from: Spot, mut each: impl FnMut(Spot, Spot)) {
        let has_wall = matches!(self.edge, Edge::Wall | Edge::WallForgetting);
        let is_walled = |spot| has_wall && !self.cells.has(spot);
        for step in self.steps() {
            for distance in 1..=self.farthest_pivot {
                let pivot = from.moved(step, distance);
                if is_walled(pivot) {
                    break;
                } else if board.has(pivot) {
                    let beyond = if self.lands_behind_pivot { 1 } else { distance };
                    let landing = pivot.moved(step, beyond);
                    let is_clear =
                        |spot| !is_walled(spot) && (self.ignores_beyond_pivot || !board.has(spot));
                    if self.cells.has(landing)
                        && (self.edge != Edge::Pivot || self.cells.has(pivot))
                        && (self.lands_on_checker || !board.has(landing))
                        && (1..beyond).all(|cells| is_clear(pivot.moved(step, cells)))
                    {
                        each(pivot, landing);
                    }
                    if !self.ignores_before_pivot {
                        break;
                    }
                }
            }
        }
    }
}

/// From a stop back to the origin.
fn back_from(stops: &[Stop], last: usize) -> impl Iterator<Item = &Stop> {
    std::iter::successors(Some(&stops[last]), |stop| (stop.jumps > 0).then(|| &stops[stop.parent]))
}
