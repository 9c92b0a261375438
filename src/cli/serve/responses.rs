//! What `serve` answers: the last good site, with a script that reloads it and shows errors.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde_json::json;
use tiny_http::{Header, Method, Request, Response};

use crate::error::Result;
use crate::publish::site::Site;
use crate::publish::{File, pages};

const STATE: &str = ".gamedeck/state";

const TYPES: &[(&str, &str)] = &[
    ("html", "text/html; charset=utf-8"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("pdf", "application/pdf"),
    ("json", "application/json"),
    ("js", "text/javascript"),
    ("txt", "text/plain; charset=utf-8"),
    ("tex", "text/plain; charset=utf-8"),
];

type Answer = Response<Cursor<Vec<u8>>>;

/// The last good site, and the error that stands over it.
#[derive(Default)]
pub struct Preview {
    files: BTreeMap<String, Arc<File>>,
    /// Counts the different sites that there have been.
    version: usize,
    error: Option<String>,
    warnings: Vec<String>,
}

impl Preview {
    /// Returns whether anything is new. A failed build leaves the files as they were.
    pub fn update(&mut self, outcome: Result<Site>) -> bool {
        let error = outcome.as_ref().err().map(ToString::to_string);
        let is_new_error = std::mem::replace(&mut self.error, error) != self.error;
        let Ok(Site { files, warnings, .. }) = outcome else { return is_new_error };
        let is_kept = |file: &Arc<File>| {
            self.files.get(&file.name).is_some_and(|old| Arc::ptr_eq(old, file) || old.bytes == file.bytes)
        };
        let is_changed = files.len() != self.files.len() || !files.iter().all(is_kept);
        self.version += usize::from(is_changed);
        self.files = files.into_iter().map(|file| (file.name.clone(), file)).collect();
        std::mem::replace(&mut self.warnings, warnings) != self.warnings || is_changed || is_new_error
    }

    /// The response to a browser's request.
    pub fn answer(&self, request: &Request) -> Answer {
        if !is_addressed_here(request) {
            return answer(403, "txt", "This server answers only to 127.0.0.1 and localhost.");
        }
        if !matches!(request.method(), Method::Get | Method::Head) {
            return answer(405, "txt", "This server only shows pages.");
        }
        let path = percent_decode_str(request.url().split('?').next().unwrap_or_default()).decode_utf8_lossy();
        let name = path.strip_prefix('/').unwrap_or(&path);
        let name = if name.is_empty() || name.ends_with('/') { format!("{name}index.html") } else { name.to_owned() };
        match (self.files.get(&name), name.rsplit('.').next().unwrap_or_default()) {
            _ if name == STATE => answer(
                200,
                "json",
                json!({ "version": self.stamp(), "error": self.error, "warnings": self.warnings }).to_string(),
            ),
            (Some(page), "html") => answer(200, "html", self.watched(&page.bytes)),
            (Some(file), extension) => answer(200, extension, file.bytes.clone()),
            (None, _) if self.files.contains_key(&format!("{name}/index.html")) => {
                answer(302, "txt", "").with_header(header("Location", &format!("/{name}/")))
            }
            (None, _) => {
                // The script shows the error.
                let is_unbuilt = self.files.is_empty() && self.error.is_some();
                let text = if is_unbuilt { "The site could not be built." } else { "The site has no such page." };
                let page = format!(
                    "<!doctype html><html lang=\"en\"><title>gamedeck</title><link rel=\"icon\" href=\"data:,\"><pre>{text}</pre><a href=\"/\">Home</a>"
                );
                answer(
                    if is_unbuilt && name.ends_with(".html") { 200 } else { 404 },
                    "html",
                    self.watched(page.as_bytes()),
                )
            }
        }
    }

    /// A page that outlives the server reloads when the next one starts.
    fn stamp(&self) -> String {
        format!("{}-{}", std::process::id(), self.version)
    }

    fn watched(&self, page: &[u8]) -> Vec<u8> {
        let script = format!(
            "<script id=\"gamedeck-preview\" type=\"module\" data-version=\"{}\">{}</script>",
            self.stamp(),
            pages::script("site/preview.js")
        );
        [page, script.as_bytes()].concat()
    }
}

/// A page from elsewhere can give its own name our address, and could then read the site.
fn is_addressed_here(request: &Request) -> bool {
    let hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
    hosts
        .map(|host| host.value.as_str().split(':').next().unwrap_or_default())
        .all(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

fn answer(status: u16, extension: &str, body: impl Into<Vec<u8>>) -> Answer {
    let kind = TYPES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(extension))
        .map_or("application/octet-stream", |(_, kind)| kind);
    Response::from_data(body)
        .with_status_code(status)
        .with_header(header("Content-Type", kind))
        .with_header(header("Cache-Control", "no-store"))
}
