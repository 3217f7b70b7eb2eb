//! Handing the chunks of one input to several threads.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Mutex;

use crate::testdata::fill;

/// Small enough that the text stays in the processor's cache from reading to scanning.
pub(super) const CHUNK: usize = 128 << 10;

pub(super) struct Chunks {
    file: File,
    /// Threads read a regular file at their own offsets, all at once, and a stream in turn.
    is_regular: bool,
    /// The number of the next chunk, until there is none.
    next: Mutex<Option<u64>>,
}

pub(super) struct Chunk {
    pub number: u64,
    /// Short of [`CHUNK`] at the end of the input.
    pub length: io::Result<usize>,
}

impl Chunks {
    pub fn new(file: File, is_regular: bool) -> Self {
        // A pipe that holds several chunks lets its writer work while we do. Files just refuse.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&file, 8 * CHUNK);
        Self { file, is_regular, next: Mutex::new(Some(0)) }
    }

    /// Reads a chunk that no other thread gets. Chunks of a regular file never run out: past its
    /// end they are empty.
    pub fn read_next(&self, buffer: &mut [u8]) -> Option<Chunk> {
        let mut next = self.next.lock().unwrap();
        let number = (*next)?;
        *next = Some(number + 1);
        if self.is_regular {
            drop(next);
            let length =
                fill(buffer, |rest, done| read_at(&self.file, rest, number * CHUNK as u64 + done));
            return Some(Chunk { number, length });
        }
        let length = fill(buffer, |rest, _| (&self.file).read(rest));
        if !matches!(length, Ok(CHUNK)) {
            // Reading on after the end would make a terminal wait for a second Ctrl-D.
            *next = None;
        }
        Some(Chunk { number, length })
    }
}

fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, buffer, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, buffer, offset);
}
