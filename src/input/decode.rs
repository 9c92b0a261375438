//! Bytes to text, however an editor saved them.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, Source};
use crate::limits::FILE_BYTES;

pub fn read(path: &Path) -> Result<Arc<Source>> {
    text(path, &bytes(path)?)
}

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((FILE_BYTES.most() as u64).saturating_add(1)).read_to_end(&mut bytes))
        .map_err(|cause| Error::io("read", path, &cause))?;
    FILE_BYTES.check(bytes.len()).map_err(|error| error.about(&path.display().to_string()))?;
    Ok(bytes)
}

pub fn text(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    if text.contains('\0') {
        return Err(
            Error::new(format!("{} is not a text file", path.display())).hint("save it as plain text, in UTF-8")
        );
    }
    Ok(Source::new(path.display().to_string(), tidy(&text)))
}

/// For a file without a byte order mark; `decode` lets a mark overrule this.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [first, 0, ..] if *first != 0 => UTF_16LE,
        [0, second, ..] if *second != 0 => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// One kind of line end and of space, and one spelling of each accented letter.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let visible =
        text.trim_end_matches('\u{1a}').chars().filter(|character| !matches!(character, '\u{feff}' | '\u{200b}'));
    let plain = visible.map(|character| match character {
        '\r' => '\n',
        '\u{a0}' | '\u{202f}' | '\u{2009}' => ' ',
        other => other,
    });
    plain.nfc().collect()
}
