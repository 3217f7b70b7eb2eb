//! The fast reader's first stage: text to small numbers, with SIMD and without context.

#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

/// The bytes in one vector.
const VECTOR: usize = 32;
const BLOCK: usize = 2 * VECTOR;
/// A number is read at its last digit, from up to two digits before.
const BEHIND: usize = 2;
/// What is behind a text, and one byte ahead to see whether a number ends.
const MARGINS: usize = BEHIND + 1;
/// The text that goes through each step before the next step starts. It fits the fastest cache.
const STRIP: usize = 64 * BLOCK;
/// How far a vector may be stored or loaded past the last number.
const OVERRUN: usize = 2 * BLOCK;

/// Does the bulk of a [`BoardReader`](crate::BoardReader)'s work ahead of time.
///
/// A scan needs nothing but its own chunk, so chunks can be scanned on many threads, in any order.
/// A scanner only holds buffers, and may go from one input to another.
///
/// ```
/// use checker_format::{BoardReader, Scanner};
///
/// let (mut scanner, mut boards) = (Scanner::new(), Vec::new());
/// let scanned = scanner.scan(b"1\n2\n9 4\n9 6\n");
/// BoardReader::new().feed(&scanned, &mut boards)?;
/// assert_eq!(boards.len(), 1);
/// # Ok::<(), checker_format::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Scanner {
    numbers: Vec<u8>,
    keys: Vec<u8>,
}

/// A chunk of input, ready for [`BoardReader::feed`](crate::BoardReader::feed). [`Scanner`] has
/// an example.
#[derive(Debug)]
pub struct Scanned<'a> {
    /// The chunk's edges may cut a token or a character, so they are left to the careful reader.
    pub(crate) head: &'a [u8],
    pub(crate) body: Option<Body<'a>>,
    pub(crate) tail: &'a [u8],
}

/// Text that follows white space, ends with a whole number, and holds nothing but numbers below
/// 200, spaces, tabs and line breaks.
#[derive(Debug)]
pub(crate) struct Body<'a> {
    pub text: &'a [u8],
    pub count: usize,
    /// That many numbers, and then at least [`OVERRUN`] bytes of rubbish.
    pub numbers: &'a [u8],
    /// For each number, the [`key`] that it makes with the next. AVX-512 makes and needs no keys.
    pub keys: &'a [u8],
    pub line_breaks: u64,
    pub level: Level,
}

impl Scanner {
    /// A scanner that has not allocated yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Scans any bytes. Chunks of many kilobytes are fastest.
    pub fn scan<'a>(&'a mut self, chunk: &'a [u8]) -> Scanned<'a> {
        self.scan_at(best_level(), chunk)
    }

    pub(crate) fn scan_at<'a>(&'a mut self, level: Level, chunk: &'a [u8]) -> Scanned<'a> {
        self.split(level, chunk).unwrap_or(Scanned { head: chunk, body: None, tail: &[] })
    }

    fn split<'a>(&'a mut self, level: Level, chunk: &'a [u8]) -> Option<Scanned<'a>> {
        // The head takes the first token, so a large number of cases never reaches the body.
        let ends_number =
            |&end: &usize| chunk[end - 1].is_ascii_digit() && chunk[end].is_ascii_whitespace();
        let start = (BEHIND..chunk.len()).find(ends_number)? + 1;
        let end = (start..chunk.len()).rfind(ends_number)?;
        let text = &chunk[start..end];
        let margined = &chunk[start - BEHIND..=end];

        // At most every other byte ends a number.
        let room = margined.len() / 2 + OVERRUN;
        self.numbers.resize(self.numbers.len().max(room), 0);
        let (count, line_breaks) =
            dispatch!(level, simd => scan_body(simd, margined, &mut self.numbers, &mut self.keys))?;
        let body =
            Body { text, count, numbers: &self.numbers, keys: &self.keys, line_breaks, level };
        Some(Scanned { head: &chunk[..start], body: Some(body), tail: &chunk[end..] })
    }
}

/// The processor's SIMD level if `std` can detect it, and otherwise the one compiled for.
fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Writes the numbers and keys of a body, which comes with its margins. Returns how many numbers
/// and how many line breaks it has.
///
/// ```text
/// for each byte: the number that ends there, plus 1, or else 0
/// add neighbours in pairs; two numbers never end side by side, so nothing is lost
/// drop the zeros, and subtract the 1
/// make a key of each number and the next
/// ```
///
/// Each step has a loop of its own, because the processor overlaps short loops better.
#[inline(always)]
fn scan_body<S: Simd>(
    simd: S,
    text: &[u8],
    numbers: &mut [u8],
    keys: &mut Vec<u8>,
) -> Option<(usize, u64)> {
    let mut count = 0;
    let mut line_breaks = 0;
    let mut keyed = 0;
    let mut pairs = [u8x32::splat(simd, 0); STRIP / BLOCK];
    for start in (0..text.len() - MARGINS).step_by(STRIP) {
        let rest = &text[start..];
        let mut padded = None;
        let strip = rest.first_chunk().unwrap_or_else(|| {
            let padded = padded.insert([b' '; _]);
            // The last byte is the margin, whose line break the tail counts.
            padded[..rest.len() - 1].copy_from_slice(&rest[..rest.len() - 1]);
            padded
        });
        let blocks = (rest.len() - MARGINS).min(STRIP).div_ceil(BLOCK);
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = simd.level().as_avx512() {
            let text = &strip[..blocks * BLOCK + MARGINS];
            line_breaks += crate::wide::read_numbers(simd, text, numbers, &mut count)?;
            continue;
        }
        keys.resize(numbers.len(), 0);
        let pairs = &mut pairs[..blocks];
        let keys = &mut keys[..];
        line_breaks += read_pairs(simd, strip, pairs)?;
        for &pairs in &*pairs {
            let ends = !pairs.simd_eq(0);
            (pairs - 1).compress(ends).store_slice(&mut numbers[count..][..VECTOR]);
            count += ends.to_bitmask().count_ones() as usize;
        }
        // Which numbers are rows is not known yet, but a vector makes every key for the price of one.
        for start in (keyed..count).step_by(VECTOR) {
            let numbers = &numbers[start..][..=VECTOR];
            let rows = (u8x32::from_slice(simd, &numbers[..VECTOR]) - 1).min(17);
            let columns = (u8x32::from_slice(simd, &numbers[1..]) - 1).min(13);
            (rows + look_up(columns, |column| 18u8.wrapping_mul(column)))
                .store_slice(&mut keys[start..][..VECTOR]);
        }
        keyed = count.saturating_sub(1);
    }
    Some((count, line_breaks))
}

/// One byte for `row column`. No two cells share it, nor a cell and a pair that is off the board.
#[inline(always)]
pub(crate) const fn key(row: u8, column: u8) -> u8 {
    const fn clamped(number: u8, most: u8) -> u8 {
        if number.wrapping_sub(1) < most { number.wrapping_sub(1) } else { most }
    }
    clamped(row, 17) + 18 * clamped(column, 13)
}

/// Gives each pair of bytes the number that ends in it, plus 1, or else 0. Returns the number of
/// line breaks, or `None` if the text is unusual.
#[inline(always)]
fn read_pairs<S: Simd>(
    simd: S,
    strip: &[u8; STRIP + MARGINS],
    pairs: &mut [u8x32<S>],
) -> Option<u64> {
    let zero = u8x32::splat(simd, 0);
    let mut census = Census { line_breaks: zero, faults: zero };
    for (block, pairs) in (0..STRIP / BLOCK).zip(pairs) {
        let low = read_vector(simd, &strip[BLOCK * block..], &mut census);
        let high = read_vector(simd, &strip[BLOCK * block + VECTOR..], &mut census);
        *pairs = low.pairwise_widening_add().saturating_narrow(high.pairwise_widening_add());
    }
    let line_breaks = census.line_breaks.iter().map(|&count| u64::from(count)).sum();
    census.faults.simd_eq(0).all_true().then_some(line_breaks)
}

/// For each place in a vector. A strip has too few vectors to overflow a byte.
struct Census<S: Simd> {
    line_breaks: u8x32<S>,
    /// Not zero once a byte or a number was unusual.
    faults: u8x32<S>,
}

/// For each byte: the number that ends there, plus 1, or else 0.
#[inline(always)]
fn read_vector<S: Simd>(simd: S, text: &[u8], census: &mut Census<S>) -> u8x32<S> {
    let hundreds = u8x32::from_slice(simd, &text[..VECTOR]);
    let tens = u8x32::from_slice(simd, &text[1..][..VECTOR]);
    let units = u8x32::from_slice(simd, &text[BEHIND..][..VECTOR]);
    let ahead = u8x32::from_slice(simd, &text[BEHIND + 1..][..VECTOR]);

    let (cr, lf) = (units.simd_eq(b'\r'), units.simd_eq(b'\n'));
    census.line_breaks -= ones(simd, cr | (lf & !tens.simd_eq(b'\r')));
    // No two of the four kinds of white space share their low four bits.
    let unlike_space =
        look_up(units & 15, |bits| b"         \t\n  \r  "[usize::from(bits)]) ^ units;
    let unlike_digit = (units - b'0').saturating_sub(9);
    let three_digits = is_digit(hundreds.min(tens).min(units));
    let too_large = three_digits & (is_digit(ahead) | !hundreds.simd_eq(b'1'));
    census.faults |= unlike_space.min(unlike_digit) | ones(simd, too_large);

    // White space is below `0`, so it saturates to a tens digit of zero.
    let tens_plus_one = look_up(tens.saturating_sub(b'0'), |digit| 10 * digit + 1);
    let values = (ones(simd, three_digits) & 100) + tens_plus_one + (units - b'0');
    values & ones(simd, is_digit(units) & !is_digit(ahead))
}

/// Applies `table` to each byte. A byte above 15 gives rubbish.
#[inline(always)]
fn look_up<S: Simd>(bytes: u8x32<S>, table: impl Fn(u8) -> u8) -> u8x32<S> {
    u8x32::from_fn(bytes.simd, |at| table(at as u8 % 16)).swizzle_dyn_within_blocks(bytes)
}

/// All ones, which is -1, where the mask is set, and zero elsewhere.
#[inline(always)]
fn ones<S: Simd>(simd: S, mask: mask8x32<S>) -> u8x32<S> {
    mask.select(u8x32::splat(simd, u8::MAX), u8x32::splat(simd, 0))
}

/// Exact for the bytes that a body may hold; any other byte fails the scan anyway.
#[inline(always)]
fn is_digit<S: Simd>(bytes: u8x32<S>) -> mask8x32<S> {
    bytes.cast_signed().simd_gt(b' ' as i8)
}
