//! The **directory** of a zip is the list of its members, at its end. It has no checksum.
//!
//! A damaged directory may still be readable, and only leave a student out. So we look at it one
//! record at a time, before we trust it or keep it in memory.

use std::io::{self, Read, Seek, SeekFrom};

use bstr::ByteSlice;
use zip::read::{Config, ZipFileEntry};
use zip::unstable::read::ZipIterable;

use super::limits::Loan;
use super::obstacle::Obstacle;

/// Each member starts with a header: this mark, some numbers, and its name.
const MEMBER_MARK: &[u8] = b"PK\x03\x04";
const HEADER_BYTES: usize = 30;
const NAME_LENGTH_AT: usize = 26;
/// A record of the directory has these bytes, then a name, and then extra fields and a comment.
const RECORD_BYTES: u64 = 46;
/// One of these follows the last record. The second is for Zip64.
const END_MARKS: [&[u8]; 2] = [b"PK\x05\x06", b"PK\x06\x06"];
/// A zip may start with other bytes, such as a program that unpacks it.
const LONGEST_PREFIX: u64 = 16 << 20;
/// An empty extra field has 4 bytes in a zip, and up to this many times more in memory.
const EXTRA_FIELD_GROWTH: u64 = 16;

/// Refuses a directory that is damaged or too large. The memory that it will need joins the `loan`.
pub fn check(reader: &mut (impl Read + Seek), loan: &mut Loan) -> Result<(), Obstacle> {
    let length = reader.seek(SeekFrom::End(0)).map_err(refusal)?;
    let mut directory = ZipIterable::try_new(&mut *reader, Config::default()).map_err(refusal)?;
    loan.totals.count_members(directory.len())?;
    let records = directory.files().map_err(refusal)?;
    let mut first_member = length;
    let mut packed_bytes = 0_u64;
    while let Some(record) = records.next() {
        let record = record.map_err(refusal)?;
        let is_last = records.is_empty();
        let reader = records.reader_mut();
        let end = reader.stream_position().map_err(refusal)?;
        let name_bytes = record.name_raw().len() as u64;
        let extra_bytes =
            (end - record.central_header_start()).saturating_sub(RECORD_BYTES + name_bytes);
        loan.add(2 * name_bytes + EXTRA_FIELD_GROWTH * extra_bytes)?;
        // Some tools count the members in 16 bits, and so give too small a number.
        if is_last {
            require(END_MARKS.contains(&&*read_at(reader, end, 4).map_err(refusal)?))?;
        }
        require(agrees_with_header(&record, reader).map_err(refusal)?)?;
        first_member = first_member.min(record.header_start());
        packed_bytes = packed_bytes.saturating_add(record.compressed_size());
    }
    // Members that share their bytes could make us read those again and again.
    require(packed_bytes <= length)?;
    // A zip that was cut short may end with a whole inner zip. Then members lie before that one.
    require(first_member <= LONGEST_PREFIX)?;
    require(!read_at(reader, 0, first_member).map_err(refusal)?.contains_str(MEMBER_MARK))
}

/// One wrong byte in the name of a source could turn it into a document, or hide it.
fn agrees_with_header(
    record: &ZipFileEntry<'_>,
    reader: &mut (impl Read + Seek),
) -> io::Result<bool> {
    let listed = record.name_raw();
    let header = read_at(reader, record.header_start(), (HEADER_BYTES + listed.len()) as u64)?;
    let Some((start, own)) = header.split_at_checked(HEADER_BYTES) else { return Ok(false) };
    let own_length = u16::from_le_bytes([start[NAME_LENGTH_AT], start[NAME_LENGTH_AT + 1]]);
    // A name that is not ASCII may have two encodings in one zip.
    let can_compare = usize::from(own_length) == listed.len() && own.is_ascii();
    let is_same = own.replace("\\", "/") == listed.replace("\\", "/");
    Ok(start.starts_with(MEMBER_MARK) && (is_same || !can_compare))
}

/// It gives fewer bytes if the zip ends first.
pub fn read_at(reader: &mut (impl Read + Seek), start: u64, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.seek(SeekFrom::Start(start))?;
    reader.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn require(holds: bool) -> Result<(), Obstacle> {
    if holds { Ok(()) } else { Err(Obstacle::damaged("this zip")) }
}

pub fn refusal(error: impl Into<zip::result::ZipError>) -> Obstacle {
    Obstacle::of_zip(error.into(), "this zip")
}
