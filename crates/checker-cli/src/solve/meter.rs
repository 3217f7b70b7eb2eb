//! Telling how far the work has come.

pub trait Meter: Sync {
    /// Starts counting bytes, towards `total` if that is known.
    fn count_bytes(&self, total: Option<u64>);

    fn count_inputs(&self, done: usize, total: usize);

    fn advance(&self, steps: usize);
}
