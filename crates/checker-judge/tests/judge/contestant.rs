//! An ordinary depth-first solution whose parts can be replaced by wrong ones.
//!
//! It shares no code with the fault model, so the diagnosis is not tested on its own ideas.

use std::ops::RangeInclusive;
use std::time::Duration;

use checker_format::InputText;
use checker_judge::cases::Case;
use checker_judge::solution::Run;

use crate::harness::{Call, TIMEOUT, prints};

pub const LENGTHS: [i32; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// A row from 0, and half cells from the star's left edge.
pub type Place = (i32, i32);

#[derive(Clone, Copy)]
pub struct Contestant {
    /// From the input's row and column.
    pub place: fn(i32, i32) -> Place,
    pub inside: fn(Place) -> bool,
    /// Whether a checker of an earlier case is taken from this place.
    pub clears: fn(Place) -> bool,
    pub directions: &'static [Place],
    pub farthest: i32,
    /// For a pivot at this distance: the distance of the landing, and of the cells that are tested.
    pub landing: fn(i32) -> i32,
    pub must_be_empty: fn(i32) -> RangeInclusive<i32>,
    pub allows: fn(&Jump) -> bool,
    /// From the number of checkers and the number of moves.
    pub total: fn(usize, i64) -> i64,
    /// From the number of the case and its total.
    pub print: fn(i32, i64) -> String,
    pub habits: &'static [Habit],
    pub start_up: Duration,
    pub time_for_a_cell: Duration,
}

pub struct Jump {
    /// The mover's place in the input, from 0.
    pub mover: usize,
    pub from: Place,
    pub direction: Place,
    pub distance: i32,
    pub earlier_jumps: usize,
    pub found_so_far: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    SkipsT,
    AnswersOneCase,
    KeepsBoard,
    KeepsTotal,
    ClearsMarksForEachCase,
    NeverClearsMarks,
    LeavesMover,
    NeverPutsMoverBack,
    LeavesOriginUnmarked,
    CountsOrigin,
    CountsNeighbours,
    CountsEveryJump,
    CountsEveryVisit,
    MergesDestinations,
    Unmarks,
    StopsAtEdge,
    LooksPastPivot,
    CapturesPivot,
    /// Its distance is declared outside the loop over the directions.
    KeepsDistance,
}
use Habit::*;

pub const RIGHT: Contestant = Contestant {
    place,
    inside,
    clears: |_| true,
    directions: &[(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)],
    farthest: 6,
    landing: |pivot| 2 * pivot,
    must_be_empty: |pivot| pivot + 1..=2 * pivot,
    allows: |_| true,
    total: |_, moves| moves,
    print: |_, total| format!("{total}\n"),
    habits: &[],
    start_up: Duration::from_millis(1),
    time_for_a_cell: Duration::from_micros(5),
};

pub fn place(row: i32, column: i32) -> Place {
    (row - 1, 13 - LENGTHS[row as usize - 1] + 2 * (column - 1))
}

pub fn inside((y, x): Place) -> bool {
    (0..17).contains(&y) && (x - 12).abs() < LENGTHS[y as usize] && (x + y) % 2 == 0
}

/// A flag for each place, with a wide margin around the star.
struct Grid([u128; 128]);

impl Grid {
    const CLEAR: Self = Self([0; _]);

    fn has(&self, (y, x): Place) -> bool {
        self.0[(y + 50) as usize] >> (x + 50) & 1 == 1
    }

    fn set(&mut self, (y, x): Place, value: bool) {
        let row = &mut self.0[(y + 50) as usize];
        *row = *row & !(1 << (x + 50)) | u128::from(value) << (x + 50);
    }
}

impl Contestant {
    pub fn run(&self, call: &Call<'_>) -> Run {
        let mut numbers = call.input.split_whitespace().map(|word| word.parse().unwrap());
        let mut next = || numbers.next().unwrap_or(1);
        let mut state = State {
            code: self,
            board: Grid::CLEAR,
            placed: Vec::new(),
            marks: Grid::CLEAR,
            counted: Grid::CLEAR,
            mover: 0,
            found: 0,
            time: self.start_up,
            time_limit: call.time_limit,
        };
        let cases = if self.has(SkipsT) { 1 } else { next() };
        let mut output = String::new();
        let mut moves = 0;
        for case in 1..=if self.has(AnswersOneCase) { 1 } else { cases } {
            let checkers: Vec<Place> = (0..next()).map(|_| (self.place)(next(), next())).collect();
            moves = state.count(&checkers) + if self.has(KeepsTotal) { moves } else { 0 };
            output += &(self.print)(case, (self.total)(checkers.len(), moves));
        }
        Run { time: state.time, ..prints(output) }
    }

    pub fn fails_on(&self, cases: &[Case]) -> bool {
        let input = &InputText::new(cases).to_string();
        let call = Call { input, time_limit: TIMEOUT, ..Call::default() };
        self.run(&call).output != call.right().as_bytes()
    }

    fn has(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }
}

struct State<'a> {
    code: &'a Contestant,
    board: Grid,
    placed: Vec<Place>,
    marks: Grid,
    counted: Grid,
    mover: usize,
    found: i64,
    time: Duration,
    time_limit: Duration,
}

impl State<'_> {
    fn count(&mut self, checkers: &[Place]) -> i64 {
        let code = self.code;
        let mut moves = 0;
        for old in self.placed.drain(..).filter(|&old| !code.has(KeepsBoard) && (code.clears)(old))
        {
            self.board.set(old, false);
        }
        self.placed.extend(checkers);
        checkers.iter().for_each(|&checker| self.board.set(checker, true));
        for (mover, &origin) in checkers.iter().enumerate() {
            if !code.has(NeverClearsMarks) && (mover == 0 || !code.has(ClearsMarksForEachCase)) {
                self.marks = Grid::CLEAR;
            }
            if mover == 0 || !code.has(MergesDestinations) {
                self.counted = Grid::CLEAR;
            }
            self.mover = mover;
            self.found = code.has(CountsOrigin).into();
            self.board.set(origin, code.has(LeavesMover));
            self.marks.set(origin, !code.has(LeavesOriginUnmarked));
            self.search(origin, 0);
            self.board.set(origin, !code.has(NeverPutsMoverBack));
            let neighbours = code.directions.iter().map(|(y, x)| (origin.0 + y, origin.1 + x));
            let steps = neighbours.filter(|&to| inside(to) && !self.board.has(to)).count() as i64;
            moves += self.found + if code.has(CountsNeighbours) { steps } else { 0 };
        }
        moves
    }

    fn search(&mut self, from: Place, earlier_jumps: usize) {
        let code = self.code;
        self.time += code.time_for_a_cell;
        if self.time > self.time_limit {
            return;
        }
        let mut nearest = 1;
        for &direction in code.directions {
            let at = |cells: i32| (from.0 + cells * direction.0, from.1 + cells * direction.1);
            let is_wall = |cells| code.has(StopsAtEdge) && !(code.inside)(at(cells));
            let mut distances = 1..=code.farthest;
            if code.has(KeepsDistance) {
                while inside(at(nearest)) && !self.board.has(at(nearest)) {
                    nearest += 1;
                }
                distances = nearest..=nearest.min(code.farthest);
            }
            for distance in distances.take_while(|&cells| !is_wall(cells)) {
                if !self.board.has(at(distance)) {
                    continue;
                }
                let to = at((code.landing)(distance));
                let mover = self.mover;
                let found_so_far = self.found;
                let is_blocked = |cells| self.board.has(at(cells)) || is_wall(cells);
                let jump = Jump { mover, from, direction, distance, earlier_jumps, found_so_far };
                if (code.inside)(to)
                    && !(code.must_be_empty)(distance).any(is_blocked)
                    && (code.allows)(&jump)
                {
                    self.board.set(at(distance), !code.has(CapturesPivot));
                    self.land(to, earlier_jumps + 1);
                    self.board.set(at(distance), true);
                }
                if !code.has(LooksPastPivot) {
                    break;
                }
            }
        }
    }

    fn land(&mut self, to: Place, jumps: usize) {
        let code = self.code;
        let is_new = !self.marks.has(to);
        let counts = is_new && (code.has(CountsEveryVisit) || !self.counted.has(to));
        self.found += i64::from(counts || code.has(CountsEveryJump));
        if is_new {
            self.counted.set(to, true);
            self.marks.set(to, true);
            self.search(to, jumps);
            self.marks.set(to, !code.has(Unmarks));
        }
    }
}
