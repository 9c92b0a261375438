//! Bytes to text, however an editor saved them.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, Source};
use crate::limits::Limits;

/// The text of a file, in whatever encoding it was saved.
pub fn read(path: &Path, limits: &Limits) -> Result<Arc<Source>> {
    text(path, &bytes(path, limits)?)
}

/// The contents of a file, unless it is too large.
pub fn bytes(path: &Path, limits: &Limits) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((limits.file_bytes.most() as u64).saturating_add(1)).read_to_end(&mut bytes))
        .map_err(|cause| Error::io("read", path, &cause))?;
    limits.file_bytes.check(bytes.len()).map_err(|error| error.about(&path.display().to_string()))?;
    Ok(bytes)
}

/// The text of the file at `path`, which holds `bytes`.
pub fn text(path: &Path, bytes: &[u8]) -> Result<Arc<Source>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint makes Western European text the likeliest, which a short file needs.
    let (text, encoding, _) = detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(
            Error::new(format!("{} is not a text file", path.display())).hint("save it as plain text, in UTF-8")
        );
    }
    let legacy_encoding = (encoding.output_encoding() != encoding_rs::UTF_8).then(|| encoding.name());
    Ok(Arc::new(Source { name: path.display().to_string(), text: tidy(&text), legacy_encoding }))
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
