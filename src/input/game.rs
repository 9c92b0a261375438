//! A game as its file describes it, and the digraph or tree that an algorithm needs from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::{self, Options};
use super::prose::{self, Prose};
use super::{FAMILIES, bundled, search_options, toml_settings};
use crate::algorithms::{self, Algorithm, KernelMethod, Method, kernel};
use crate::error::{Error, Place, Result, Source};
use crate::graph::{Digraph, Spot, Stakes};
use crate::rules::{self, Family, Rules};
use crate::settings::Settings;
use crate::trace::{Recorder, Step};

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
        let known = [family.parameters, family.keys, options::KEYS, search_options::KEYS].concat();
        settings.refuse_unknown(&known, &format!("the game `{}`", family.name))?;
        let defaults = family_defaults(family)?;
        inherit(&mut settings, &defaults, family);

        let options = Options::read(&settings)?;
        let rules = (family.build)(&settings).map_err(|error| settings.blame("game", error))?;
        let game = Self {
            name: name.to_owned(),
            path: None,
            prose: Prose::read(&settings, family.parameters, options.lang)?,
            algorithms: read_algorithms(&settings, &defaults, rules.as_ref())?,
            rules,
            options,
            family,
            settings,
        };
        if game.options.misere && !matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw) {
            let error = Error::new(format!(
                "`misere` does not apply to `{}`: it is not decided by who moves last",
                family.name
            ));
            return Err(game.blame("misere", error.hint("remove this key")));
        }
        let root_turn = game.rules.start().and_then(|position| game.rules.turn(&Spot { position, ply: 0 }));
        if let Some(turn) = root_turn.filter(|&turn| game.settings.get("root").is_some() && turn != game.options.root) {
            let error = Error::new(format!("`root` disagrees with the game, in which {} moves first", turn.name()));
            return Err(game.blame("root", error.hint("remove this key")));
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
                "`{}` does not apply to `{}`: a kernel needs a game that the last move decides, and this one {}",
                algorithm.name,
                self.family.name,
                if self.rules.stakes() == Stakes::WinOrDraw { "can end in a draw" } else { "has payoffs" },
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

    pub fn trace_kernel(&self, graph: &Digraph, method: KernelMethod) -> Result<(kernel::Solution, Vec<Step>)> {
        Recorder::record(graph, self.options.detail, |trace| Ok((method.run)(graph, trace)))
            .map_err(|error| self.blame("detail", error))
    }
}

fn read_family(source: &Arc<Source>, settings: &Settings) -> Result<&'static Family> {
    if settings.get("game").is_none() {
        // A misspelt `game` is the likelier fault.
        let all_keys = FAMILIES.iter().flat_map(|family| [family.parameters, family.keys].concat());
        settings.refuse_unknown(
            &options::KEYS.iter().chain(search_options::KEYS).copied().chain(all_keys).collect::<Vec<_>>(),
            "a game file",
        )?;
    }
    let setting = settings.require("game", "\"nim\"").map_err(|error| error.at(&Place::new(source, 0..0)))?;
    setting.choice(&FAMILIES.iter().map(|&family| (family.name, family)).collect::<Vec<_>>())
}

fn family_defaults(family: &Family) -> Result<Settings> {
    bundled::source(family.name).map_or_else(|| Ok(Settings::default()), |source| toml_settings::parse(&source))
}

/// Fills in the parameters and words that were left out from the family's bundled game.
fn inherit(settings: &mut Settings, defaults: &Settings, family: &Family) {
    for key in family.parameters.iter().chain(&prose::KEYS) {
        if let (None, Some(default)) = (settings.get(key), defaults.get(key)) {
            settings.insert(default.clone());
        }
    }
}

/// The game's own algorithms, or else its family's; a game of chance has those that can handle it.
fn read_algorithms(settings: &Settings, defaults: &Settings, rules: &dyn Rules) -> Result<Vec<&'static Algorithm>> {
    let choices = algorithms::choices();
    let Some(setting) = settings.get("algorithms").or(defaults.get("algorithms").filter(|_| !rules.has_chance()))
    else {
        let applies = |algorithm: &&Algorithm| match algorithm.method {
            Method::Kernel(_) => rules.stakes() == Stakes::LastMove,
            Method::Search(method) => rules.stakes() != Stakes::LastMove && method.handles_chance == rules.has_chance(),
        };
        return Ok(choices.into_iter().map(|(_, algorithm)| algorithm).filter(applies).collect());
    };
    if setting.items().is_empty() {
        return Err(setting
            .error("`algorithms` is empty")
            .hint("name at least one, or remove the key to get the usual ones"));
    }
    setting.items().iter().map(|item| item.choice(&choices)).collect()
}
