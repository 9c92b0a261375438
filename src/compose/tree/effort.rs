//! The charts of leaves read against depth: for this game, and for a large uniform tree.

use super::TreeStory;
use crate::algorithms::effort::{self, Effort};
use crate::compose::SectionKind;
use crate::compose::chart::{Chart, Mark, Series};
use crate::compose::panels::Arrangement;
use crate::compose::section::Section;
use crate::compose::slide::{Slide, Stage};
use crate::error::Result;
use crate::graph::{Tree, Turn};
use crate::rules::Expense;
use crate::rules::random_tree::RandomTree;
use crate::rules::{Rules, Unfolded};
use crate::scene::{Canvas, TextStyle, point};
use crate::text::font::Font;
use crate::text::notation;
use crate::text::wrap::SMALL_PRINT;
use crate::text::{Phrase, wrap};
use crate::trace::Step;

/// The uniform tree is as deep as this many leaves allow.
const UNIFORM_LEAVES: usize = 7000;

impl TreeStory<'_> {
    pub(super) fn effort(&self) -> Result<Section> {
        let (lang, conventions) = (self.stage.lang, &self.game.options.search.conventions);
        let title = lang.word("effort-title");
        let mut slides = Vec::new();
        if self.tree.height() > 1 {
            let source = self.game.unfolded()?;
            let effort = self
                .game
                .options
                .limits
                .with_deep_stack(|| effort::measure(source, self.tree.height(), conventions))?;
            slides.push(self.chart(&title, &effort, Phrase::new("effort-this-game"), false)?);
        }

        let branching = self.tree[Tree::ROOT].children.len().clamp(2, 4) as u64;
        let height = u64::from(UNIFORM_LEAVES.ilog(branching as usize));
        // So wide a range makes ties, on which conventions differ, all but impossible.
        let rules = RandomTree {
            branching: branching..=branching,
            height: height..=height,
            payoffs: 0..=1 << 40,
            seed: 1,
            players: Vec::new(),
        };
        let uniform = Unfolded {
            rules: &rules,
            start: rules.start().unwrap_or_default(),
            root_turn: Turn::Max,
            misere: false,
            symmetry: false,
            depth: None,
            limits: &self.game.options.limits,
            expense: Expense::new(&self.game.options.limits).into(),
        };
        let effort = effort::measure(uniform, height as usize, conventions)?;
        slides.push(self.chart(
            &lang.say(&Phrase::new("effort-uniform-title").with("b", branching)),
            &effort,
            Phrase::new("effort-uniform"),
            true,
        )?);
        Ok(Section::new(SectionKind::Chart, title, slides))
    }

    fn chart(&self, title: &str, effort: &Effort, caption: Phrase, is_uniform: bool) -> Result<Slide> {
        let (theme, lang) = (&self.stage.theme, self.stage.lang);
        let series = [
            Series { counts: &effort.minimax, colour: theme.arc, mark: Mark::Square },
            Series { counts: &effort.worst, colour: theme.quiet, mark: Mark::Cross },
            Series { counts: &effort.given, colour: theme.now, mark: Mark::Triangle },
            Series { counts: &effort.best, colour: theme.result, mark: Mark::Dot },
            Series { counts: &effort.bound, colour: theme.ink, mark: Mark::Ring },
        ];
        let mut chart =
            Chart { x_title: lang.word("effort-depth"), y_title: String::new(), xs: &effort.depths, series: &series };
        chart.y_title = lang.say(&Phrase::new("effort-leaves").with("logarithmic", chart.is_logarithmic()));
        // The uniform tree is not the game, whose name would mislead there.
        let own = Stage {
            theme: *theme,
            lang,
            game_title: lang.word("effort-title"),
            summary: lang.word("effort-random-payoffs"),
            panels: None,
            asks_class: false,
            purpose: self.stage.purpose,
            tally: self.stage.tally.clone(),
        };
        let mut draft = if is_uniform { &own } else { self.stage }.draft(title, &[self.convention(false)]);
        let mut figure = Canvas::default();
        chart.draw(&mut figure, theme, Arrangement::BESIDE.figure)?;

        let (panel, last) = (Arrangement::BESIDE.panels, effort.depths.len() - 1);
        let heading = lang.say(&Phrase::new("effort-at-depth").with("depth", effort.depths[last]));
        figure.text(
            heading,
            point(panel.right(), panel.y + 12.0),
            TextStyle::new(Font::Bold, 18.0, theme.quiet).flush_right(),
        );
        let given = if is_uniform { "series-random" } else { "series-given" };
        let names = ["series-minimax", "series-worst", given, "series-best", "series-bound"];
        let mut y = panel.y + 14.0;
        for (series, name) in series.iter().zip(names).filter(|(series, _)| !series.counts.is_empty()) {
            y += 44.0;
            series.draw_key(&mut figure, point(panel.x + 16.0, y))?;
            let (name, size) = wrap::shrink(
                &lang.say(&Phrase::new(name).with("b", effort.branching)),
                Font::Sans,
                22.0,
                SMALL_PRINT,
                panel.width - 110.0,
            );
            figure.text(name, point(panel.x + 42.0, y), TextStyle::new(Font::Sans, size, theme.ink));
            let count = series.counts.get(last).map_or("–".into(), usize::to_string);
            figure.text(count, point(panel.right(), y), TextStyle::new(Font::Bold, 22.0, theme.ink).flush_right());
        }
        let method = lang.word(match (is_uniform, effort.is_infinite) {
            (true, _) => "effort-method-uniform",
            (false, true) => "effort-method-infinite",
            (false, false) => "effort-method",
        });
        figure.lines(
            &wrap::wrap(&method, Font::Sans, SMALL_PRINT, panel.width),
            point(panel.x, y + 40.0),
            25.0,
            TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet),
        );

        draft.figure(figure);

        let caption =
            caption.with("all", effort.minimax[last]).with("best", effort.best[last]).with("given", effort.given[last]);
        let formula = effort.bound.get(last).map(|bound| {
            let power = |exponent: usize| format!("{}{}", effort.branching, notation::superscript(exponent));
            format!("{} + {} − 1 = {bound}", power(effort.depths[last].div_ceil(2)), power(effort.depths[last] / 2))
        });
        let formula = formula.map(|sum| format!("{} {sum}", notation::words(&lang.word("effort-formula"))));
        Ok(draft.explain(&Step::new(caption, formula.unwrap_or_default()).concluding()))
    }
}
