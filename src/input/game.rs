//! The keys of a game file to a game.

use std::path::Path;
use std::sync::OnceLock;

use super::formats::Imported;
use super::{Asked, FAMILIES, all_keys, bundled, idle_keys, keys_of, reading, toml_settings};
use crate::algorithms::ordering::Order;
use crate::algorithms::{self, Algorithm};
use crate::error::{Error, Place, Result};
use crate::game::options::Options;
use crate::game::prose::{self, Prose};
use crate::game::{Game, keys};
use crate::graph::{SearchNode, Stakes};
use crate::limits::Limits;
use crate::rules::{Family, Rules};
use crate::settings::{Key, Setting, Settings};

impl Game {
    /// `imported` is the digraph or tree of a file in another format. `start` is where the game is written.
    pub(super) fn new(
        name: &str,
        start: &Place,
        mut settings: Settings,
        mut imported: Option<Imported>,
        asked: &Asked,
        limits: &Limits,
    ) -> Result<Self> {
        let fixed = imported.iter().flat_map(Imported::fixed_keys);
        if let Some(fixed) = fixed.filter_map(|key| settings.get(key)).find(|setting| setting.unquoted) {
            let error = Error::new(format!("`{}` cannot be set: the file itself is the game", fixed.key));
            return Err(error.at(&fixed.key_place).hint("edit the file, or `gamedeck export` it as .toml"));
        }
        if let Some(imported) = &mut imported {
            let first_asked = if let Asked::These(algorithms) = asked { algorithms.first().copied() } else { None };
            reading::choose(imported, &mut settings, first_asked)?;
        }
        let family = read_family(start, &settings)?;
        settings.refuse_unknown(&keys_of(family), &format!("the game `{}`", family.name))?;
        family.synonyms.iter().try_for_each(|&pair| reconcile(&mut settings, pair))?;
        let own_keys = settings.iter().map(|setting| setting.key.clone()).collect();
        let defaults = complete(&mut settings, family)?;
        let mut options = Options::read(&settings, limits)?;
        let mut warnings = Vec::new();
        for warning in imported.iter().flat_map(|imported| &imported.warnings) {
            let is_placed = warning.starts_with(&start.source.name);
            warnings.push(if is_placed { warning.clone() } else { format!("{name}: {warning}") });
        }
        let rules = match imported {
            Some(Imported { content, excerpt, .. }) => content.into_rules(excerpt, &settings),
            None => (family.build)(&settings, limits),
        };
        let rules = rules.map_err(|error| settings.blame(keys::GAME, error))?;
        warnings.extend(rules.warnings());
        // Like its `algorithms`, the runs that a bundled game names are only a default.
        if settings.get(keys::SECTIONS).is_some_and(|sections| bundled::is_source(&sections.place.source)) {
            options.sections.retain_runs(|algorithm| algorithm.obstacle(rules.as_ref(), options.misere).is_none());
        }
        let mut prose = Prose::read(&settings, family.parameters, options.lang, limits)?;
        prose.rules.extend(rules.parts_in_words());
        let mut game = Self {
            name: name.to_owned(),
            path: None,
            prose,
            algorithms: read_algorithms(&settings, &defaults, rules.as_ref(), options.misere)?,
            rules,
            options,
            family,
            settings,
            own_keys,
            is_acyclic: OnceLock::new(),
            warnings,
        };
        if game.options.misere && !matches!(game.rules.stakes(), Stakes::LastMove | Stakes::WinOrDraw) {
            let error = Error::new(format!(
                "`misere` does not apply to `{}`: it is not decided by who moves last",
                family.name
            ));
            return Err(game.blame(keys::MISERE, error.hint("remove this key")));
        }
        let is_general = game.rules.stakes() == Stakes::General;
        if is_general && matches!(game.options.search.order, Order::Best | Order::Worst) {
            let error = Error::new("moves cannot be sorted by one value: each player has a payoff of their own here");
            return Err(game.blame(keys::ORDER, error.hint("use `given` or `reverse`")));
        }
        if game.options.search.depth.is_some() && !game.rules.player_names().is_empty() {
            let error =
                Error::new("`depth` does not apply: an estimate is one number, and these leaves have one per player");
            return Err(game.blame(keys::DEPTH, error.hint("remove this key")));
        }
        let root_turn = game.rules.start().and_then(|position| game.rules.turn(&SearchNode { position, ply: 0 }));
        if let Some(turn) =
            root_turn.filter(|&turn| game.settings.get(keys::ROOT).is_some() && turn != game.options.root)
        {
            let error = Error::new(format!("`root` disagrees with the game, in which {} moves first", turn.name()));
            return Err(game.blame(keys::ROOT, error.hint("remove this key")));
        }
        let run = match asked {
            Asked::Own => &game.algorithms[..],
            Asked::First => &game.algorithms[..1],
            Asked::These(algorithms) => algorithms,
            Asked::Nothing => &[],
        };
        game.warnings.extend(idle_keys::warnings(&game, run));
        Ok(game)
    }

    /// Where the game has a cycle and names no algorithm itself, takes the one that allows cycles.
    pub(super) fn prefer_retrograde_for_cycles(&mut self) {
        let is_chosen = self.settings.get(keys::ALGORITHMS).is_some_and(|list| !bundled::is_source(&list.place.source));
        if !is_chosen && self.options.search.depth.is_none() && self.rules.is_known_to_loop() {
            self.algorithms = vec![&algorithms::retrograde::ALGORITHM];
        }
    }

    /// The same game, known to come from the file `path`.
    pub(super) fn read_from(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// The game with these `KEY=VALUE` in place of its own. Not for one from another format.
    pub fn with(&self, assignments: &[String]) -> Result<Self> {
        let mut settings = self.settings.clone();
        super::Overrides::of(assignments.to_vec(), &self.options.limits).apply(&mut settings)?;
        let start = self.settings.require(keys::GAME)?.place.clone();
        Self::new(&self.name, &start, settings, None, &Asked::Nothing, &self.options.limits)
    }

    /// The game's file read for `algorithm`, if that does not apply to it as it was read at first.
    pub fn read_again_for(&self, algorithm: &'static Algorithm) -> Result<Option<Self>> {
        match (&self.path, self.settings.get(keys::GAME)) {
            (Some(path), Some(family)) if self.check_applies(algorithm).is_err() => {
                let overrides = super::Overrides {
                    asked: Asked::one(Some(algorithm)),
                    limits: self.options.limits,
                    ..Default::default()
                };
                super::read(path, &family.place.source, &overrides).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// The family that the key `game` names. `start` is blamed if there is no such key.
pub(super) fn read_family(start: &Place, settings: &Settings) -> Result<&'static Family> {
    if settings.get(keys::GAME).is_none() {
        // A misspelt `game` is the likelier fault.
        settings.refuse_unknown(&all_keys(), "a game file")?;
    }
    let setting = settings.require(keys::GAME).map_err(|error| error.at(start))?;
    setting.choice(&FAMILIES.iter().map(|&family| (family.name, family)).collect::<Vec<_>>())
}

/// The keys of the family's bundled game.
pub fn family_defaults(family: &Family) -> Result<Settings> {
    bundled::source(family.name)
        .map_or_else(|| Ok(Settings::default()), |source| toml_settings::parse(&source, &Limits::USUAL))
}

/// Fills in the parameters and words that were left out from the family's bundled game, whose keys it returns.
pub(super) fn complete(settings: &mut Settings, family: &Family) -> Result<Settings> {
    let defaults = family_defaults(family)?;
    for key in family.parameters.iter().chain(keys::PROSE) {
        if let (None, Some(default)) = (settings.get(key), defaults.get(key)) {
            settings.insert(default.clone());
        }
    }
    Ok(defaults)
}

/// If the `other` name of a key is used, gives both names one value. The command line overrules the file.
fn reconcile(settings: &mut Settings, [usual, other]: [Key; 2]) -> Result<()> {
    let Some(second) = settings.get(other) else { return Ok(()) };
    let chosen = match settings.get(usual) {
        Some(first) if first.unquoted && !second.unquoted => first,
        Some(first) if first.unquoted == second.unquoted && prose::parameter(first) != prose::parameter(second) => {
            let error = second.error(format!("`{}` and `{}` mean the same, and differ", usual.name, other.name));
            return Err(error.hint("keep one of them"));
        }
        _ => second,
    };
    let both = [usual, other].map(|key| Setting { key: key.name.into(), ..chosen.clone() });
    both.into_iter().for_each(|setting| settings.insert(setting));
    Ok(())
}

/// The game's own algorithms; else those of its family that apply to it; else the usual one for its kind.
fn read_algorithms(
    settings: &Settings,
    defaults: &Settings,
    rules: &dyn Rules,
    misere: bool,
) -> Result<Vec<&'static Algorithm>> {
    let choices = algorithms::choices();
    // A bundled game's choice is only a default too, since `--set` may have changed the kind of game.
    let Some(setting) = settings.get(keys::ALGORITHMS).filter(|setting| !bundled::is_source(&setting.place.source))
    else {
        let inherited = settings
            .get(keys::ALGORITHMS)
            .or(defaults.get(keys::ALGORITHMS))
            .map_or(&[][..], |setting| setting.items());
        let mut usual: Vec<&Algorithm> = inherited.iter().map(|item| item.choice(&choices)).collect::<Result<_>>()?;
        let applies = |algorithm: &&Algorithm| algorithm.obstacle(rules, misere).is_none();
        usual.retain(applies);
        if usual.is_empty() {
            usual.extend(algorithms::FALLBACKS.iter().copied().find(applies));
        }
        return Ok(usual);
    };
    if setting.items().is_empty() {
        return Err(setting
            .error("`algorithms` is empty")
            .hint("name at least one, or remove the key to get the usual ones"));
    }
    setting.items().iter().map(|item| item.choice(&choices)).collect()
}
