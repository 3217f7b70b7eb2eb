//! Listing and making moves.

use checker_core::{Move, MoveError};

use super::*;

fn reference_moves(checkers: &[reference::Cell]) -> Vec<Move> {
    let moves_from = |&(row, column): &reference::Cell| {
        let destinations = reference::destinations(checkers, (row, column)).into_keys();
        destinations
            .map(move |to| Move { origin: cell(row, column), destination: cell(to.0, to.1) })
    };
    checkers.iter().flat_map(moves_from).collect()
}

#[test]
fn a_long_random_game_agrees_with_the_reference() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut board: Board = CellSet::ALL.iter().filter(|cell| cell.index() % 4 == 0).collect();
    let mut checkers = plain(board.checkers());
    for turn in 0..100_000 {
        let moves: Vec<Move> = board.moves().collect();
        if turn % 1000 == 0 {
            checkers.sort();
            assert_eq!(plain(board.checkers()), checkers);
            assert_eq!(moves, reference_moves(&checkers), "turn {turn}:\n{board}");
        }
        let chosen = moves[random.usize(..moves.len())];
        board = board.play(chosen).unwrap();
        let ends = plain([chosen.origin, chosen.destination]);
        *checkers.iter_mut().find(|checker| **checker == ends[0]).unwrap() = ends[1];
    }
}

#[test]
fn moves_are_listed_in_reading_order_on_boards_of_every_density() {
    for board in random_boards(8, 300) {
        assert!(board.moves().eq(reference_moves(&plain(board.checkers()))), "\n{board}");
    }
}

fn assert_hints_hold(mut items: impl Iterator, count: usize) {
    for left in (0..=count).rev() {
        let (least, most) = items.size_hint();
        assert!((least..=most.unwrap()).contains(&left), "{least}, {left}, {most:?}");
        assert_eq!(items.next().is_some(), left > 0);
    }
    assert_eq!(items.size_hint(), (0, Some(0)));
}

#[test]
fn size_hints_hold_at_every_step() {
    for board in random_boards(11, 100) {
        let moves = reference_moves(&plain(board.checkers()));
        assert_hints_hold(board.moves(), moves.len());
        for origin in board.checkers() {
            let count = moves.iter().filter(|found| found.origin == origin).count();
            assert_hints_hold(board.paths(origin), count);
        }
    }
}

#[test]
fn only_a_listed_move_can_be_played() {
    for board in random_boards(10, 10) {
        let legal = reference_moves(&plain(board.checkers()));
        for origin in CellSet::ALL {
            for attempt in CellSet::ALL.iter().map(|destination| Move { origin, destination }) {
                assert_eq!(board.play(attempt).is_ok(), legal.binary_search(&attempt).is_ok());
            }
        }
    }
}

#[test]
fn a_refusal_says_why() {
    let board = Board::from_iter([cell(9, 4), cell(9, 6)]);
    let refusal = |from, to| board.play(Move { origin: cell(9, from), destination: cell(9, to) });
    assert_eq!(refusal(2, 6), Err(MoveError::NoChecker));
    assert_eq!([refusal(4, 6), refusal(4, 4)], [Err(MoveError::Occupied); 2]);
    assert_eq!(refusal(4, 5), Err(MoveError::Unreachable));
    assert_eq!(MoveError::NoChecker.to_string(), "the origin holds no checker");
}

#[test]
fn single_jumps_and_pivots_follow_the_reference() {
    for board in random_boards(11, 30) {
        let checkers = plain(board.checkers());
        for origin in board.checkers() {
            let mut expected = reference::destinations(&checkers, (origin.row(), origin.column()));
            expected.retain(|_, jumps| *jumps == 1);
            assert!(plain(board.jumps(origin)).iter().eq(expected.keys()));
            for path in board.paths(origin) {
                assert_eq!(Move::from(path), Move { origin, destination: path.destination() });
                assert_eq!(path.pivots().len(), path.jumps());
                for (pivot, ends) in path.pivots().zip(path.cells().windows(2)) {
                    assert!(board.checkers().contains(pivot));
                    assert_eq!(2 * pivot.row(), ends[0].row() + ends[1].row());
                    assert_eq!(2 * pivot.x(), ends[0].x() + ends[1].x());
                }
            }
        }
        assert!((!board.checkers()).iter().all(|hole| board.jumps(hole).is_empty()));
    }
}

#[test]
fn a_move_displays_its_ends() {
    assert_eq!(Move { origin: cell(9, 4), destination: cell(13, 10) }.to_string(), "9 4 -> 13 10");
}

#[test]
fn debugging_shows_the_moves_that_are_left() {
    let mut moves = Board::from_iter([cell(9, 4), cell(9, 6)]).moves();
    moves.next();
    assert_eq!(format!("{moves:?}"), "[Move { origin: Cell(9 6), destination: Cell(9 2) }]");
}

#[test]
fn any_bytes_make_a_board_and_a_move() {
    let bytes = [[0xff; 16], [120; 16]].concat();
    let mut bytes = arbitrary::Unstructured::new(&bytes);
    assert_eq!(bytes.arbitrary(), Ok(Board::new(CellSet::ALL)));
    assert_eq!(bytes.arbitrary(), Ok(Move { origin: cell(17, 1), destination: cell(17, 1) }));
}
