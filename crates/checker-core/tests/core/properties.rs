//! What must hold on any board.

use super::*;

fn given_boards() -> Vec<Board> {
    let inputs = [
        include_str!("../../../../testdata/boards/blocked-beyond-pivot.in"),
        include_str!("../../../../testdata/boards/long-chains.in"),
        include_str!("../../../../testdata/boards/longest-jump.in"),
        include_str!("../../../../testdata/boards/maximum.in"),
        include_str!("../../../../testdata/boards/sample.in"),
        include_str!("../../../../testdata/boards/vacated-origin.in"),
    ];
    let cases = inputs.into_iter().flat_map(reference::parse);
    cases.map(|case| case.into_iter().map(|(row, column)| cell(row, column)).collect()).collect()
}

fn given_and_random_boards(seed: u64, count: usize) -> Vec<Board> {
    [given_boards(), random_boards(seed, count)].concat()
}

#[test]
fn counts_match_the_reference() {
    assert_counts(&given_and_random_boards(1, 1000), reference_count);
}

#[test]
fn a_batch_may_have_any_length() {
    let distinct = random_boards(2, 101);
    let expected: Vec<u16> = distinct.iter().map(|&board| reference_count(board) as u16).collect();
    for length in (0..50).chain([4095, 4096, 4097, 8300]) {
        let boards: Vec<Board> = distinct.iter().cycle().take(length).copied().collect();
        assert!(batch_counts(&boards).iter().eq(expected.iter().cycle().take(length)), "{length}");
    }
}

#[test]
#[should_panic = "one count is needed for each board"]
fn a_batch_needs_a_count_for_each_board() {
    count_moves_batch(&[Board::EMPTY], &mut []);
}

#[test]
fn the_twelve_symmetries_keep_the_count() {
    for board in given_and_random_boards(3, 100) {
        let turns = std::iter::successors(Some(board.checkers()), |turn| Some(turn.rotated()));
        let images: Vec<Board> =
            turns.take(6).flat_map(|turn| [turn, turn.mirrored()]).map(Board::new).collect();
        let expected = reference_count(board);
        assert_counts(&images.repeat(4), |_| expected);
    }
}

#[test]
fn moves_keep_their_class_and_obey_its_bound() {
    let class_of = |cell: Cell| {
        let half_cells =
            2 * i32::from(cell.column()) - i32::from(Cell::row_length(cell.row()).unwrap());
        (cell.row() % 2, (half_cells + i32::from(cell.row())).rem_euclid(4))
    };
    let classes = [cell(9, 5), cell(9, 6), cell(10, 5), cell(10, 6)].map(|member| {
        CellSet::ALL.iter().filter(|&cell| class_of(cell) == class_of(member)).collect::<CellSet>()
    });
    assert_eq!(classes.map(CellSet::len), [37, 28, 28, 28]);
    for (one, other) in CellSet::ALL.iter().flat_map(|one| CellSet::ALL.iter().zip([one; 121])) {
        assert_eq!(one.class() == other.class(), class_of(one) == class_of(other));
    }
    let mut most = 0;
    for board in given_and_random_boards(4, 200) {
        let checkers = board.checkers();
        let bounds = classes.map(|class| (class & checkers).len() * (class & !checkers).len());
        assert!(usize::from(board.count_moves()) <= bounds.iter().sum(), "{board:#?}");
        for origin in checkers {
            assert!(
                board.destinations(origin).iter().all(|cell| class_of(cell) == class_of(origin))
            );
        }
        most = most.max(board.count_moves());
    }
    assert_eq!(most, Board::MAX_MOVES);
}

#[test]
fn paths_are_legal_shortest_and_complete() {
    for board in given_and_random_boards(5, 60) {
        let checkers = plain(board.checkers());
        for origin in board.checkers() {
            let expected = reference::destinations(&checkers, (origin.row(), origin.column()));
            assert!(plain(board.destinations(origin)).iter().eq(expected.keys()));
            let paths: Vec<_> = board.paths(origin).collect();
            assert!(paths.is_sorted_by_key(|path| path.jumps()));
            assert_eq!(paths.len(), expected.len());
            for path in paths {
                let cells = plain(path.cells().iter().copied());
                assert!(reference::is_legal_move(&checkers, &cells), "{path:?} on {board:#?}");
                assert_eq!(
                    (path.cells()[0], path.jumps()),
                    (origin, expected[cells.last().unwrap()])
                );
                assert_eq!(board.path(origin, path.destination()), Some(path));
            }
        }
    }
}

#[test]
fn only_a_checker_moves_and_never_to_its_origin() {
    let board = Board::from_iter([cell(9, 4), cell(9, 6)]);
    assert_eq!(board.destinations(cell(9, 3)), CellSet::EMPTY);
    assert_eq!(board.paths(cell(9, 3)).next(), None);
    assert_eq!(board.path(cell(9, 4), cell(9, 4)), None);
    assert_eq!(format!("{:?}", board.path(cell(9, 4), cell(9, 8))), "Some([Cell(9 4), Cell(9 8)])");
}
