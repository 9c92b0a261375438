//! A game put to a student: its stock wording, what is given, and all that can be asked.

use super::parts::{Part, Table, Wording};
use super::{Side, digraph_task, sample_task, sum_task, tree_task};
use crate::algorithms::{Algorithm, Method};
use crate::compose::outline::Outline;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::graph::Stakes;
use crate::questions::{Ask, Brief, Problem, Query, Question};
use crate::scene::Scene;
use crate::text::{Lang, Phrase, bidi};

/// The widths that are tried on a screen begin with a phone's, and leave each leaf room for a finger.
const PHONE: f64 = 340.0;
const TOUCHABLE_LEAF: f64 = 40.0;
const NARROW_DIGRAPH: f64 = 560.0;
const WIDENING: f64 = 1.4;
const WIDER_TRIES: usize = 5;

/// How a task is to be drawn.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub brief: &'a Brief,
    pub side: Side,
    pub width: f64,
    /// No page holds it otherwise, so a digraph is listed, and a tree's circles become the tighter squares.
    pub is_last_resort: bool,
}

pub struct Task {
    /// The game in words.
    pub rules: String,
    /// What to do, if the exercise has no questions of its own.
    pub instruction: String,
    /// What must be known to answer any question.
    pub notes: Vec<String>,
    pub convention: Option<String>,
    /// The figure, or what stands for it.
    pub given: Vec<Part>,
    /// The figure in words, if it shows a digraph or a tree.
    pub outline: Option<Outline>,
    /// For the student's working.
    pub table: Option<Table>,
    pub problem: Problem,
}

impl Form<'_> {
    /// Whether the exercise asks for this, so that its key has it.
    pub fn asks(&self, ask: Ask) -> bool {
        self.brief.asks().is_none_or(|asks| asks.contains(&ask))
    }

    /// Whether a figure on this side has the answer to it.
    pub fn reveals(&self, ask: Ask) -> bool {
        self.side == Side::Key && self.asks(ask)
    }
}

impl Task {
    /// `None` if it cannot be drawn in this form.
    pub fn new(game: &Game, algorithm: &Algorithm, form: Form) -> Result<Option<Self>> {
        game.prose.check_length(&game.options.limits).map_err(|error| game.blame("rules", error))?;
        let task = match algorithm.method {
            Method::Kernel(_) | Method::Retrograde => Some(digraph_task::pose(game, algorithm, form)?),
            Method::NimSum => sum_task::pose(game, algorithm, form)?,
            Method::Sampling => sample_task::pose(game, form)?,
            Method::Search(method) => tree_task::pose(game, algorithm, method, form)?,
        };
        game.rules.fault()?;
        if let Some(task) = &task {
            form.brief.questions.iter().try_for_each(|question| task.check(question))?;
        }
        Ok(task)
    }

    /// For a student at a screen, as narrow as it can be.
    pub fn on_screen(game: &Game, algorithm: &Algorithm, brief: &Brief) -> Result<Self> {
        let leaves = algorithm.search().map(|_| game.tree()).transpose()?.flatten().map(|tree| tree.leaf_count());
        let least = leaves.map_or(NARROW_DIGRAPH, |leaves| PHONE.max(TOUCHABLE_LEAF * (leaves + 1) as f64));
        let tries = if algorithm.is_search() { WIDER_TRIES } else { 2 };
        let mut listed = None;
        for width in std::iter::successors(Some(least), |width| Some((width * WIDENING).round())).take(tries) {
            match Self::new(game, algorithm, Form { brief, side: Side::Student, width, is_last_resort: false })? {
                Some(task) if task.given.iter().any(|part| matches!(part, Part::Figure(_))) => return Ok(task),
                task => listed = listed.or(task),
            }
        }
        listed.ok_or_else(|| {
            game.blame_size(Error::new("this game is too large for an exercise").hint("choose a smaller one"))
        })
    }

    fn check(&self, question: &Question) -> Result<()> {
        let Some(ask) = question.ask else { return Ok(()) };
        let (is_answered, hint) = match ask {
            Ask::Table => {
                (self.table.is_some(), "a table has at most 20 vertices or 16 inner nodes, and one heap has none")
            }
            Ask::BestMove => (self.problem.query(ask).is_some(), "no player moves at the root of this tree"),
            _ => (self.problem.query(ask).is_some(), "name the starting position with `start`"),
        };
        match is_answered {
            true => Ok(()),
            false => {
                Err(Error::new(format!("`{}` cannot be asked of this game", ask.name())).at(&question.place).hint(hint))
            }
        }
    }

    /// Its figure, if it has one.
    pub fn picture(&self, lang: Lang) -> Option<Scene> {
        let figure =
            self.given.iter().find_map(|part| if let Part::Figure(figure) = part { Some(figure) } else { None })?;
        Some(Scene { title: lang.word("practice-figure"), ..super::picture(figure) })
    }

    /// What the exercise asks, in order.
    pub fn queries(&self, brief: &Brief) -> Vec<&Query> {
        let asks = brief.asks().unwrap_or_else(|| self.problem.usual.clone());
        asks.into_iter().filter_map(|ask| self.problem.query(ask)).collect()
    }

    /// The words above the figure: the lecturer's, or else ours. If the task `is_itemised`, its questions say what to do.
    pub fn statement(&self, algorithm: &Algorithm, brief: &Brief, lang: Lang, is_itemised: bool) -> Vec<Part> {
        if let Some(own) = &brief.text {
            return vec![Part::Text(Wording::Own(own.clone()))];
        }
        let method = Phrase::new("sheet-method")
            .with("name", lang.word(&format!("{}-term", algorithm.name)))
            .with("ordered", algorithm.search().is_some() && algorithm.working.is_some());
        let instruction = if is_itemised { lang.say(&method) } else { self.instruction.clone() };
        let texts = [self.rules.clone(), [&[instruction][..], &self.notes].concat().join(" ")];
        let texts = texts.into_iter().filter(|text| !text.is_empty()).map(|text| Part::Text(Wording::Stock(text)));
        texts.chain(self.convention.clone().map(Part::Convention)).collect()
    }
}

/// The game in words, unless it is only the figure.
pub(super) fn rules(game: &Game, for_tree: bool) -> String {
    let mut sentences = Vec::new();
    if game.family.typed_under().is_none() || !game.inherits("rules") {
        sentences.push(format!("{} ({}).", bidi::isolated(&game.prose.title), crate::compose::summary(game, false)));
        sentences.extend(game.prose.rules.iter().map(|paragraph| bidi::isolated(paragraph)));
    } else if game.rules.stakes() == Stakes::LastMove {
        sentences.push(game.options.lang.word("sheet-token"));
    }
    let (lang, has_scores) = (game.options.lang, !matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw));
    // In a digraph, a scored game's endings are listed with it.
    sentences.extend((for_tree || !has_scores).then(|| lang.say(&crate::compose::ending(game))));
    sentences.extend((for_tree && !has_scores).then(|| lang.word("model-unfolded-payoffs")));
    sentences.join(" ")
}
