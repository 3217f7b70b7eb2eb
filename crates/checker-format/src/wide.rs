//! The inner steps of both stages of the fast reader, 64 bytes at a time, with AVX-512 and GFNI.

use core::arch::x86_64::*;

use checker_core::Cell;
use fearless_simd::{Avx512, kernel, prelude::*, u8x64};

const BLOCK: usize = 64;

kernel!(
    /// Appends the numbers that end in `text`, and returns its line breaks, or `None` if it is
    /// unusual. The text is whole blocks, with two bytes before them and one after.
    #[inline(always)]
    pub(crate) fn read_numbers(
        simd: Avx512,
        text: &[u8],
        numbers: &mut [u8],
        count: &mut usize,
    ) -> Option<u64> {
        let splat = |byte: u8| _mm512_set1_epi8(byte as i8);
        let spaces = table(simd, |bits| b"         \t\n  \r  "[bits % 16]);
        let times_ten = table(simd, |digit| 10 * (digit % 16) as u8);
        // In a mask, each bit stands for one byte. These two are the masks of the block before.
        let mut last_digits = u64::from(text[0] > b' ') << 62 | u64::from(text[1] > b' ') << 63;
        let mut last_returns = u64::from(text[1] == b'\r') << 63;
        let mut strange = splat(0);
        let mut too_large = 0;
        let mut line_breaks = 0;
        let mut length = *count;
        for window in text.windows(BLOCK + 3).step_by(BLOCK) {
            let [hundreds, tens, bytes] = [0, 1, 2].map(|at| load(simd, &window[at..]));
            let units = _mm512_sub_epi8(bytes, splat(b'0'));
            let unlike_space = _mm512_xor_si512(_mm512_shuffle_epi8(spaces, bytes), bytes);
            let unlike_both = _mm512_min_epu8(unlike_space, _mm512_subs_epu8(units, splat(9)));
            strange = _mm512_or_si512(strange, unlike_both);

            let returns = _mm512_cmpeq_epi8_mask(bytes, splat(b'\r'));
            let feeds = _mm512_cmpeq_epi8_mask(bytes, splat(b'\n'));
            line_breaks += (returns | feeds & !(returns << 1 | last_returns >> 63)).count_ones();

            let digits = _mm512_cmpgt_epi8_mask(bytes, splat(b' '));
            let ends = digits & !(digits >> 1 | u64::from(window[BLOCK + 2] > b' ') << 63);
            let thirds =
                digits & (digits << 1 | last_digits >> 63) & (digits << 2 | last_digits >> 62);
            too_large |=
                thirds & !ends | _mm512_mask_cmpneq_epi8_mask(thirds, hundreds, splat(b'1'));
            last_digits = digits;
            last_returns = returns;

            // White space is below `0`, so it saturates to a tens digit of zero.
            let tens = _mm512_shuffle_epi8(times_ten, _mm512_subs_epu8(tens, splat(b'0')));
            let values = _mm512_add_epi8(tens, units);
            let values = _mm512_mask_add_epi8(values, thirds, values, splat(100));
            let packed: u8x64<_> = _mm512_maskz_compress_epi8(ends, values).simd_into(simd);
            packed.store_slice(&mut numbers[length..][..BLOCK]);
            length += ends.count_ones() as usize;
        }
        *count = length;
        (too_large | _mm512_test_epi8_mask(strange, strange) == 0).then_some(line_breaks.into())
    }
);

kernel!(
    /// The set of the first `count` cells in `numbers`, as bits. A cell that is off the board adds
    /// nothing, and a repeated cell cancels itself.
    #[inline(always)]
    pub(crate) fn set_of(simd: Avx512, numbers: &[u8], count: usize) -> u128 {
        let mut sums = add_cells(simd, numbers, count, [_mm512_setzero_si512(); 2]);
        if count > BLOCK {
            sums = add_cells(simd, &numbers[2 * BLOCK..], count - BLOCK, sums);
        }
        // Each half of the set is spread over the eight words of a vector.
        let [low, high] = sums;
        let four =
            _mm512_xor_si512(_mm512_unpacklo_epi64(low, high), _mm512_unpackhi_epi64(low, high));
        let two =
            _mm256_xor_si256(_mm512_castsi512_si256(four), _mm512_extracti64x4_epi64::<1>(four));
        let one = _mm_xor_si128(_mm256_castsi256_si128(two), _mm256_extracti128_si256::<1>(two));
        u128::from(_mm_extract_epi64::<1>(one) as u64) << 64
            | u128::from(_mm_cvtsi128_si64(one) as u64)
    }
);

kernel!(
    /// Adds up to 64 cells to the low and the high half of a set.
    ///
    /// Seen as 8 by 8 bits, a half has a cell where the row of its byte meets the column of its bit.
    /// So the sum of eight cells is the product of two bit matrices, which is one GFNI instruction.
    #[inline(always)]
    fn add_cells(simd: Avx512, numbers: &[u8], count: usize, sums: [__m512i; 2]) -> [__m512i; 2] {
        let splat = |byte: u8| _mm512_set1_epi8(byte as i8);
        // The order does not matter, so the first 32 cells go to the even bytes, and the rest to the odd.
        let numbers = &numbers[..2 * BLOCK];
        let gather = |at: usize| {
            let (even, odd) = (load(simd, &numbers[at..]), load(simd, &numbers[at + BLOCK - 1..]));
            _mm512_mask_blend_epi8(0xaaaa_aaaa_aaaa_aaaa, even, odd)
        };
        let places = table(simd, |byte| (byte / 2 + byte % 2 * BLOCK / 2) as u8);
        let is_used = _mm512_cmplt_epu8_mask(places, splat(count as u8));
        let rows = _mm512_min_epu8(gather(0), splat(Cell::ROWS + 1));
        let columns = _mm512_sub_epi8(gather(1), splat(1));
        let [starts, widths] =
            ROWS.each_ref().map(|by_row| _mm512_permutexvar_epi8(rows, load(simd, by_row)));
        let is_cell = _mm512_mask_cmplt_epu8_mask(is_used, columns, widths);
        let cells = _mm512_add_epi8(starts, columns);

        let transposed = |matrix| {
            _mm512_gf2p8affine_epi64_epi8::<0>(table(simd, |byte| 1 << (byte % 8)), matrix)
        };
        // The instruction takes the rows of its second matrix from last to first.
        let bits =
            _mm512_maskz_permutexvar_epi8(is_cell, cells, table(simd, |cell| 0x80 >> (cell % 8)));
        let bytes =
            _mm512_maskz_permutexvar_epi8(is_cell, cells, table(simd, |cell| 1 << (cell / 8)));
        let is_high = _mm512_test_epi8_mask(cells, splat(64));
        let high = _mm512_maskz_mov_epi8(is_high, bytes);
        let bits = transposed(bits);
        let [low_sum, high_sum] = sums;
        let add = |sum, bytes| {
            _mm512_xor_si512(sum, _mm512_gf2p8affine_epi64_epi8::<0>(transposed(bytes), bits))
        };
        [add(low_sum, _mm512_xor_si512(bytes, high)), add(high_sum, high)]
    }
);

/// For each row, the index of its first cell, and its width.
static ROWS: [[u8; BLOCK]; 2] = {
    let mut starts = [0; _];
    let mut widths = [0; _];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        starts[cell.row() as usize] = index as u8 + 1 - cell.column();
        widths[cell.row() as usize] = cell.column();
        index += 1;
    }
    [starts, widths]
};

#[inline(always)]
fn load(simd: Avx512, bytes: &[u8]) -> __m512i {
    u8x64::from_slice(simd, &bytes[..BLOCK]).into()
}

#[inline(always)]
fn table(simd: Avx512, entry: impl Fn(usize) -> u8) -> __m512i {
    u8x64::from_fn(simd, entry).into()
}
