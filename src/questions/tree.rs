//! The questions on a search of a tree.

use std::cmp::Ordering;

use super::faulty_search::Habit;
use super::{Ask, Choice, Entry, Mistake, Problem, Query, Response, reasons};
use crate::algorithms::search::Valuation;
use crate::algorithms::{Algorithm, Conventions, SearchMethod};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Id, Payoff, Stakes, Tree, Turn};
use crate::run::{self, Run};
use crate::text::{Lang, Phrase};
use crate::trace::marks::{Cut, Repeat};
use crate::trace::{Certainty, Change, State, Value};

/// A search that has been run, and the entries that it has.
struct Solved<'a> {
    tree: &'a Tree,
    method: SearchMethod,
    conventions: Conventions,
    run: &'a Run<Valuation>,
    state: State,
    lang: Lang,
    /// The kind and the node of each entry.
    places: Vec<(Ask, Id)>,
}

/// `run` is a search of `tree` by `method`, which is that of `algorithm`, with a step for each node.
pub fn problem(
    game: &Game,
    tree: &Tree,
    algorithm: &Algorithm,
    method: SearchMethod,
    run: &Run<Valuation>,
) -> Result<Problem> {
    let blanks = tree.ids().filter(|&id| tree[id].ending.is_none()).map(|id| (Ask::Values, id));
    let branches = tree.ids().skip(1).filter(|_| method.prunes).map(|id| (Ask::Pruned, id));
    let (conventions, lang) = (game.options.search.conventions, game.options.lang);
    let places = blanks.chain(branches).collect();
    let solved = Solved { tree, method, conventions, run, state: run.trace.final_state(), lang, places };
    let entries = solved.places.iter().map(|&(ask, id)| solved.entry(ask, id)).collect();
    let mut problem = Problem { entries, steps: reasons(&run.trace), ..Problem::default() };
    for (mistake, habit) in solved.habits() {
        if let Some(responses) = solved.responses_under(habit) {
            problem.add_faulty_run(mistake, responses);
        }
    }
    problem.add_values_query(Phrase::new("ask-values").with("algorithm", algorithm.name));
    problem.queries.extend(algorithm.working.map(|_| Query::table(algorithm)));
    problem.queries.push(solved.value());
    problem.queries.extend((!method.by_player).then(|| solved.winner()));
    if tree[Tree::ROOT].turn != Turn::Chance && tree.len() > 1 {
        problem.queries.push(solved.best_move(&run::all_payoffs(game, tree)?));
    }
    problem.queries.extend(method.prunes.then(|| solved.pruned()));
    let is_won_or_lost = matches!(tree.stakes, Stakes::LastMove | Stakes::WinOrDraw | Stakes::Margin);
    problem.usual = problem.queries.iter().map(|query| query.ask).collect();
    problem.usual.retain(|&ask| ask != Ask::Winner || is_won_or_lost);
    Ok(problem)
}

impl Solved<'_> {
    fn indices(&self, ask: Ask, ids: impl IntoIterator<Item = Id>) -> Vec<usize> {
        ids.into_iter().filter_map(|id| self.places.iter().position(|&place| place == (ask, id))).collect()
    }

    /// The nodes that set α and β for `id`: the earlier siblings of it and of its ancestors.
    fn searched_before(&self, id: Id) -> Vec<Id> {
        self.tree.path_to(id).into_iter().flat_map(|own| self.earlier_siblings(own)).collect()
    }

    /// A pass begins with the best line of the one before it, and is otherwise from left to right.
    fn earlier_siblings(&self, id: Id) -> Vec<Id> {
        let first_line =
            self.tree.follow(self.run.answer.passes.iter().rev().nth(1).map_or(&[], |pass| &pass.best_line));
        let turn = |id: Id| (!first_line.contains(&id), id);
        let siblings = self.tree[id].parent.map_or(0..0, |parent| self.tree[parent].children.clone());
        siblings.filter(|&sibling| turn(sibling) < turn(id)).collect()
    }

    /// The player for whom the number at `id` is written.
    fn side(&self, id: Id) -> Turn {
        if self.method.negates { self.tree.turn_in_rotation(id) } else { Turn::Max }
    }

    /// The last step with a change that `settles` an entry, since each pass starts afresh.
    fn step_that(&self, settles: impl Fn(&Change) -> bool) -> Option<usize> {
        self.run.trace.steps.iter().rposition(|step| step.changes.iter().any(&settles))
    }

    fn shown(&self, id: Id, value: Value) -> String {
        match self.run.answer.payoffs.get(id) {
            Some(all) => format!("({})", self.tree.show_all(all)),
            None => value.seen_by(self.side(id)).typeset(self.tree.writes_fractions),
        }
    }

    fn entry(&self, ask: Ask, id: Id) -> Entry {
        let (key, name) = (self.tree[id].key.clone(), self.tree.name(id).to_owned());
        let mut path = self.tree.path_to(id);
        path.pop_if(|_| ask == Ask::Pruned);
        let under = self.indices(Ask::Pruned, path);
        let before = if self.method.prunes { self.searched_before(id) } else { Vec::new() };
        let mut depends = [under.clone(), self.indices(Ask::Values, before)].concat();
        if ask == Ask::Pruned {
            depends.extend(self.indices(Ask::Pruned, self.earlier_siblings(id)));
            let is_pruned = self.state.has::<Cut>(id);
            let [above, below] = self.conventions.signs();
            let parent = self.tree[id].parent.unwrap_or(id);
            let mistake = Mistake::new(if is_pruned { "missed-prune" } else { "extra-prune" }, |sentence| {
                let maximises = self.tree[parent].turn == Turn::Max || self.method.negates;
                let test = if maximises { format!("v {above} β") } else { format!("v {below} α") };
                sentence.with("x", name.as_str()).with("parent", self.tree.name(parent)).with("test", test)
            });
            let step = self.step_that(|change| is_pruned && change.sets::<Cut>().is_some_and(|(at, _)| at == id));
            let right = Response::mark(is_pruned);
            return Entry {
                ask,
                key,
                name,
                is_in_game: true,
                right,
                shown: String::new(),
                depends,
                under,
                mistake,
                step,
            };
        }
        let children = || self.tree[id].children.clone();
        depends.extend([self.indices(Ask::Values, children()), self.indices(Ask::Pruned, children())].concat());
        let value = self.state.get::<Value>(id);
        let numbers = |value: Value| {
            self.run.answer.payoffs.get(id).cloned().unwrap_or_else(|| vec![self.side(id).for_max(value.amount)])
        };
        let is_final = |(at, value): (Id, &Value)| at == id && value.certainty != Certainty::Running;
        Entry {
            right: value.map_or(Response::Nothing, |value| Response::Numbers(numbers(value))),
            shown: value.map(|value| self.shown(id, value)).unwrap_or_default(),
            mistake: Mistake::wrong_value(&name, if value.is_some() { self.rule_at(id) } else { "pruned" }),
            step: value.and(self.step_that(|change| change.sets::<Value>().is_some_and(is_final))),
            is_in_game: true,
            ask,
            key,
            name,
            depends,
            under,
        }
    }

    fn rule_at(&self, id: Id) -> &'static str {
        match self.tree[id].turn {
            Turn::Chance => "chance",
            _ if self.method.by_player => "player",
            _ if self.state.has::<Repeat>(id) => "table",
            _ if self.method.negates => "negamax",
            Turn::Max if self.method.prunes && self.conventions.fail_hard => "max-hard",
            Turn::Min if self.method.prunes && self.conventions.fail_hard => "min-hard",
            Turn::Max => "max",
            Turn::Min => "min",
        }
    }

    fn habits(&self) -> Vec<(Mistake, Habit)> {
        let ours = self.conventions;
        // The faulty searches go once from left to right, and keep no table.
        if self.method.deepens || self.method.has_table(&ours) {
            return Vec::new();
        }
        let right = Habit { pruning: self.method.prunes.then_some(ours), ..Habit::default() };
        let under = |conventions| Habit { pruning: Some(conventions), ..right };
        let habits = [
            ("other-tie-rule", self.method.prunes, under(Conventions { cut_on_ties: !ours.cut_on_ties, ..ours })),
            ("missed-deep-prune", self.method.prunes, Habit { sees_only_parent: true, ..right }),
            ("other-fail-rule", self.method.prunes, under(Conventions { fail_hard: !ours.fail_hard, ..ours })),
            ("unweighted-mean", !self.method.by_player, Habit { ignores_probabilities: true, ..right }),
            ("swapped-players", !self.method.by_player, Habit { swaps_players: true, ..right }),
        ];
        let worded = |sentence: Phrase| sentence.with("ties", ours.cut_on_ties).with("hard", ours.fail_hard);
        let possible = habits.into_iter().filter(|&(_, is_possible, _)| is_possible);
        possible.map(|(kind, _, habit)| (Mistake::new(kind, worded), habit)).collect()
    }

    fn responses_under(&self, habit: Habit) -> Option<Vec<Response>> {
        let marks = habit.search(self.tree)?;
        let response = |&(ask, id): &(Ask, Id)| match ask {
            Ask::Pruned => Response::mark(marks.is_pruned[id]),
            _ => marks.values[id]
                .map_or(Response::Nothing, |value| Response::Numbers(vec![self.side(id).for_max(value)])),
        };
        Some(self.places.iter().map(response).collect())
    }

    fn value(&self) -> Query {
        let prompt = Phrase::new("ask-value").with("s", self.tree.name(Tree::ROOT));
        let query = Query::new(Ask::Value, prompt, self.shown(Tree::ROOT, self.run.answer.value));
        Query { depends: self.indices(Ask::Values, [Tree::ROOT]), ..query }
    }

    /// Offered wherever a narrow window may hide the answer, whether or not it does.
    fn unknown(&self) -> Option<Choice> {
        let is_narrow = self.method.prunes && self.conventions.window != Conventions::FULL_WINDOW;
        is_narrow
            .then(|| Choice { label: self.lang.word("answer-unknown"), is_right: self.run.answer.value.is_bound() })
    }

    fn winner(&self) -> Query {
        let value = self.run.answer.value;
        let draw = self.lang.say(&Phrase::new("answer-winner").with("outcome", "drawn"));
        let labels = [Turn::Max.name().into(), Turn::Min.name().into(), draw];
        let choices =
            labels.into_iter().zip([Ordering::Greater, Ordering::Less, Ordering::Equal]).map(|(label, sign)| Choice {
                label,
                is_right: !value.is_bound() && value.amount.cmp(&Payoff::ZERO) == sign,
            });
        let query = Query::choosing(Ask::Winner, Phrase::new("ask-winner"), choices.chain(self.unknown()).collect());
        Query { depends: self.indices(Ask::Values, [Tree::ROOT]), ..query }
    }

    /// Every move that is as good as the first best one is right, even if the search did not prove it.
    fn best_move(&self, payoffs: &[Vec<Payoff>]) -> Query {
        let (root, is_known) = (&self.tree[Tree::ROOT], !self.run.answer.value.is_bound());
        let choice = |child: Id| Choice {
            label: self.tree.name(child).to_owned(),
            is_right: is_known && payoffs[child][root.player] == payoffs[Tree::ROOT][root.player],
        };
        let choices: Vec<Choice> = root.children.clone().map(choice).chain(self.unknown()).collect();
        let mut right: Vec<String> = choices.iter().filter(|own| own.is_right).map(|own| own.label.clone()).collect();
        let answer = match right.split_off(right.len().min(1)) {
            others if others.is_empty() => right.concat(),
            others => {
                self.lang.say(&Phrase::new("answer-tie").with("first", right.concat()).with_any("others", others))
            }
        };
        Query {
            summary: format!("→ {answer}"),
            choices,
            depends: self.indices(Ask::Values, root.children.clone().chain([Tree::ROOT])),
            ..Query::new(Ask::BestMove, Phrase::new("ask-best-move"), answer)
        }
    }

    fn pruned(&self) -> Query {
        let names = self.tree.names(self.tree.ids().filter(|&id| self.state.has::<Cut>(id)));
        let answer = if names.is_empty() { self.lang.word("answer-none") } else { names.join(", ") };
        let summary = format!("{}: {answer}", self.lang.word("legend-cut"));
        Query { summary, lines: 1, ..Query::new(Ask::Pruned, Phrase::new("ask-cuts"), answer) }
    }
}
