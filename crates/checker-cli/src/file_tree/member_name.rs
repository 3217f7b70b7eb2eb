//! From the bytes that name a member of a zip to the parts of a path. No code page is guessed.

use std::ffi::OsString;
use std::path::Path;

use bstr::ByteSlice;
use percent_encoding::percent_decode;

/// On other systems, the name of a file must be Unicode.
const NAME_TAKES_ANY_BYTES: bool = cfg!(target_os = "linux");

pub struct MemberName {
    /// The folders that it lies in, from the outside in. For a folder, it ends with that folder.
    pub folders: Vec<OsString>,
    /// `None` for a folder.
    pub file: Option<OsString>,
}

impl MemberName {
    /// As when a zip is unpacked, `/` and `..` never lead out of it. A member that `has_data` is
    /// always a file.
    pub fn of(name: &[u8], has_data: bool) -> Self {
        // Some tools on Windows write backslashes. In Shift-JIS, that byte is also half of a letter.
        let is_utf8 = name.is_utf8();
        let is_separator = |&byte: &u8| byte == b'/' || byte == b'\\' && is_utf8;
        let parts = name.split(is_separator).filter(|part| !matches!(*part, b"" | b"." | b".."));
        let mut folders = Vec::from_iter(parts.map(system_name));
        let file = if has_data {
            Some(folders.pop().unwrap_or_else(|| "unnamed".into()))
        } else if name.last().is_some_and(is_separator) {
            None
        } else {
            folders.pop()
        };
        Self { folders, file }
    }
}

/// Whether some name in the `path` was not UTF-8, on the disk or in its zip.
pub fn is_in_another_encoding(path: &Path) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    !bytes.is_utf8() || !NAME_TAKES_ANY_BYTES && percent_decode(bytes).decode_utf8().is_err()
}

/// A byte that this system does not allow in a name is written as in a URL, such as `%5C`. So the
/// path can be typed as a word, and it can name a saved report.
fn system_name(part: &[u8]) -> OsString {
    let can_keep_high_bytes = NAME_TAKES_ANY_BYTES || part.is_utf8();
    let mut name = Vec::new();
    for &byte in part {
        let is_allowed = match byte {
            0 => false,
            1..b' ' | b'"' | b'*' | b':' | b'<' | b'>' | b'?' | b'\\' | b'|' => !cfg!(windows),
            0x80.. => can_keep_high_bytes,
            _ => true,
        };
        if is_allowed {
            name.push(byte);
        } else {
            name.extend(format!("%{byte:02X}").bytes());
        }
    }
    name.to_os_str_lossy().into_owned()
}
