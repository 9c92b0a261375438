//! A game as its file describes it, and the digraph or tree that an algorithm needs from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::{self, Options};
use super::prose::{self, Prose};
use super::{FAMILIES, bundled, toml_settings};
use crate::algorithms::{self, Algorithm, KernelMethod, Method, SearchMethod, kernel, search};
use crate::error::{Error, Place, Result, Source};
use crate::graph::{Digraph, Stakes, Successors, Tree};
use crate::limits;
use crate::rules::{self, Family, Rules, Unfolded};
use crate::settings::Settings;
use crate::trace::{Detail, Recorder, Step};

pub struct Game {
    /// The file's name without its extension.
    pub name: String,
    pub path: Option<PathBuf>,
    pub rules: Box<dyn Rules>,
    pub prose: Prose,
    pub options: Options,
    /// Never empty.
    pub algorithms: Vec<&'static Algorithm>,
    family: &'static Family,
    settings: Settings,
}

impl Game {
    pub(super) fn new(name: &str, source: &Arc<Source>, mut settings: Settings) -> Result<Self> {
        let family = read_family(source, &settings)?;
        let known = [family.parameters, family.keys, options::KEYS].concat();
        settings.refuse_unknown(&known, &format!("the game `{}`", family.name))?;
        inherit(&mut settings, family)?;

        let options = Options::read(&settings)?;
        let rules = (family.build)(&settings).map_err(|error| settings.blame("game", error))?;
        let game = Self {
            name: name.to_owned(),
            path: None,
            prose: Prose::read(&settings, family.parameters, options.lang)?,
            algorithms: read_algorithms(&settings, rules.as_ref())?,
            rules,
            options,
            family,
            settings,
        };
        if game.options.misere && game.rules.stakes() != Stakes::LastMove {
            let error = Error::new(format!(
                "`misere` does not apply to `{}`: it is not decided by who moves last",
                family.name
            ));
            return Err(game.blame("misere", error.hint("remove this key")));
        }
        Ok(game)
    }

    pub(super) fn read_from(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// `error`, pointing at the value of `key`, or else at the line that names the game.
    pub fn blame(&self, key: &str, error: Error) -> Error {
        self.settings.blame("game", self.settings.blame(key, error))
    }

    /// `error`, pointing at the key that most likely makes the game too large.
    pub fn blame_size(&self, error: Error) -> Error {
        self.blame(self.family.parameters.iter().chain(self.family.keys).next().unwrap_or(&"game"), error)
    }

    /// The digraph on which the kernel algorithm `algorithm` runs.
    pub fn digraph(&self, algorithm: &Algorithm) -> Result<Digraph> {
        if self.rules.stakes() != Stakes::LastMove {
            let message = format!(
                "`{}` does not apply to `{}`: a kernel needs a game that the last move decides, and this one has payoffs",
                algorithm.name, self.family.name,
            );
            return Err(self.blame("game", Error::new(message).hint("use a tree algorithm, such as `minimax`")));
        }
        self.rules.check_finite()?;
        let mut graph =
            rules::explore(self.rules.as_ref(), self.options.symmetry).map_err(|error| self.blame_size(error))?;
        if self.options.misere {
            graph.make_misere();
        }
        Ok(graph)
    }

    /// The game tree, built only as far as it is searched.
    pub fn unfolded(&self) -> Result<Unfolded<'_>> {
        self.rules.check_finite()?;
        let start = self.rules.start().ok_or_else(|| {
            let error = Error::new("a game tree needs one starting position, and this digraph has several sources");
            self.blame("game", error.hint("name one with `start = \"…\"`"))
        })?;
        let Options { root, misere, symmetry, .. } = self.options;
        Ok(Unfolded { rules: self.rules.as_ref(), start, root_turn: root, misere, symmetry })
    }

    /// The whole of `unfolded` with its labels, or `None` if it is too large to draw.
    pub fn tree(&self, unfolded: &dyn Successors) -> Result<Option<Tree>> {
        let grown = Tree::grow(unfolded, limits::DRAWN_NODES.most, |spot, parent| {
            self.rules.labels(&spot.position, parent.map(|parent| &parent.position))
        });
        let mut tree = grown.map_err(|error| self.blame_size(error))?;
        if let Some(tree) = &mut tree {
            tree.stakes = self.rules.stakes();
            tree.writes_fractions = self.rules.writes_fractions();
        }
        Ok(tree)
    }

    /// The tree, which must be small enough to draw.
    pub fn drawn_tree(&self) -> Result<Tree> {
        self.tree(&self.unfolded()?)?.ok_or_else(|| self.blame_size(limits::DRAWN_NODES.exceeded()))
    }

    pub fn trace_kernel(&self, graph: &Digraph, method: KernelMethod) -> Result<(kernel::Solution, Vec<Step>)> {
        Recorder::record(graph, self.options.detail, |trace| Ok((method.run)(graph, trace)))
            .map_err(|error| self.blame("detail", error))
    }

    pub fn trace_search(
        &self,
        tree: &Tree,
        method: SearchMethod,
        detail: Option<Detail>,
    ) -> Result<(search::Solution, Vec<Step>)> {
        limits::with_deep_stack(|| Recorder::record(tree, detail, |trace| (method.run)(tree, trace)))
            .map_err(|error| self.blame("detail", error))
    }
}

fn read_family(source: &Arc<Source>, settings: &Settings) -> Result<&'static Family> {
    if settings.get("game").is_none() {
        // A misspelt `game` is the likelier fault.
        let all_keys = FAMILIES.iter().flat_map(|family| [family.parameters, family.keys].concat());
        settings.refuse_unknown(&options::KEYS.iter().copied().chain(all_keys).collect::<Vec<_>>(), "a game file")?;
    }
    let setting = settings.require("game", "\"nim\"").map_err(|error| error.at(&Place::new(source, 0..0)))?;
    setting.choice(&FAMILIES.iter().map(|&family| (family.name, family)).collect::<Vec<_>>())
}

/// Fills in the parameters and words that were left out from the family's bundled game.
fn inherit(settings: &mut Settings, family: &Family) -> Result<()> {
    let Some(source) = bundled::source(family.name) else { return Ok(()) };
    let defaults = toml_settings::parse(&source)?;
    for key in family.parameters.iter().chain(&prose::KEYS) {
        if let (None, Some(default)) = (settings.get(key), defaults.get(key)) {
            settings.insert(default.clone());
        }
    }
    Ok(())
}

fn read_algorithms(settings: &Settings, rules: &dyn Rules) -> Result<Vec<&'static Algorithm>> {
    let choices = algorithms::choices();
    let Some(setting) = settings.get("algorithms") else {
        let wants_kernel = rules.stakes() == Stakes::LastMove;
        let all = choices.into_iter().map(|(_, algorithm)| algorithm);
        return Ok(all.filter(|algorithm| matches!(algorithm.method, Method::Kernel(_)) == wants_kernel).collect());
    };
    if setting.items().is_empty() {
        return Err(setting
            .error("`algorithms` is empty")
            .hint("name at least one, or remove the key to get the usual ones"));
    }
    setting.items().iter().map(|item| item.choice(&choices)).collect()
}
