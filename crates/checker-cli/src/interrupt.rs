//! Ctrl-C and its kin. They end the program at once, unless a [`Hold`] asks for time to tidy up.

use std::cell::Cell;
use std::io;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::sync::{Once, mpsc};
use std::thread;
use std::time::Duration;

/// Holds are ignored after this long, since one may be stuck on a pipe.
const GRACE: Duration = Duration::from_secs(5);

/// The signal that arrived, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);
/// How many threads have a hold.
static HOLDERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static HOLDS_HERE: Cell<usize> = const { Cell::new(0) };
}

/// While one exists, a signal only sets [`has_arrived`]. The program dies when the last is dropped.
pub struct Hold(());

pub fn has_arrived() -> bool {
    SIGNAL.load(SeqCst) != 0
}

pub fn hold() -> Hold {
    static WATCH: Once = Once::new();
    // If the signals cannot be caught, they keep their usual effect.
    WATCH.call_once(|| drop(system::watch()));
    if HOLDS_HERE.replace(HOLDS_HERE.get() + 1) == 0 {
        HOLDERS.fetch_add(1, SeqCst);
        if has_arrived() {
            release();
        }
    }
    Hold(())
}

/// Waits for a slow system call on another thread, and gives up when a signal arrives.
pub fn cut_short(call: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<()> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(call()))?;
    while !has_arrived() {
        if let Ok(result) = receiver.recv_timeout(Duration::from_millis(50)) {
            return result;
        }
    }
    Err(io::ErrorKind::Interrupted.into())
}

impl Drop for Hold {
    fn drop(&mut self) {
        if HOLDS_HERE.replace(HOLDS_HERE.get() - 1) == 1 {
            release();
        }
    }
}

/// After a signal this never returns, so that no new work starts.
fn release() {
    let was_last = HOLDERS.fetch_sub(1, SeqCst) == 1;
    if has_arrived() {
        end(was_last);
    }
}

fn arrive(signal: i32) {
    SIGNAL.store(signal, SeqCst);
    end(HOLDERS.load(SeqCst) == 0);
}

fn end(now: bool) -> ! {
    if !now {
        thread::sleep(GRACE);
    }
    system::die_of(SIGNAL.load(SeqCst))
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};
    use std::sync::Arc;
    use std::{fs, process, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// A signal that our parent ignores stays ignored.
    pub fn watch() -> io::Result<()> {
        // Under `ulimit -f`, this signal would kill us. If it is caught, only the write fails.
        if !is_ignored(SIGXFSZ) {
            signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        }
        let mut signals = Signals::new([0; 0])?;
        let watched = signals.handle();
        thread::Builder::new().spawn(move || signals.forever().for_each(super::arrive))?;
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        wanted
            .filter(|&signal| !is_ignored(signal))
            .try_for_each(|signal| watched.add_signal(signal))
    }

    /// Only Linux says so without `unsafe`. Elsewhere, `nohup` shows in that it takes standard
    /// output off the terminal.
    fn is_ignored(signal: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask & (1 << (signal - 1)) != 0,
            None => signal == SIGHUP && !io::stdout().is_terminal(),
        }
    }

    pub fn die_of(signal: i32) -> ! {
        let _ = emulate_default_handler(signal);
        process::exit(128 + signal)
    }
}

#[cfg(windows)]
mod system {
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

    pub fn watch() -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(|| super::arrive(STATUS_CONTROL_C_EXIT.cast_signed()))
    }

    pub fn die_of(status: i32) -> ! {
        std::process::exit(status)
    }
}
