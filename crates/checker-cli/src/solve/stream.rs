//! One large input on all threads.
//!
//! Each thread reads a chunk, scans it and assembles its boards. When it has enough boards, it
//! searches them. Only assembling needs the chunks in order, so only there does a thread wait.

use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::{Condvar, Mutex};

use checker_core::Board;
use checker_format::{BoardReader, Scanned, Scanner};
use checker_judge::cases::{Answers, answers_to};

use super::buffer::Buffer;
use super::chunks::{CHUNK, Chunks};
use super::{Meter, Threads};
use crate::error::CliError;
use crate::testdata::{Input, format_error};

/// A thread gathers this many boards before it searches, so that few lanes of the search idle.
const SEARCHED_AT_ONCE: usize = 8192;

pub(super) fn solve(
    input: &Input,
    threads: &Threads,
    meter: &dyn Meter,
) -> Result<Answers, CliError> {
    let file = input.open()?;
    let is_regular = !input.is_stream();
    meter.count_bytes(file.metadata().ok().filter(|_| is_regular).map(|found| found.len()));
    let pipeline = Pipeline {
        path: &input.path,
        chunks: Chunks::new(file, is_regular),
        assembly: Mutex::new(Assembly {
            turn: 0,
            cases: 0,
            reader: Some(BoardReader::new()),
            error: None,
        }),
        turn_passed: Condvar::new(),
        answers: Mutex::default(),
        meter,
    };
    // A stream may well be short, so threads only start once it has filled a chunk.
    if is_regular || pipeline.work(1) {
        threads.on_each(|| _ = pipeline.work(usize::MAX));
    }
    match pipeline.assembly.into_inner().unwrap().error {
        Some(error) => Err(error),
        None => Ok(pipeline.answers.into_inner().unwrap()),
    }
}

struct Pipeline<'a> {
    path: &'a Path,
    chunks: Chunks,
    assembly: Mutex<Assembly>,
    turn_passed: Condvar,
    answers: Mutex<Answers>,
    meter: &'a dyn Meter,
}

struct Assembly {
    /// The chunk to assemble next.
    turn: u64,
    /// The cases in the chunks before it.
    cases: usize,
    /// `None` once the input has ended or failed.
    reader: Option<BoardReader>,
    error: Option<CliError>,
}

struct Buffers {
    text: Buffer,
    scanner: Scanner,
    /// The boards that wait for a search.
    boards: Vec<Board>,
    /// Their places in the input, chunk by chunk.
    places: Vec<Range<usize>>,
}

impl Buffers {
    fn new() -> Self {
        Self {
            text: Buffer::new(CHUNK),
            scanner: Scanner::new(),
            boards: Vec::new(),
            places: Vec::new(),
        }
    }
}

impl Pipeline<'_> {
    /// Solves up to this many chunks, and says whether more are left.
    fn work(&self, chunks: usize) -> bool {
        let mut buffers = Buffers::new();
        let goes_on = (0..chunks).all(|_| {
            if buffers.boards.len() >= SEARCHED_AT_ONCE {
                self.search(&mut buffers);
            }
            self.read(&mut buffers).is_some()
        });
        self.search(&mut buffers);
        goes_on
    }

    fn search(&self, Buffers { boards, places, .. }: &mut Buffers) {
        let found = answers_to(boards);
        let mut found = &found[..];
        let mut answers = self.answers.lock().unwrap();
        for place in places.drain(..) {
            if answers.len() < place.end {
                answers.resize(place.end, 0);
            }
            let (these, rest) = found.split_at(place.len());
            answers[place].copy_from_slice(these);
            found = rest;
        }
        boards.clear();
    }

    /// Adds the boards of one chunk to those that wait. `None` means that no more are needed.
    fn read(&self, Buffers { text, scanner, boards, places }: &mut Buffers) -> Option<()> {
        let text = text.bytes();
        let chunk = self.chunks.read_next(text)?;
        let length = *chunk.length.as_ref().unwrap_or(&0);
        let scanned = chunk.length.map(|length| scanner.scan(&text[..length]));

        let assembly = self.assembly.lock().unwrap();
        let mut assembly = self
            .turn_passed
            .wait_while(assembly, |assembly| assembly.turn != chunk.number)
            .unwrap();
        let waiting = boards.len();
        if let Some(reader) = assembly.reader.take() {
            let head = if chunk.number == 0 { &text[..length] } else { &[] };
            match self.assemble(reader, scanned, head, length < CHUNK, boards) {
                Ok(reader) => assembly.reader = reader,
                Err(error) => assembly.error = Some(error),
            }
        }
        let cases = assembly.cases..assembly.cases + boards.len() - waiting;
        let goes_on = assembly.reader.is_some();
        assembly.turn = chunk.number + 1;
        assembly.cases = cases.end;
        drop(assembly);
        self.turn_passed.notify_all();

        places.push(cases);
        self.meter.advance(length);
        goes_on.then_some(())
    }

    /// Gives the reader back unless this is the last chunk.
    fn assemble(
        &self,
        mut reader: BoardReader,
        scanned: io::Result<Scanned<'_>>,
        head: &[u8],
        is_last: bool,
        boards: &mut Vec<Board>,
    ) -> Result<Option<BoardReader>, CliError> {
        let scanned = scanned.map_err(|error| CliError::io(self.path, "read", &error))?;
        let fed = reader.feed(&scanned, boards);
        let rest = fed.and_then(|()| {
            if is_last { reader.finish(boards).map(|()| None) } else { Ok(Some(reader)) }
        });
        rest.map_err(|error| format_error(self.path, &error, head))
    }
}
