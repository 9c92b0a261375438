//! The files in which a game's page offers its figures.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::error::Result;
use crate::scene::Scene;

/// The folder at the top of a site that all its languages share.
pub const SHARED: &str = "downloads/";

/// A page on disk may neither fetch a file nor have a link save it. It may load a script, so one holds the file again,
/// for `templates/site/downloads.js`. Its name, which is returned first, comes from its contents.
pub fn script(file: &[u8]) -> (String, String) {
    let (mut hasher, mut packer) = (DefaultHasher::new(), GzEncoder::new(Vec::new(), Compression::new(4)));
    file.hash(&mut hasher);
    let packed = packer.write_all(file).and_then(|()| packer.finish()).expect("memory can be written to");
    let event = format!("new CustomEvent(\"file\", {{ detail: \"{}\" }})", STANDARD.encode(packed));
    (format!("{SHARED}{:016x}.js", hasher.finish()), format!("document.currentScript.dispatchEvent({event});\n"))
}

/// The PNG files of one build. Most figures have no words, and so are painted once for all languages.
#[derive(Default)]
pub struct Paintings(Mutex<Vec<Painting>>);

struct Painting {
    scene: Scene,
    font: Option<String>,
    file: Vec<u8>,
}

impl Paintings {
    /// What `paint` gives for `scene`, whose missing characters come from `font`.
    pub fn of(&self, scene: &Scene, font: Option<&str>, paint: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let looks_the_same = |known: &&Painting| {
            (known.scene.view, known.scene.background, known.font.as_deref()) == (scene.view, scene.background, font)
                && known.scene.canvas.operations() == scene.canvas.operations()
        };
        if let Some(known) = all().iter().find(looks_the_same) {
            return Ok(known.file.clone());
        }
        let file = paint()?;
        all().push(Painting { scene: scene.clone(), font: font.map(String::from), file: file.clone() });
        Ok(file)
    }
}
