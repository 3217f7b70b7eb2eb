//! Decompressing a member of a zip.

use std::cell::Cell;
use std::io::{BufReader, Read, Seek, SeekFrom};

use flate2::bufread::DeflateDecoder;
use flate2::{Crc, Decompress};
use zip::result::{ZipError, ZipResult};
use zip::{CompressionMethod, ZipReadOptions};

use super::directory::Record;

thread_local! {
    /// All members share it. It is an aligned block of about 50 KB, and glibc often cannot use such
    /// a block again once it is freed. So a new one for each member would make our memory grow.
    static INFLATER: Cell<Option<Decompress>> = const { Cell::new(None) };
}

/// Puts at `most` this many bytes of a member of the `zip` into the empty `bytes`. If the member
/// ends before that, its CRC is checked.
pub fn decompress(
    zip: &mut (impl Read + Seek),
    Record { fields, data_start, .. }: &Record,
    most: u64,
    bytes: &mut Vec<u8>,
) -> ZipResult<()> {
    if fields.compression() != CompressionMethod::Deflated || fields.encrypted() {
        fields.as_ref().with_reader(zip, ZipReadOptions::new())?.take(most).read_to_end(bytes)?;
        return Ok(());
    }
    zip.seek(SeekFrom::Start(*data_start))?;
    let deflated = BufReader::new(zip.take(fields.compressed_size()));
    let mut inflater = INFLATER.take().unwrap_or_else(|| Decompress::new(false));
    inflater.reset(false);
    let mut decoder = DeflateDecoder::new_with_decompress(deflated, inflater);
    let result = decoder.by_ref().take(most).read_to_end(bytes);
    INFLATER.set(Some(decoder.into_parts().1));
    let is_whole = (result? as u64) < most;
    let mut crc = Crc::new();
    crc.update(bytes);
    if is_whole && crc.sum() != fields.crc32() {
        return Err(ZipError::InvalidArchive("wrong CRC".into()));
    }
    Ok(())
}
