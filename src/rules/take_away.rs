//! One row of counters; a move takes 1 to `max-take`.

use smallvec::smallvec;

use super::{Family, Moves, Rules, Structure, piles};
use crate::graph::{Picture, Position};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "take-away",
    about: "one row of counters; take 1 to max-take",
    parameters: &["pile", "max-take"],
    keys: &[],
    build: |settings| {
        let (pile, max_take) = piles::read_row(settings, 0)?;
        Ok(Box::new(TakeAway { pile, max_take }))
    },
};

struct TakeAway {
    pile: u64,
    max_take: u64,
}

impl Rules for TakeAway {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-take-away").with("pile", self.pile).with("most", self.max_take)
    }

    fn start(&self) -> Option<Position> {
        Some(smallvec![self.pile])
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new((1..=self.max_take.min(from[0])).map(|take| smallvec![from[0] - take]))
    }

    fn structure(&self) -> Structure {
        Structure::Row { period: self.max_take as usize + 1 }
    }

    fn restart(&self, position: &Position) -> Option<String> {
        Some(format!("pile={}", position[0]))
    }

    fn picture(&self, position: &Position) -> Option<Picture> {
        Some(Picture::Piles(position.to_vec()))
    }

    fn describe_move(&self, from: &Position, to: &Position) -> (Option<String>, Option<Phrase>) {
        (Some((from[0] - to[0]).to_string()), piles::describe_take(from, to))
    }
}
