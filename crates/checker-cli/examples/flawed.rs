//! A contest solution with a fault of your choice, to try `checker stress` on: `flawed.rs FAULT`.
//!
//! It stands alone, as a contestant's would, so the tests can hold the diagnosis to it.

use std::collections::VecDeque;
use std::io;

const ROW_LENGTHS: [i32; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const STEPS: [(i32, i32); 6] = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A row from 0, and half cells from the star's left edge.
type Spot = (i32, i32);

#[derive(Default)]
struct Spots([u32; 17]);

impl Spots {
    fn has(&self, (y, x): Spot) -> bool {
        on_board((y, x)) && (self.0[y as usize] >> x) & 1 == 1
    }

    fn set(&mut self, (y, x): Spot, present: bool) {
        self.0[y as usize] = (self.0[y as usize] & !(1 << x)) | (u32::from(present) << x);
    }
}

fn on_board((y, x): Spot) -> bool {
    (0..17).contains(&y) && (x - 12).abs() < ROW_LENGTHS[y as usize]
}

fn landings(fault: &str, board: &Spots, from: Spot) -> Vec<Spot> {
    let farthest = match fault {
        "adjacent-pivot" => 1,
        "jump-limit-5" => 5,
        _ => 12,
    };
    let mut found = Vec::new();
    for (dy, dx) in STEPS {
        let at = |steps: i32| (from.0 + steps * dy, from.1 + steps * dx);
        for pivot in (1..=farthest).filter(|&steps| board.has(at(steps))) {
            let end = if fault == "lands-behind-pivot" { pivot + 1 } else { 2 * pivot };
            let first_checked = if fault == "ignores-beyond-pivot" { end } else { pivot + 1 };
            let fits = fault != "narrow-grid" || at(end).1 < 23;
            if fits && on_board(at(end)) && !(first_checked..=end).any(|steps| board.has(at(steps)))
            {
                found.push(at(end));
            }
            if fault != "ignores-before-pivot" {
                break;
            }
        }
    }
    found
}

fn moves_from(fault: &str, board: &Spots, origin: Spot) -> usize {
    let longest_chain = match fault {
        "single-jumps" => 1,
        "chain-cap" => 20,
        _ => usize::MAX,
    };
    let mut seen = Spots::default();
    let mut queue = VecDeque::from([(origin, 0)]);
    let mut moves = 0;
    seen.set(origin, fault != "return-counts");
    while let Some((spot, jumps)) = queue.pop_front() {
        for landing in landings(fault, board, spot) {
            if jumps < longest_chain && !seen.has(landing) {
                seen.set(landing, true);
                queue.push_back((landing, jumps + 1));
                moves += 1;
            }
        }
    }
    let neighbors = STEPS.map(|(dy, dx)| (origin.0 + dy, origin.1 + dx));
    match fault {
        "steps-count" => {
            moves + neighbors.iter().filter(|&&spot| on_board(spot) && !board.has(spot)).count()
        }
        "origin-counts" => moves + 1,
        _ => moves,
    }
}

fn main() {
    let fault = &*std::env::args().nth(1).unwrap_or_default();
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut board = Spots::default();
    for _ in 0..next() {
        if fault != "stale-board" {
            board = Spots::default();
        }
        let checkers: Vec<Spot> = (0..next())
            .map(|_| (next() - 1, next() - 1))
            .map(|(row, column)| (row, 13 - ROW_LENGTHS[row as usize] + 2 * column))
            .collect();
        checkers.iter().for_each(|&checker| board.set(checker, true));
        let mut moves = 0;
        for &origin in &checkers {
            board.set(origin, fault == "mover-stays");
            moves += moves_from(fault, &board, origin);
            board.set(origin, true);
        }
        match fault {
            "small-array" => moves = moves.min(900),
            "full-board-crash" => assert!(checkers.len() < 121, "no empty cell"),
            "hang" | "hang-always" if moves > 20 || fault == "hang-always" => loop {
                std::thread::park();
            },
            _ => {}
        }
        println!("{moves}");
    }
}
