//! The reference as a contest solution, for benchmarks.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    io::stdout().write_all(checker_reference::solve(&input).as_bytes())
}
