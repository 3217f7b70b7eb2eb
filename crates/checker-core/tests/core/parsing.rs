//! Moves and boards are read back from what they display.

use checker_core::Move;

use super::*;

#[test]
fn every_move_is_read_back() {
    for origin in CellSet::ALL {
        for written in CellSet::ALL.iter().map(|destination| Move { origin, destination }) {
            assert_eq!(written.to_string().parse(), Ok(written));
        }
    }
    assert_eq!("9,4->9,8\n".parse(), Ok(Move { origin: cell(9, 4), destination: cell(9, 8) }));
}

#[test]
fn a_bad_move_names_its_cause() {
    let error = |text: &str| text.parse::<Move>().unwrap_err().to_string();
    assert_eq!(error("9 4 9 8"), "expected two cells and an arrow, such as 9 4 -> 9 8");
    assert_eq!(error("18 1 -> 9 8"), "the origin is not a cell: rows run from 1 to 17");
    assert_eq!(
        error("9 4 -> 9 8 -> 9 4"),
        "the destination is not a cell: expected a row and a column, such as 9,4"
    );
}

#[test]
fn a_board_is_read_back_however_it_is_spaced() {
    for board in random_boards(12, 50) {
        let picture = board.to_string();
        let spaced = format!("\n{}\r\n", picture.replace('\n', "\r\n\r\n\t"));
        for text in [picture.replace(' ', ""), picture, spaced] {
            assert_eq!(text.parse(), Ok(board), "{text}");
        }
    }
}

#[test]
fn a_bad_board_names_its_row_and_cause() {
    let picture = Board::from_iter([cell(9, 4)]).to_string();
    let error = |to: &str| picture.replace('o', to).parse::<Board>().unwrap_err().to_string();
    assert_eq!(error("\n"), "expected 17 rows, found 18");
    assert_eq!(error(""), "row 9 must have length 9, but it has length 8");
    assert_eq!(error("oo"), "row 9 must have length 9, but it has length 10");
    assert_eq!(error("\x1b"), r"expected 'o' or '.' in row 9, found '\u{1b}'");
}
