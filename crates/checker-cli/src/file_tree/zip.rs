//! One open zip. A member is decompressed only when it is asked for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::SUPPORTED_COMPRESSION_METHODS;

use super::decompress::decompress;
use super::directory::{self, Record, has_marks_of_a_zip, read_at, refusal};
use super::limits::{INNER_ZIP_BYTES, Loan, NESTED_ZIPS, SOURCE_BYTES, in_words};
use super::members::Members;
use super::obstacle::Obstacle;
use crate::testdata::{HEAD, is_archive_but_no_zip};
use crate::text::shown;

/// The path of a member is kept about this many times while a class is judged.
const PATH_COPIES: u64 = 3;

/// A file on the disk, or an inner zip in memory.
trait Bytes: Read + Seek {}

impl<T: Read + Seek> Bytes for T {}

pub struct Zip {
    path: PathBuf,
    bytes: RefCell<Box<dyn Bytes>>,
    records: Vec<Record>,
    pub members: Members,
    nesting: Nesting,
    loan: Loan,
}

/// How far a zip lies inside the zip on the disk.
#[derive(Clone, Copy)]
struct Nesting {
    /// With the zip on the disk, and with this one.
    zips: usize,
    /// The names in its path after that of the zip on the disk.
    names: usize,
}

impl Zip {
    pub fn open(path: &Path) -> Result<Self, Obstacle> {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(Obstacle::NotAFile);
        }
        let file = BufReader::new(File::open(path).map_err(Obstacle::System)?);
        Self::new(path, Box::new(file), Nesting { zips: 1, names: 0 }, Loan::new(Rc::default()))
    }

    /// Opens the member with this `index` and `path`, which is a zip itself.
    pub fn open_inner(&self, index: usize, path: &Path) -> Result<Self, Obstacle> {
        let nesting = Nesting {
            zips: self.nesting.zips + 1,
            names: self.nesting.names + self.name_of(path).components().count(),
        };
        if nesting.zips > NESTED_ZIPS {
            let cause = format!("more than {NESTED_ZIPS} zips lie inside each other here");
            return Err(Obstacle::Closed(cause));
        }
        let bytes = self.read(index, "this zip", INNER_ZIP_BYTES)?;
        let mut loan = Loan::new(Rc::clone(&self.loan.totals));
        loan.add(bytes.len() as u64)?;
        Self::new(path, Box::new(Cursor::new(bytes)), nesting, loan)
    }

    fn new(
        path: &Path,
        mut bytes: Box<dyn Bytes>,
        nesting: Nesting,
        mut loan: Loan,
    ) -> Result<Self, Obstacle> {
        let records = records_of(&mut bytes, &mut loan)?;
        let members = Members::default();
        let zip = Self { path: path.into(), bytes: bytes.into(), records, members, nesting, loan };
        let members = Members::of(zip.without_copies()?, nesting.names, &zip.loan.totals)?;
        Ok(Self { members, ..zip })
    }

    /// The records and their indices, except those that repeat both a name and its bytes.
    fn without_copies(&self) -> Result<Vec<(usize, &Record)>, Obstacle> {
        let mut kept = Vec::new();
        let mut latest = HashMap::new();
        for (index, record) in self.records.iter().enumerate() {
            let is_copy = match latest.insert((&record.name, record.fields.crc32()), index) {
                Some(earlier) => self.have_same_bytes(earlier, index)?,
                None => false,
            };
            if !is_copy {
                kept.push((index, record));
            }
        }
        Ok(kept)
    }

    /// Members that we cannot read may differ.
    fn have_same_bytes(&self, one: usize, other: usize) -> Result<bool, Obstacle> {
        match [one, other].map(|index| self.read(index, "a member", SOURCE_BYTES)) {
            [Ok(one), Ok(other)] => Ok(one == other),
            [Err(limit @ Obstacle::Total(_)), _] | [_, Err(limit @ Obstacle::Total(_))] => {
                Err(limit)
            }
            _ => Ok(false),
        }
    }

    /// Reads the member with this `index` and `path`.
    pub fn read_source(&self, index: usize, path: &Path) -> Result<Vec<u8>, Obstacle> {
        let what = format!("the file {}", shown(self.name_of(path)));
        let text = self.read(index, &what, SOURCE_BYTES)?;
        self.loan.totals.count_memory(text.len() as u64)?;
        Ok(text)
    }

    /// The first bytes of a member, if they can be read.
    pub fn head(&self, index: usize) -> Option<Vec<u8>> {
        let mut head = Vec::new();
        let record = &self.records[index];
        decompress(&mut *self.bytes.borrow_mut(), record, HEAD as u64, &mut head).ok()?;
        Some(head)
    }

    /// The path of each member repeats the names of the zips around it, which may be long.
    pub fn count_path(&self, path: &Path) -> Result<(), Obstacle> {
        self.loan.totals.count_memory(PATH_COPIES * path.as_os_str().len() as u64)
    }

    /// If the member does not fit into the free memory, this gives one byte more than fits. So the
    /// caller must count the memory before it uses the bytes.
    fn read(&self, index: usize, what: &str, limit: u64) -> Result<Vec<u8>, Obstacle> {
        let refuse = |problem: &str| Err(Obstacle::Closed(format!("{what} {problem}")));
        let record @ Record { fields, .. } = &self.records[index];
        if fields.encrypted() {
            return refuse("needs a password");
        } else if !SUPPORTED_COMPRESSION_METHODS.contains(&fields.compression()) {
            return refuse("is compressed with a method that checker cannot read");
        } else if fields.is_symlink() {
            return refuse("is only a symbolic link");
        }
        let most = limit.min(self.loan.totals.free_memory()) + 1;
        let mut bytes = buffer_for(fields.size().min(most) as usize);
        let result = decompress(&mut *self.bytes.borrow_mut(), record, most, &mut bytes);
        self.loan.totals.count_bytes(bytes.len())?;
        result.map_err(|error| Obstacle::of_zip(error, what))?;
        if bytes.len() as u64 > limit {
            return refuse(&format!("is larger than {}", in_words(limit)));
        }
        // The size in the record may be false.
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    /// The part of a member's `path` that lies in this zip.
    fn name_of<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.path).unwrap_or(path)
    }
}

/// Reads the directory. If that fails, the obstacle says whether the file is a zip at all.
fn records_of(file: &mut impl Bytes, loan: &mut Loan) -> Result<Vec<Record>, Obstacle> {
    let head = read_at(file, 0, HEAD as u64).map_err(refusal)?;
    // A tar that ends with a zip would be read as that zip alone.
    if is_archive_but_no_zip(&head) {
        return Err(Obstacle::other_kind());
    }
    let records = directory::read(file, loan);
    if let Err(Obstacle::Broken(_)) = records {
        if let Some(obstacle) = Obstacle::no_archive(&head) {
            return Err(obstacle);
        } else if !has_marks_of_a_zip(file, &head).map_err(refusal)? {
            return Err(Obstacle::Broken("this file is not a zip".into()));
        }
    }
    records
}

/// glibc may keep a freed block of up to 32 MiB, and our memory would then hide that of a solution.
/// So a large member asks for a larger block, whose unused part takes no memory.
fn buffer_for(size: usize) -> Vec<u8> {
    Vec::with_capacity(if size > 1 << 20 { size.max(33 << 20) } else { size })
}
