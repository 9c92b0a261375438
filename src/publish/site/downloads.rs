//! A page on disk may neither fetch a file nor have a link save it. It may load a script, so one holds the files again.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, Value};

/// What `templates/site/downloads.js` loads: the bytes of a figure's `files`, by their extensions.
pub fn script(files: &[(&str, Vec<u8>)]) -> String {
    let files: Map<String, Value> =
        files.iter().map(|(extension, bytes)| (extension.to_string(), STANDARD.encode(bytes).into())).collect();
    format!("document.currentScript.dispatchEvent(new CustomEvent(\"files\", {{ detail: {} }}));\n", Value::from(files))
}
