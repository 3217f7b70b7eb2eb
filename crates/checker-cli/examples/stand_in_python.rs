//! It takes the place of Python in the tests, so that they need no real compiler on any system.
//!
//! It accepts every source. To run a source is to print those of its lines that are numbers.
//! A line such as `use 66` fills that many MiB of memory for a moment.

use std::{env, fs, hint, io};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        // `checker` checks the syntax, and asks for five paths of the installation.
        [option, ..] if option == "-c" => {
            print!("{}", format!("\0{}", env::current_exe()?.display()).repeat(5));
        }
        [.., source] => {
            for line in fs::read_to_string(source)?.lines() {
                if let Ok(number) = line.parse::<u32>() {
                    println!("{number}");
                } else if let Some(Ok(size)) = line.strip_prefix("use ").map(str::parse::<usize>) {
                    hint::black_box(vec![1_u8; size << 20]);
                }
            }
        }
        [] => return Err(io::Error::other("name a source")),
    }
    Ok(())
}
