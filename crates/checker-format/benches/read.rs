//! Both readers on boards with a uniform number of checkers. Every run checks its boards.

use checker_core::{Board, Cell, CellSet};
use checker_format::{BoardReader, CaseReader, InputText, Scanner};
use divan::{Bencher, black_box, counter::ItemsCount};

const BOARDS: usize = 4096;

fn main() {
    divan::main();
}

fn mix(line_end: &str) -> (Vec<u8>, Vec<Vec<Cell>>) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cells: Vec<Cell> = CellSet::ALL.iter().collect();
    let mut random_case = || {
        random.shuffle(&mut cells);
        cells[..random.usize(1..=Cell::COUNT)].to_vec()
    };
    let cases: Vec<_> = (0..BOARDS).map(|_| random_case()).collect();
    (InputText::new(&cases).to_string().replace('\n', line_end).into_bytes(), cases)
}

#[divan::bench(consts = [false, true])]
fn fast<const CRLF: bool>(bencher: Bencher) {
    let (text, cases) = mix(if CRLF { "\r\n" } else { "\n" });
    let expected: Vec<Board> = cases.into_iter().map(Board::from_iter).collect();
    let mut scanner = Scanner::new();
    let mut boards = Vec::new();
    bencher.counter(ItemsCount::new(BOARDS)).bench_local(|| {
        boards.clear();
        let mut reader = BoardReader::new();
        reader.feed(&scanner.scan(black_box(&text)), &mut boards).unwrap();
        reader.finish(&mut boards).unwrap();
        assert_eq!(boards, expected);
    });
}

#[divan::bench]
fn careful(bencher: Bencher) {
    let (text, expected) = mix("\n");
    bencher.counter(ItemsCount::new(BOARDS)).bench_local(|| {
        let mut reader = CaseReader::new();
        let mut cases = Vec::new();
        reader.feed(black_box(&text), &mut cases).unwrap();
        reader.finish(&mut cases).unwrap();
        assert_eq!(cases, expected);
    });
}
