//! Memory for the kernel to copy a file into.

const PAGE: usize = 4096;

/// It starts on a page. A large allocation starts 16 bytes into one, where AMD's Zen 3 takes four
/// times as long over the copy.
pub(super) struct Buffer(Vec<u8>);

impl Buffer {
    pub fn new(length: usize) -> Self {
        Self(vec![0; length + PAGE])
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        let start = self.0.as_ptr().addr().wrapping_neg() % PAGE;
        let length = self.0.len() - PAGE;
        &mut self.0[start..][..length]
    }
}
