//! A deck stores each piece of SVG markup once, and each slide as runs copied from the slides before it.

use rustc_hash::FxHashMap;

use crate::render::svg::Markup;

/// The distinct elements and tags of some slides, numbered in order of appearance.
#[derive(Default)]
pub struct Pool {
    entries: Vec<Markup>,
    /// Of elements and start tags, by their text.
    numbers: FxHashMap<String, u32>,
    /// Of end tags, by the number of their start tag. Were they all one entry, each would interrupt a run.
    ends: FxHashMap<u32, u32>,
    /// The numbers of all slides so far, one slide after another.
    history: Vec<u32>,
    /// Where in `history` each entry last stood, and where each pair of neighbours did.
    last_seen: Vec<usize>,
    last_seen_pair: FxHashMap<(u32, u32), usize>,
}

impl Pool {
    /// The number of each piece of a slide.
    fn intern(&mut self, markup: &[&Markup]) -> Vec<u32> {
        let (mut numbers, mut open) = (Vec::with_capacity(markup.len()), Vec::new());
        for &piece in markup {
            let next = self.entries.len() as u32;
            let number = match piece {
                Markup::End(_) => *self.ends.entry(open.pop().unwrap_or_default()).or_insert(next),
                Markup::Start(text) | Markup::Element(text) => match self.numbers.get(text) {
                    Some(&known) => known,
                    None => *self.numbers.entry(text.clone()).or_insert(next),
                },
            };
            if number == next {
                self.entries.push(piece.clone());
            }
            if matches!(piece, Markup::Start(_)) {
                open.push(number);
            }
            numbers.push(number);
        }
        numbers
    }

    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The text of each entry from `first` on.
    pub fn texts_from(&self, first: usize) -> Vec<&str> {
        self.entries[first..].iter().map(Markup::text).collect()
    }

    /// The entries from `first` on, a line each. Texts have few styles, so the part of one before ` x="` is written once,
    /// and after that as the number of the line that has it.
    pub fn lines_from(&self, first: usize) -> String {
        let mut styles = FxHashMap::default();
        let mut lines = Vec::new();
        for (number, text) in self.texts_from(first).into_iter().enumerate() {
            let (style, rest) = text.split_at(text.find(" x=\"").filter(|_| text.starts_with("<text")).unwrap_or(0));
            let known = *styles.entry(style).or_insert(number);
            lines.push(if style.is_empty() || known == number { text.to_owned() } else { format!("{known}{rest}") });
        }
        lines.join("\n")
    }

    /// The next slide, as `templates/common/runs.js` reads it. A negative number takes that many entries that no slide
    /// has had yet. A positive one says how far back to go in the slides so far, and is followed by how many to copy.
    pub fn encode(&mut self, markup: &[&Markup]) -> Vec<i64> {
        let slide = self.intern(markup);
        let (mut runs, mut rest) = (Vec::new(), &slide[..]);
        while !rest.is_empty() {
            let count = if let Some((start, count)) = self.longest_copy(rest) {
                runs.extend([(self.history.len() - start) as i64, count as i64]);
                count
            } else {
                let count = rest.iter().zip(rest[0]..).take_while(|&(&number, new)| number == new).count();
                runs.push(-(count as i64));
                count
            };
            rest[..count].iter().for_each(|&number| self.remember(number));
            rest = &rest[count..];
        }
        runs
    }

    /// Where the history begins as `wanted` does, and for how long; `None` if its first entry is new.
    fn longest_copy(&self, wanted: &[u32]) -> Option<(usize, usize)> {
        let alone = self.last_seen.get(wanted[0] as usize)?;
        let in_pair = wanted.get(1).and_then(|&second| self.last_seen_pair.get(&(wanted[0], second)));
        let start = *in_pair.unwrap_or(alone);
        Some((start, wanted.iter().zip(&self.history[start..]).take_while(|(a, b)| a == b).count()))
    }

    fn remember(&mut self, number: u32) {
        let at = self.history.len();
        if let Some(&before) = self.history.last() {
            self.last_seen_pair.insert((before, number), at - 1);
        }
        match self.last_seen.get_mut(number as usize) {
            Some(place) => *place = at,
            None => self.last_seen.push(at),
        }
        self.history.push(number);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A group for each vertex, which holds the shape of its state.
    fn slide(states: &[u8]) -> Vec<Markup> {
        let vertex = |(name, state)| {
            [Markup::Start(format!("<g {name}>")), Markup::Element(format!("<s {name} {state}/>")), Markup::End("</g>")]
        };
        states.iter().enumerate().flat_map(vertex).collect()
    }

    proptest! {
        #[test]
        fn the_runs_give_back_every_slide(steps in prop::collection::vec(prop::collection::vec(0..3_u8, 0..8), 1..12)) {
            let (mut pool, mut history, mut unused) = (Pool::default(), Vec::new(), 0..);
            for states in steps {
                let (slide, first) = (slide(&states), history.len());
                let mut runs = pool.encode(&Vec::from_iter(&slide)).into_iter();
                while let Some(run) = runs.next() {
                    if run < 0 {
                        history.extend(unused.by_ref().take(-run as usize));
                    } else {
                        let start = history.len() - run as usize;
                        history.extend_from_within(start..start + runs.next().unwrap() as usize);
                    }
                }
                let texts = pool.texts_from(0);
                let decoded: Vec<&str> = history[first..].iter().map(|&number: &usize| texts[number]).collect();
                prop_assert_eq!(decoded, slide.iter().map(Markup::text).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_step_costs_only_what_it_changes() {
        let (mut pool, mut states) = (Pool::default(), [0; 100]);
        assert_eq!(pool.encode(&Vec::from_iter(&slide(&states))), [-300]);
        states[40] = 1;
        assert_eq!(pool.encode(&Vec::from_iter(&slide(&states))), [300, 121, -1, 300, 178]);
        assert_eq!(pool.len(), 301);
    }
}
