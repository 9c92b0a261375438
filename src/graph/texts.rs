//! Many short texts in one allocation: a `String` each would take more than a game's arcs.

/// A list of texts that only grows.
#[derive(Debug, Clone, Default)]
pub struct Texts {
    joined: String,
    ends: Vec<usize>,
}

impl Texts {
    /// Adds a text at the end.
    pub fn push(&mut self, text: &str) {
        self.joined.push_str(text);
        self.ends.push(self.joined.len());
    }

    /// The text at `index`.
    pub fn get(&self, index: usize) -> &str {
        &self.joined[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}
