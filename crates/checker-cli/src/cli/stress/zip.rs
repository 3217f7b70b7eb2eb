//! The directory of a zip. It has the size and the CRC-32 of each file, so nothing is decompressed.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Component, Path, PathBuf};

use bstr::ByteSlice;
use rawzip::{Crc32, ZipArchive, ZipFileHeaderRecord};

/// For the name and the other facts about one member. Linux allows no longer path.
const LONGEST_RECORD: usize = 4096;

/// A file or a folder in a zip.
pub struct Member {
    /// Below the folder that the zip is unpacked into.
    pub path: PathBuf,
    pub is_folder: bool,
    /// Whether all tools unpack it in the same way: as a regular file with this path.
    pub is_portable: bool,
    size: u64,
    crc: u32,
}

pub fn members(zip: &Path) -> io::Result<Vec<Member>> {
    // Opening a pipe would wait for ever.
    if !zip.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let damaged = || io::Error::other("it is damaged, or it is another kind of file");
    let mut buffer = [0; LONGEST_RECORD];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer).map_err(|_| damaged())?;
    let (mut members, mut start) = (Vec::new(), archive.directory_offset());
    let mut records = archive.entries(&mut buffer);
    while let Some(record) = records.next_entry().map_err(|_| damaged())? {
        start = start.min(record.local_header_offset());
        members.push(Member::of(&record));
    }
    // A zip that was cut short may end with the directory of another zip inside it.
    if start > 0 { Err(damaged()) } else { Ok(members) }
}

impl Member {
    fn of(record: &ZipFileHeaderRecord<'_>) -> Self {
        let name = record.file_path().as_bytes();
        let has_known_encoding = name.is_ascii() || record.flags().is_utf8();
        // Some tools on Windows write backslashes. Unpacking never leaves its folder, even for `..`.
        let with_slashes = name.replace("\\", "/");
        let whole = with_slashes.to_path_lossy();
        let parts = whole.components().filter(|part| matches!(part, Component::Normal(_)));
        let is_plain_path = !name.contains(&b'\\') && !name.contains_str("../");
        Self {
            path: parts.collect(),
            is_folder: with_slashes.ends_with(b"/"),
            is_portable: has_known_encoding && is_plain_path && !record.mode().is_symlink(),
            size: record.uncompressed_size_hint(),
            crc: record.crc32(),
        }
    }

    pub fn has_the_bytes_of(&self, file: &Path) -> bool {
        file.metadata().is_ok_and(|found| found.is_file() && found.len() == self.size)
            && crc_of(file).is_ok_and(|crc| crc == self.crc)
    }
}

fn crc_of(file: &Path) -> io::Result<u32> {
    let (mut reader, mut crc) = (BufReader::new(File::open(file)?), Crc32::new());
    while !reader.fill_buf()?.is_empty() {
        crc.update(reader.buffer());
        reader.consume(reader.buffer().len());
    }
    Ok(crc.checksum())
}
