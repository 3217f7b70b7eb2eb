//! Holding our results to those of the naive reference.

use std::fmt::{Debug, Display};

use checker_core::{Board, Cell};
use checker_format::InputText;
use checker_reference as reference;

/// A cell as the reference takes it.
pub fn plain(cell: Cell) -> reference::Cell {
    (cell.row(), cell.column())
}

/// A board as the reference takes it.
pub fn plain_checkers(board: Board) -> Vec<reference::Cell> {
    board.checkers().iter().map(plain).collect()
}

/// Panics if the results differ. The message has the board, and a command that explains it.
#[track_caller]
pub fn assert_same<T: Debug + PartialEq>(what: impl Display, board: Board, reference: T, ours: T) {
    if ours != reference {
        let input = InputText::from_boards(&[board]).to_string().replace('\n', " ");
        panic!(
            "{what} is wrong on this board:\n{board}\n\
             the reference: {reference:?}\n\
             ours:          {ours:?}\n\
             see its moves with: echo {input}| checker explain"
        );
    }
}
