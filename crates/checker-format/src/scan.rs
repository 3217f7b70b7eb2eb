//! The fast reader's first stage: text to small numbers, with SIMD and without context.

#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

const BLOCK: usize = 32;
/// A number is read at its last digit, from up to two digits before; a third rules it out.
const BEHIND: usize = 3;
/// A block, what is behind it, and one byte ahead to see whether a number ends.
const WINDOW: usize = BEHIND + BLOCK + 1;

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
    pub numbers: &'a [u8],
    /// For each number, the [`key`] that it makes with the next. The last one's means nothing.
    pub keys: &'a [u8],
    pub line_breaks: u64,
}

impl Scanner {
    /// A scanner that has not allocated yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Scans any bytes. Chunks of many kilobytes are fastest.
    pub fn scan<'a>(&'a mut self, chunk: &'a [u8]) -> Scanned<'a> {
        self.scan_at(Level::try_detect().unwrap_or(Level::baseline()), chunk)
    }

    fn scan_at<'a>(&'a mut self, level: Level, chunk: &'a [u8]) -> Scanned<'a> {
        self.split(level, chunk).unwrap_or(Scanned { head: chunk, body: None, tail: &[] })
    }

    fn split<'a>(&'a mut self, level: Level, chunk: &'a [u8]) -> Option<Scanned<'a>> {
        // The head takes the first token, so a large number of cases never reaches the body.
        let ends_number =
            |&end: &usize| chunk[end - 1].is_ascii_digit() && chunk[end].is_ascii_whitespace();
        let start = (BEHIND..chunk.len()).find(ends_number)? + 1;
        let end = (start..chunk.len()).rfind(ends_number)?;
        let (text, margined) = (&chunk[start..end], &chunk[start - BEHIND..=end]);

        // At most every other byte ends a number, and each store writes a whole block.
        let room = margined.len() / 2 + BLOCK;
        self.numbers.resize(self.numbers.len().max(room), 0);
        self.keys.resize(self.numbers.len(), 0);
        let (count, line_breaks) =
            dispatch!(level, simd => scan_body(simd, margined, &mut self.numbers, &mut self.keys))?;
        let body =
            Body { text, numbers: &self.numbers[..count], keys: &self.keys[..count], line_breaks };
        Some(Scanned { head: &chunk[..start], body: Some(body), tail: &chunk[end..] })
    }
}

/// Writes the numbers and keys of a body, given with its margins, and counts them and the line breaks.
#[inline(always)]
fn scan_body<S: Simd>(
    simd: S,
    mut text: &[u8],
    numbers: &mut [u8],
    keys: &mut [u8],
) -> Option<(usize, u64)> {
    let mut totals = Totals { numbers: 0, line_breaks: 0 };
    while let Some(window) = text.first_chunk() {
        scan_block(simd, window, numbers, &mut totals)?;
        text = &text[BLOCK..];
    }
    // The last byte is the margin, white space that the tail counts.
    let rest = &text[..text.len() - 1];
    let mut window = [b' '; WINDOW];
    window[..rest.len()].copy_from_slice(rest);
    scan_block(simd, &window, numbers, &mut totals)?;
    // Which numbers are rows is not known yet, but a vector makes every key for the price of one.
    for ((slot, &row), &column) in
        keys[..totals.numbers].iter_mut().zip(&*numbers).zip(&numbers[1..])
    {
        *slot = key(row, column);
    }
    Some((totals.numbers, totals.line_breaks))
}

/// One byte for `row column`. No two cells share it, nor a cell and a pair that is off the board.
#[inline(always)]
pub(crate) const fn key(row: u8, column: u8) -> u8 {
    const fn clamped(number: u8, most: u8) -> u8 {
        if number.wrapping_sub(1) < most { number.wrapping_sub(1) } else { most }
    }
    14 * clamped(row, 17) + clamped(column, 13)
}

struct Totals {
    numbers: usize,
    line_breaks: u64,
}

#[inline(always)]
fn scan_block<S: Simd>(
    simd: S,
    window: &[u8; WINDOW],
    numbers: &mut [u8],
    totals: &mut Totals,
) -> Option<()> {
    let fourth = u8x32::from_slice(simd, &window[..BLOCK]);
    let hundreds = u8x32::from_slice(simd, &window[1..][..BLOCK]);
    let tens = u8x32::from_slice(simd, &window[2..][..BLOCK]);
    let units = u8x32::from_slice(simd, &window[BEHIND..][..BLOCK]);
    let ahead = u8x32::from_slice(simd, &window[BEHIND + 1..]);

    let (cr, lf) = (units.simd_eq(b'\r'), units.simd_eq(b'\n'));
    let known = (units - b'0').simd_le(9) | cr | lf | units.simd_eq(b' ') | units.simd_eq(b'\t');
    let ends = is_digit(units) & !is_digit(ahead);
    let three_digits = is_digit(tens) & is_digit(hundreds);
    let too_large = ends & three_digits & (is_digit(fourth) | !hundreds.simd_eq(b'1'));
    if (too_large | !known).any_true() {
        return None;
    }

    // White space is below `0`, so it saturates to a tens digit of zero.
    let twice = tens.saturating_sub(b'0') + tens.saturating_sub(b'0');
    let values = (units - b'0') + twice + twice + twice + twice + twice;
    let values = three_digits.select(values + 100, values);
    values.compress(ends).store_slice(&mut numbers[totals.numbers..][..BLOCK]);
    totals.numbers += ends.to_bitmask().count_ones() as usize;
    totals.line_breaks += u64::from((cr | (lf & !tens.simd_eq(b'\r'))).to_bitmask().count_ones());
    Some(())
}

/// Exact for the bytes that a body may hold; any other byte fails the scan anyway.
#[inline(always)]
fn is_digit<S: Simd>(bytes: u8x32<S>) -> fearless_simd::mask8x32<S> {
    bytes.cast_signed().simd_gt(b' ' as i8)
}
