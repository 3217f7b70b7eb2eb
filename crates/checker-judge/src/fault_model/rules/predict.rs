//! The answer of a solution that follows some [`Rules`].

use checker_core::{Cell, Point};

use super::Rules;
use crate::fault_model::work::count_work;
use crate::fault_model::{Carry, Counting, Edge, PointSet, STEPS};

/// Beyond this many paths from one checker, they are not counted.
const MOST_PATHS: i64 = 20_000;

/// A cell that one checker's search has reached. The first is the origin.
#[derive(Clone, Copy)]
struct Stop {
    point: Point,
    /// The index of the stop before, and the checker between the two.
    parent: usize,
    pivot: Point,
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
    pub fn moves(&self, checkers: &[Cell]) -> Option<Vec<Vec<Point>>> {
        let mut moves = Vec::new();
        self.search(checkers, |stops, last| {
            let mut path: Vec<Point> =
                back_from(stops, last).map(|stop| self.shifted(stop.point, -1)).collect();
            path.reverse();
            moves.push(path);
        })?;
        Some(moves)
    }

    fn shifted(&self, point: Point, way: i8) -> Point {
        let shift = *self.shifts.get((point.y + 8) as usize).unwrap_or(&0);
        Point { x: point.x + way * shift, ..point }
    }

    /// Calls `found` with the last stop of each move.
    fn search(&self, checkers: &[Cell], mut found: impl FnMut(&[Stop], usize)) -> Option<i64> {
        let mut movers: Vec<Point> =
            checkers.iter().map(|&cell| self.shifted(cell.point(), 1)).collect();
        if matches!(self.edge, Edge::OpenForgetting | Edge::WallForgetting) {
            movers.retain(|&point| self.cells.has(point));
        }
        if self.moves_in_reading_order {
            movers.sort();
        }
        let mut board = PointSet::NONE;
        let mut visited = PointSet::NONE;
        let mut merged = PointSet::NONE;
        movers.iter().for_each(|&point| _ = board.insert(point));
        let mut sum = 0;
        let mut stops = Vec::new();
        for origin in movers {
            if !self.mover_stays {
                board.remove(origin);
            }
            let jumps = self.explore(&board, origin, &mut visited, &mut stops)?;
            let mut destinations = 0;
            for (index, stop) in stops.iter().enumerate().skip(1) {
                if self.carry != Carry::Destinations || merged.insert(stop.point) {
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
                stops.iter().for_each(|stop| visited.remove(stop.point));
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
        board: &PointSet,
        origin: Point,
        visited: &mut PointSet,
        stops: &mut Vec<Stop>,
    ) -> Option<i64> {
        stops.clear();
        stops.push(Stop { point: origin, parent: 0, pivot: origin, jumps: 0 });
        if !self.return_counts {
            visited.insert(origin);
        }
        let mut next = 0;
        let mut counted = 0;
        let mut has_loop = false;
        while let Some(&from) = stops.get(next).filter(|stop| stop.jumps < self.longest_chain) {
            let after_captures = self.captures_pivot.then(|| {
                let mut board = board.clone();
                back_from(stops, next)
                    .filter(|stop| stop.jumps > 0)
                    .for_each(|stop| board.remove(stop.pivot));
                board
            });
            self.each_jump(after_captures.as_ref().unwrap_or(board), from.point, |pivot, point| {
                counted += i64::from(match self.counting {
                    Counting::JumpsButToOrigin => point != origin,
                    Counting::Links => stops[..next].iter().all(|stop| stop.point != point),
                    _ => true,
                });
                if visited.insert(point) {
                    stops.push(Stop { point, parent: next, pivot, jumps: from.jumps + 1 });
                } else {
                    has_loop |= point != stops[from.parent].point;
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
            let free = neighbours.filter(|&point| self.cells.has(point) && !board.has(point));
            stops.extend(free.map(|point| Stop { point, parent: 0, pivot: origin, jumps: 1 }));
        }
        Some(counted)
    }

    /// The ways to go on from `path` without standing anywhere twice.
    fn count_paths(&self, board: &PointSet, path: &mut Vec<Point>) -> Option<i64> {
        let mut landings = Vec::new();
        self.each_jump(board, *path.last()?, |_, point| {
            if !path.contains(&point) {
                landings.push(point);
            }
        });
        landings.into_iter().try_fold(0, |paths, point| {
            path.push(point);
            let paths = paths + 1 + self.count_paths(board, path)?;
            path.pop();
            (paths <= MOST_PATHS).then_some(paths)
        })
    }

    fn steps(&self) -> impl Iterator<Item = Point> {
        (0..STEPS.len())
            .filter(|index| self.directions & (1 << index) != 0)
            .map(|index| STEPS[index])
    }

    /// Calls `each` with the pivot and the landing of every jump from `from`.
    fn each_jump(&self, board: &PointSet, from: Point, mut each: impl FnMut(Point, Point)) {
        count_work();
        let has_wall = matches!(self.edge, Edge::Wall | Edge::WallForgetting);
        let is_walled = |point| has_wall && !self.cells.has(point);
        for step in self.steps() {
            for distance in 1..=self.farthest_pivot {
                let pivot = from.moved(step, distance);
                if is_walled(pivot) {
                    break;
                } else if board.has(pivot) {
                    let beyond = if self.lands_behind_pivot { 1 } else { distance };
                    let landing = pivot.moved(step, beyond);
                    let is_clear = |point| {
                        !is_walled(point) && (self.ignores_beyond_pivot || !board.has(point))
                    };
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
