//! It takes the place of Python in the tests, so that they need no real compiler on any system.
//!
//! It accepts every source. To run a source is to print those of its lines that are numbers.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        // `checker` checks the syntax, and asks for five paths of the installation.
        [option, ..] if option == "-c" => {
            print!("{}", format!("\0{}", env::current_exe()?.display()).repeat(5));
        }
        [.., source] => {
            for number in fs::read_to_string(source)?.lines().flat_map(str::parse::<u32>) {
                println!("{number}");
            }
        }
        [] => return Err(io::Error::other("name a source")),
    }
    Ok(())
}
