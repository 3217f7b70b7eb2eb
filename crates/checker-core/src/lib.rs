//! Geometry and move search for *Chinese Checker* (ICPC EC Final 2022, problem H).
//!
//! ```
//! use checker_core::{Board, Cell, count_moves_batch};
//!
//! let (left, right) = (Cell::new(9, 4)?, Cell::new(9, 6)?);
//! let board = Board::from_iter([left, right]);
//! assert_eq!(board.count_moves(), 2);
//!
//! let landing = Cell::new(9, 8)?;
//! assert!(board.destinations(left).contains(landing));
//! assert_eq!(board.path(left, landing).unwrap().cells(), [left, landing]);
//!
//! let mut counts = [0; 3];
//! count_moves_batch(&[board, Board::EMPTY, board], &mut counts);
//! assert_eq!(counts, [2, 0, 2]);
//! # Ok::<(), checker_core::CellError>(())
//! ```
//!
//! # Rules
//!
//! A *jump* takes a checker along a line over one other checker, the *pivot*, to the cell as far
//! beyond the pivot as it stood before it. Every other cell up to and including the landing must
//! be empty. A *move* is one or more jumps by one checker. The checker has left its *origin*, which
//! is no pivot, blocks nothing, and is no destination.
//!
//! # Features
//!
//! The crate is `no_std`. Without its default feature `std`, it never allocates, and the SIMD level
//! is the one compiled for. With `std`, it detects the processor's level at run time, and
//! [`count_moves_batch`] may allocate for a large batch.
//!
//! The feature `arbitrary` lets fuzzers make cells, sets, boards and moves, and needs `std`.

#![no_std]

#[cfg(any(test, feature = "std"))]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod batch;
mod board;
mod cell;
mod cell_set;
mod class;
mod count;
mod destinations;
mod flood;
mod jump;
mod lanes;
mod level;
mod moves;
mod parse;
mod path;
mod point;
mod ranking;
mod reach;
#[cfg(test)]
mod tests;
mod transpose;

pub use batch::count_moves_batch;
#[cfg(feature = "_testing")]
pub use batch::width::Width;
pub use board::Board;
pub use cell::{Cell, CellError, ParityClass};
pub use cell_set::{CellSet, Cells};
pub use moves::{Move, MoveError, Moves};
pub use parse::{ParseBoardError, ParseMoveError};
pub use path::{Path, Paths};
pub use point::{Direction, Point};
