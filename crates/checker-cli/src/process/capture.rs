//! Draining a pipe on its own thread.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{mem, thread};

/// Keeps the start and the end of what is too long.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    drained: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let (done, drained) = mpsc::channel();
        let capture = Self { bytes: Arc::default(), limit, drained };
        let bytes = Arc::clone(&capture.bytes);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 64 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut bytes = bytes.lock().unwrap();
                bytes.extend(&buffer[..length]);
                if let Some(excess) = bytes.len().checked_sub(limit) {
                    bytes.drain(limit / 2..limit / 2 + excess);
                }
            }
            let _ = done.send(());
        })?;
        Ok(capture)
    }

    pub fn is_full(&self) -> bool {
        self.bytes.lock().unwrap().len() == self.limit
    }

    /// Waits only briefly, in case a process that could not be killed still holds the pipe.
    pub fn finish(self) -> Vec<u8> {
        let _ = self.drained.recv_timeout(Duration::from_secs(1));
        mem::take(&mut self.bytes.lock().unwrap())
    }
}
