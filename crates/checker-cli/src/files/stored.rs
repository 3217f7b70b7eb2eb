//! Reading an answer file.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use checker_format::{Answer, AnswerReader};

use super::input::read_chunks;
use crate::comparison::Comparison;
use crate::error::Error;

/// `None` if there is no such file.
pub fn compare_stored(path: &Path, expected: &[u16]) -> Result<Option<Comparison>, Error> {
    let file = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => return Err(Error::not_a_file(path)),
        _ => File::open(path).map_err(|error| Error::io(path, "open", &error))?,
    };
    let (mut comparison, mut reader) = (Comparison::new(expected), AnswerReader::new());
    let mut compare = |answer: Answer<'_>| comparison.add(answer, expected);
    read_chunks(path, file, &mut [0; 4096], |chunk| reader.feed(chunk, &mut compare))?;
    reader.finish(compare).map_err(|error| Error::format(path, &error))?;
    Ok(Some(comparison))
}
