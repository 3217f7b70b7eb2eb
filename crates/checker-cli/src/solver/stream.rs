//! One large input on all threads.
//!
//! Each thread takes a chunk through every stage: read, scan, assemble, search. Only assembling
//! boards needs the chunks in order, so only there does a thread wait for its turn.

use std::io;
use std::path::Path;
use std::sync::{Condvar, Mutex};

use checker_core::Board;
use checker_format::{BoardReader, Scanned, Scanner};

use super::buffer::Buffer;
use super::chunks::{CHUNK, Chunks};
use crate::boards::{Answers, answers_to};
use crate::error::Error;
use crate::files::{Input, format_error};
use crate::progress::Progress;
use crate::threads::Threads;

pub(super) fn solve(
    input: &Input,
    is_regular: bool,
    threads: &Threads,
    progress: &Progress,
) -> Result<Answers, Error> {
    let pipeline = Pipeline {
        path: &input.path,
        chunks: Chunks::new(input.open()?, is_regular),
        assembly: Mutex::new(Assembly {
            turn: 0,
            cases: 0,
            reader: Some(BoardReader::new()),
            error: None,
        }),
        turn_passed: Condvar::new(),
        answers: Mutex::default(),
        progress,
    };
    // A stream may well be short, so threads only start once it has filled a chunk.
    if is_regular || pipeline.step(&mut Buffers::new()).is_some() {
        threads.on_each(|| {
            let mut buffers = Buffers::new();
            while pipeline.step(&mut buffers).is_some() {}
        });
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
    progress: &'a Progress,
}

struct Assembly {
    /// The chunk to assemble next.
    turn: u64,
    /// The cases in the chunks before it.
    cases: usize,
    /// `None` once the input has ended or failed.
    reader: Option<BoardReader>,
    error: Option<Error>,
}

struct Buffers {
    text: Buffer,
    scanner: Scanner,
    boards: Vec<Board>,
}

impl Buffers {
    fn new() -> Self {
        Self { text: Buffer::new(CHUNK), scanner: Scanner::new(), boards: Vec::new() }
    }
}

impl Pipeline<'_> {
    /// Solves one chunk. `None` means that no more are needed.
    fn step(&self, Buffers { text, scanner, boards }: &mut Buffers) -> Option<()> {
        let text = text.bytes();
        let chunk = self.chunks.read_next(text)?;
        let length = *chunk.length.as_ref().unwrap_or(&0);
        let scanned = chunk.length.map(|length| scanner.scan(&text[..length]));

        let assembly = self.assembly.lock().unwrap();
        let mut assembly = self
            .turn_passed
            .wait_while(assembly, |assembly| assembly.turn != chunk.number)
            .unwrap();
        boards.clear();
        if let Some(reader) = assembly.reader.take() {
            let head = if chunk.number == 0 { &text[..length] } else { &[] };
            match self.assemble(reader, scanned, head, length < CHUNK, boards) {
                Ok(reader) => assembly.reader = reader,
                Err(error) => assembly.error = Some(error),
            }
        }
        let (cases, goes_on) =
            (assembly.cases..assembly.cases + boards.len(), assembly.reader.is_some());
        (assembly.turn, assembly.cases) = (chunk.number + 1, cases.end);
        drop(assembly);
        self.turn_passed.notify_all();

        let found = answers_to(boards);
        let mut answers = self.answers.lock().unwrap();
        if answers.len() < cases.end {
            answers.resize(cases.end, 0);
        }
        answers[cases].copy_from_slice(&found);
        self.progress.advance(length);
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
    ) -> Result<Option<BoardReader>, Error> {
        let scanned = scanned.map_err(|error| Error::io(self.path, "read", &error))?;
        let fed = reader.feed(&scanned, boards);
        let rest = fed.and_then(|()| {
            if is_last { reader.finish(boards).map(|()| None) } else { Ok(Some(reader)) }
        });
        rest.map_err(|error| format_error(self.path, &error, head))
    }
}
