//! Where a lesson's links and pictures lead.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::{Address, Reading};
use crate::error::{Error, Place, Result};
use crate::input::images;
use crate::scene::Image;

fn scheme(address: &str) -> Option<String> {
    let (scheme, _) = address.split_once(':')?;
    let is_scheme =
        scheme.len() > 1 && scheme.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter));
    is_scheme.then(|| scheme.to_lowercase())
}

impl Reading<'_> {
    pub(super) fn address(&self, typed: &str) -> Result<Address> {
        let typed = typed.trim();
        match scheme(typed).as_deref() {
            Some("http" | "https" | "mailto") => Ok(Address::Outside(typed.into())),
            Some(scheme) => Err(Error::new(format!("a link cannot begin with `{scheme}:`"))
                .hint("use https:, http:, mailto:, or a file of the course")),
            None if typed.starts_with("www.") => Ok(Address::Outside(format!("https://{typed}"))),
            None if typed.is_empty() || typed.starts_with('#') => Ok(Address::Within(typed.into())),
            None => {
                let (file, place) = typed.split_at(typed.find('#').unwrap_or(typed.len()));
                let path = self.file(file)?;
                // Read now, so that a fault in it is reported at the link.
                self.folder.bytes(&path).map(|_| Address::File(path, place.into()))
            }
        }
    }

    /// The picture in the file that `typed` names.
    pub(super) fn image(&self, typed: &str, place: &Place) -> Result<Arc<Image>> {
        if scheme(typed).is_some() || typed.starts_with("//") {
            return Err(Error::new("a picture must be a file of the course, so that the slides work offline")
                .hint("save it beside the lesson, and give its file name"));
        }
        let path = self.file(typed)?;
        let bytes = self.folder.bytes(&path)?;
        if images::has_html(&path, &bytes) {
            self.warn(place, "the HTML labels of this SVG are not drawn; export it with plain text, or as PNG");
        }
        images::read(&path, bytes, &self.overrides.limits)
    }

    fn file(&self, typed: &str) -> Result<PathBuf> {
        let decoded = percent_decode_str(typed).decode_utf8_lossy();
        let path = self
            .folder
            .find(&decoded, self.path)
            .or_else(|fault| self.folder.find(typed, self.path).map_err(|_| fault))?;
        let is_hidden = |part: &std::ffi::OsStr| Path::new(part).to_string_lossy().starts_with('.');
        match path.iter().any(is_hidden) {
            true => Err(Error::new(format!("`{typed}` is a hidden file, and is not published"))
                .hint("give it a name without a leading dot")),
            false => Ok(path),
        }
    }
}
