//! The **directory** of a zip is the list of its members, at its end. It has no checksum.
//!
//! A damaged directory may still be readable, and only leave a student out. So we check each record
//! before we trust it. The crate's `ZipArchive` would also drop a record whose name is repeated.

use std::io::{self, Read, Seek, SeekFrom};

use bstr::ByteSlice;
use zip::read::{Config, OwnedZipFileEntry};
use zip::unstable::read::ZipIterable;

use super::limits::Loan;
use super::obstacle::Obstacle;

/// Each member starts with a header: this mark, some numbers, its name, and extra fields.
const MEMBER_MARK: &[u8] = b"PK\x03\x04";
const HEADER_BYTES: usize = 30;
const HEADER_NAME_LENGTH_AT: usize = 26;
const HEADER_EXTRA_LENGTH_AT: usize = 28;
/// A record of the directory has these bytes, then a name, and then extra fields and a comment.
const RECORD_BYTES: u64 = 46;
const RECORD_NAME_LENGTH_AT: usize = 28;
/// One of these follows the last record. The second is for Zip64.
const END_MARKS: [&[u8]; 2] = [b"PK\x05\x06", b"PK\x06\x06"];
/// The first of those marks is at most this far from the end.
const LONGEST_END: u64 = 22 + u16::MAX as u64;
/// A zip may start with other bytes, such as a program that unpacks it.
const LONGEST_PREFIX: u64 = 16 << 20;
/// An empty extra field has 4 bytes in a zip, and up to this many times more in memory.
const EXTRA_FIELD_GROWTH: u64 = 16;

/// What the directory says about one member.
pub struct Record {
    pub name: Vec<u8>,
    /// Where its compressed bytes start in the zip.
    pub data_start: u64,
    pub fields: OwnedZipFileEntry,
}

impl Record {
    /// Some tools give a folder one of the two sizes.
    pub fn has_data(&self) -> bool {
        self.fields.size() > 0 && self.fields.compressed_size() > 0
    }
}

/// Refuses a directory that is damaged or too large. The memory that it needs joins the `loan`.
pub fn read(reader: &mut (impl Read + Seek), loan: &mut Loan) -> Result<Vec<Record>, Obstacle> {
    let length = reader.seek(SeekFrom::End(0)).map_err(refusal)?;
    let mut directory = ZipIterable::try_new(&mut *reader, Config::default()).map_err(refusal)?;
    loan.totals.count_members(directory.len())?;
    let unchecked = directory.files().map_err(refusal)?;
    let mut records = Vec::new();
    let mut first_member = length;
    let mut packed_bytes = 0_u64;
    while let Some(fields) = unchecked.next() {
        let fields = OwnedZipFileEntry::from(fields.map_err(refusal)?);
        let is_last = unchecked.is_empty();
        let reader = unchecked.reader_mut();
        let end = reader.stream_position().map_err(refusal)?;
        let name = name_of(&fields, reader).map_err(refusal)?;
        let name_bytes = name.len() as u64;
        let extra_bytes =
            (end - fields.central_header_start()).saturating_sub(RECORD_BYTES + name_bytes);
        loan.add(3 * name_bytes + EXTRA_FIELD_GROWTH * extra_bytes)?;
        // Some tools count the members in 16 bits, and so give too small a number.
        if is_last {
            require(END_MARKS.contains(&&*read_at(reader, end, 4).map_err(refusal)?))?;
        }
        let data_start = check_header(reader, fields.header_start(), &name)?;
        first_member = first_member.min(fields.header_start());
        packed_bytes = packed_bytes.saturating_add(fields.compressed_size());
        records.push(Record { name, data_start, fields });
    }
    // Members that share their bytes could make us read those again and again.
    require(packed_bytes <= length)?;
    // A zip that was cut short may end with a whole inner zip. Then members lie before that one.
    require(first_member <= LONGEST_PREFIX)?;
    require(!read_at(reader, 0, first_member).map_err(refusal)?.contains_str(MEMBER_MARK))?;
    Ok(records)
}

/// Whether a file with this `head` still has the start or the end of a zip.
pub fn has_marks_of_a_zip(reader: &mut (impl Read + Seek), head: &[u8]) -> io::Result<bool> {
    let length = reader.seek(SeekFrom::End(0))?;
    let end = read_at(reader, length.saturating_sub(LONGEST_END), LONGEST_END)?;
    let has_start = head.contains_str(MEMBER_MARK) || MEMBER_MARK.starts_with(head);
    Ok(has_start || end.contains_str(END_MARKS[0]))
}

/// The crate replaces a name by its Unicode path field. But an empty field means "no change".
fn name_of(fields: &OwnedZipFileEntry, reader: &mut (impl Read + Seek)) -> io::Result<Vec<u8>> {
    if !fields.name_raw().is_empty() {
        return Ok(fields.name_raw().into());
    }
    let start = fields.central_header_start();
    let mut record = [0; RECORD_BYTES as usize];
    reader.seek(SeekFrom::Start(start))?;
    reader.read_exact(&mut record)?;
    read_at(reader, start + RECORD_BYTES, length_at(&record, RECORD_NAME_LENGTH_AT))
}

/// Gives the end of the header at `start`. It must have the `listed` name, because one wrong byte
/// in the name of a source could turn it into a document, or hide it.
fn check_header(
    reader: &mut (impl Read + Seek),
    start: u64,
    listed: &[u8],
) -> Result<u64, Obstacle> {
    let bytes = read_at(reader, start, (HEADER_BYTES + listed.len()) as u64).map_err(refusal)?;
    require(bytes.len() >= HEADER_BYTES && bytes.starts_with(MEMBER_MARK))?;
    let (header, own) = bytes.split_at(HEADER_BYTES);
    let own_length = length_at(header, HEADER_NAME_LENGTH_AT);
    // A name that is not ASCII may have two encodings in one zip.
    if own_length == listed.len() as u64 && own.is_ascii() {
        require(own.replace("\\", "/") == listed.replace("\\", "/"))?;
    }
    Ok(start + HEADER_BYTES as u64 + own_length + length_at(header, HEADER_EXTRA_LENGTH_AT))
}

fn length_at(bytes: &[u8], index: usize) -> u64 {
    u16::from_le_bytes([bytes[index], bytes[index + 1]]).into()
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
