//! The rayon pool. It starts on first need, because a contest file is solved in less time.

use std::sync::OnceLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub struct Threads {
    wanted: Option<u16>,
    /// `None` if the system gives no more threads. The work is then done on this one.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Threads {
    pub fn new(wanted: Option<u16>) -> Self {
        Self { wanted, pool: OnceLock::new() }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            // rayon takes zero to mean one thread for each core.
            let builder = ThreadPoolBuilder::new().num_threads(self.wanted.unwrap_or(0).into());
            builder.use_current_thread().build().ok()
        };
        self.pool.get_or_init(start).as_ref()
    }

    pub fn count(&self) -> usize {
        self.pool().map_or(1, ThreadPool::current_num_threads)
    }

    /// Maps in parallel, keeping the order.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.par_iter().with_max_len(1).map(&work).collect()),
            None => items.iter().map(work).collect(),
        }
    }

    /// Runs `work` once on each thread.
    pub fn on_each(&self, work: impl Fn() + Sync) {
        match self.pool() {
            Some(pool) => drop(pool.broadcast(|_| work())),
            None => work(),
        }
    }
}
