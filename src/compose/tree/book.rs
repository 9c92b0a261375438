//! A search with a function for each player, as Russell and Norvig write it. A slide shows the one that runs.

use crate::algorithms::search;
use crate::game::search_options::{Book, SearchOptions};
use crate::graph::{Tree, Turn};
use crate::text::{Lang, Phrase};
use crate::trace::Listing;

/// MAX-VALUE and MIN-VALUE.
pub struct Functions([Listing; 2]);

impl Functions {
    /// `None` without such a preset, or if the players do not alternate, as the functions assume.
    pub fn new(tree: &Tree, options: &SearchOptions, lang: Lang) -> Option<Self> {
        let book = options.book?;
        let mut inner = tree.nodes().iter().filter(|node| node.ending.is_none());
        let alternates = inner.all(|node| node.parent.is_none_or(|parent| tree[parent].turn == node.turn.other()));
        let listing = |turn| Listing::parse(&lang.say(&search::pseudocode(code(book, options, turn), tree)));
        alternates.then(|| Self([Turn::Max, Turn::Min].map(listing)))
    }

    /// `None` unless a lecturer's `program` has two.
    pub fn of_program(program: &Listing) -> Option<Self> {
        program.by_player().map(Self)
    }

    /// That of the player `turn`.
    pub fn of(&self, turn: Turn) -> &Listing {
        &self.0[usize::from(turn == Turn::Min)]
    }
}

fn code(book: Book, options: &SearchOptions, turn: Turn) -> Phrase {
    let conventions = &options.conventions;
    let ([above, below], operator) = (conventions.signs(), turn.operator());
    let (own, line, other, sign, start) =
        if turn == Turn::Max { ("α", "alpha", "β", above, "−∞") } else { ("β", "beta", "α", below, "+∞") };
    let test = if conventions.compares_bounds { format!("α {above} β") } else { format!("v {sign} {other}") };
    let test = Phrase::new("book-test")
        .with("test", test)
        .with("returned", if conventions.fail_hard { other } else { "v" })
        .with("operator", operator);
    let update = format!("{own} ← {operator}({own}, v) @{line}");
    let code = conventions
        .phrase("book-code")
        .with("turn", turn.name())
        .with("other", turn.other().name())
        .with("terminal", if book == Book::Third { "TERMINAL-TEST" } else { "IS-TERMINAL" })
        .with("start", start)
        .with("operator", operator);
    if conventions.update_first {
        code.with("first", update).with("second", test)
    } else {
        code.with("first", test).with("second", update)
    }
}
