//! The text format of *Chinese Checker*: bytes to boards and back, with errors that say where.
//!
//! ```
//! let boards = checker_format::read_boards(b"1\r\n2\r\n9 4\r\n9 6")?;
//! assert_eq!(boards[0].count_moves(), 2);
//! let text = checker_format::InputText::from_boards(&boards).to_string();
//! assert_eq!(text, "1\n2\n9 4\n9 6\n");
//!
//! let error = checker_format::validate(b"1\n1\n9 10\n").unwrap_err();
//! assert_eq!(error.position().unwrap().to_string(), "3:3");
//! assert_eq!(error.to_string(), "column 10, but row 9 has 9 cells (case 1)");
//! # Ok::<(), checker_format::Error>(())
//! ```
//!
//! The readers take text as editors and shells save it, in chunks that may end anywhere. After an
//! error, a reader returns that error from every call. [`validate`] takes only the contest's exact
//! form.
//!
//! The crate is `no_std` and needs `alloc`. Its default feature `std` only detects the processor's
//! SIMD level at run time.

#![no_std]

extern crate alloc;

mod answer_reader;
mod board_reader;
mod case_reader;
mod error;
mod grammar;
mod kind;
mod limits;
mod line;
mod position;
mod reason;
mod scan;
mod token;
mod tokenizer;
mod validate;
#[cfg(target_arch = "x86_64")]
mod wide;
mod write;

pub use answer_reader::{Answer, AnswerReader};
pub use board_reader::{BoardReader, read_boards};
pub use case_reader::CaseReader;
pub use error::Error;
pub use kind::ErrorKind;
pub use limits::{CONTEST_CASES, MAX_CASES};
pub use position::Position;
pub use scan::{Scanned, Scanner};
pub use validate::validate;
pub use write::{AnswersText, CaseText, InputText};
