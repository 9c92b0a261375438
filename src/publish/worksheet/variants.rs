//! A different sheet for each student, from one seed.
//!
//! A variant depends only on the seed and on the variants before it, so asking for more changes none.
//! Nothing here depends on how a page is drawn: a stored seed must give the same games in every release.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::profile::Profile;
use super::variation;
use crate::error::{Error, Result, Source};
use crate::game::Game;
use crate::input;
use crate::input::sheet::{Games, Sheet, Vary};
use crate::limits::{Limits, grouped};
use crate::publish::export::toml;
use crate::rules::dice::mix;

/// Draws in a row that may fail a requirement: before any has met them all, and after.
const FIRST_ATTEMPTS: usize = 5_000;
const LATER_ATTEMPTS: usize = 50_000;
/// Instances that are looked through for one that has not been used.
const CHOICES: usize = 40;
/// Times that a sheet which repeats an earlier one is drawn again.
const REDRAWS: u64 = 4_000;
/// Instances from which the usual effort of an exercise is taken.
const PILOTS: usize = 15;

/// A concrete game.
pub struct Instance {
    pub keys: ::toml::Table,
    /// The keys as a game file. The game is read from this, so it is the one that the key's JSON gives.
    text: String,
    effort: usize,
    limits: Limits,
}

impl Instance {
    /// The game that these keys describe.
    pub fn game(&self) -> Result<Game> {
        game_in(&self.text, &self.limits)
    }
}

fn game_in(text: &str, limits: &Limits) -> Result<Game> {
    let source = Source::new("the game drawn for this exercise", text);
    input::parse("worksheet", &source, &input::Overrides::of(Vec::new(), limits))
}

/// What is known of one exercise's instances.
struct Supply<'a> {
    exercise: &'a Games,
    /// By the numbers drawn; `None` for those that fail a requirement.
    known: HashMap<Vec<i64>, Option<Arc<Instance>>>,
    /// How many instances were tried, and how many of them met each requirement.
    tried: usize,
    met: Vec<usize>,
    usual_effort: Option<RangeInclusive<usize>>,
    uses: HashMap<String, usize>,
}

/// Each variant's instance of each exercise that has a game.
pub fn draw(sheet: &Sheet) -> Result<Vec<Vec<Arc<Instance>>>> {
    let supplies = sheet
        .exercises
        .iter()
        .filter_map(|exercise| exercise.games.as_ref())
        .zip(0..)
        .map(|(exercise, number)| Supply::new(exercise, mix(mix(sheet.seed, 0), number)));
    let mut supplies = Error::gather(supplies)?;
    let Some(first) = supplies.first().map(|supply| supply.exercise) else {
        return Ok(vec![Vec::new(); sheet.variants]);
    };
    let (mut variants, mut seen) = (Vec::new(), HashSet::new());
    for variant in 1..=sheet.variants as u64 {
        let mut fresh = None;
        for redraw in 0..REDRAWS {
            let seed = mix(mix(sheet.seed, variant), redraw);
            let choices = if redraw == 0 { CHOICES } else { 1 };
            let instances =
                supplies.iter_mut().zip(0..).map(|(supply, number)| supply.least_used(mix(seed, number), choices));
            let instances: Vec<Arc<Instance>> = instances.collect::<Result<_>>()?;
            if seen.insert(instances.iter().map(|instance| instance.text.clone()).collect::<Vec<_>>()) {
                fresh = Some(instances);
                break;
            }
        }
        let instances = fresh.ok_or_else(|| first.pattern.blame(too_few(sheet, variants.len())))?;
        for (supply, instance) in supplies.iter_mut().zip(&instances) {
            *supply.uses.entry(instance.text.clone()).or_default() += 1;
        }
        variants.push(instances);
    }
    Ok(variants)
}

fn too_few(sheet: &Sheet, found: usize) -> Error {
    let message =
        format!("too few distinct instances: {} variants are wanted, and only {found} could be found", sheet.variants);
    let hint = "widen a range such as `pile = { from = 9, to = 15 }`, use a random game, `vary` a typed one, or ask less in `require`";
    sheet.blame("variants", Error::new(message).hint(hint))
}

impl<'a> Supply<'a> {
    fn new(exercise: &'a Games, seed: u64) -> Result<Self> {
        let met = vec![0; exercise.requirements.len()];
        let mut supply =
            Self { exercise, known: HashMap::new(), tried: 0, met, usual_effort: None, uses: HashMap::new() };
        // Where the author gives ranges, they say how far the difficulty may vary.
        if exercise.pattern.is_random() && exercise.pattern.draw(seed)?.numbers.len() == 1 {
            let efforts = (0..PILOTS as u64).map(|pilot| Ok(supply.next(mix(seed, pilot))?.effort));
            let mut efforts: Vec<usize> = efforts.collect::<Result<_>>()?;
            efforts.sort_unstable();
            let (median, slack) = (efforts[PILOTS / 2], (efforts[PILOTS / 2] / 5).max(2));
            supply.usual_effort = Some(median.saturating_sub(slack)..=median + slack);
        }
        Ok(supply)
    }

    fn least_used(&mut self, seed: u64, choices: usize) -> Result<Arc<Instance>> {
        let mut best = self.next(mix(seed, 0))?;
        for choice in 1..choices as u64 {
            let Some(&uses) = self.uses.get(&best.text) else { break };
            best = Some(self.next(mix(seed, choice))?)
                .filter(|other| self.uses.get(&other.text).is_none_or(|&other| other < uses))
                .unwrap_or(best);
        }
        Ok(best)
    }

    /// The first instance from `seed` that meets the requirements and takes the usual effort.
    fn next(&mut self, seed: u64) -> Result<Arc<Instance>> {
        let attempts = if self.uses.is_empty() && self.known.values().all(Option::is_none) {
            FIRST_ATTEMPTS
        } else {
            LATER_ATTEMPTS
        };
        for attempt in 0..attempts as u64 {
            let draw = self.exercise.pattern.draw(mix(seed, attempt))?;
            let (numbers, variation) = (draw.numbers.clone(), draw.variation);
            let instance = match self.known.get(&numbers) {
                Some(known) => known.clone(),
                None => self.examine(self.exercise.pattern.game(draw)?, variation)?,
            };
            // A seed does not come again, so only its successes are worth keeping.
            if instance.is_some() || !self.exercise.pattern.is_random() {
                self.known.insert(numbers, instance.clone());
            }
            let is_usual = |instance: &Arc<Instance>| {
                self.usual_effort.as_ref().is_none_or(|usual| usual.contains(&instance.effort))
            };
            if let Some(instance) = instance.filter(is_usual) {
                return Ok(instance);
            }
        }
        Err(self.unmet())
    }

    fn examine(&mut self, mut game: Game, variation: Option<(Vary, u64)>) -> Result<Option<Arc<Instance>>> {
        if let Some((vary, seed)) = variation {
            game = game_in(&toml::text(&variation::keys(&game, vary, seed)?)?, &game.options.limits)?;
        }
        let game = &game;
        let profile = Profile::of(game, self.exercise.algorithm)?;
        let verdicts: Vec<bool> =
            self.exercise.requirements.iter().map(|requirement| profile.meets(&requirement.condition)).collect();
        self.tried += 1;
        self.met.iter_mut().zip(&verdicts).for_each(|(count, &is_met)| *count += usize::from(is_met));
        if verdicts.contains(&false) {
            return Ok(None);
        }
        let mut keys = toml::concrete_keys(game)?;
        keys.insert("algorithms".into(), vec![self.exercise.algorithm.name].into());
        Ok(Some(Arc::new(Instance {
            text: toml::text(&keys)?,
            keys,
            effort: profile.effort,
            limits: game.options.limits,
        })))
    }

    /// Names the requirement that was met least often.
    fn unmet(&self) -> Error {
        let (requirements, tried) = (&self.exercise.requirements, grouped(self.tried));
        let Some((&count, rarest)) = self.met.iter().zip(requirements).min_by_key(|&(count, _)| count) else {
            return self.exercise.pattern.blame(
                Error::new("no instance of like difficulty could be found").hint("make the game less irregular"),
            );
        };
        let asked = format!("{} = {}", rarest.setting.key, rarest.setting.place.text());
        let message = match count {
            0 => format!("`{asked}` cannot be met: it holds for none of the {tried} instances tried"),
            _ => format!(
                "the requirements are too rarely met together; the hardest is `{asked}`, which holds for {count} of {tried} instances"
            ),
        };
        rarest.setting.error(message).hint("ask for less, or make the game larger")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game files of the first exercise, one for each variant.
    fn games(variants: usize, exercise: &str) -> Result<Vec<String>> {
        let source = Source::new("s.toml", format!("variants = {variants}\n[[exercise]]\n{exercise}"));
        let sheet = input::sheet::read(
            &input::folder::Folder::new(None, &Limits::USUAL),
            "s.toml".as_ref(),
            &source,
            &input::Overrides::default(),
        )?;
        Ok(draw(&sheet)?.iter().map(|instances| instances[0].text.clone()).collect())
    }

    fn piles(variants: usize, rest: &str) -> Result<Vec<i64>> {
        let games = games(variants, &format!("game = 'take-away'\npile = {{ from = 5, to = 12 }}\n{rest}"))?;
        let pile = |text: &String| text.parse::<::toml::Table>().unwrap()["pile"].as_integer().unwrap();
        let mut piles: Vec<i64> = games.iter().map(pile).collect();
        piles.sort_unstable();
        Ok(piles)
    }

    #[test]
    fn a_range_is_used_up_before_it_is_found_too_small() {
        assert_eq!(piles(8, "").unwrap(), [5, 6, 7, 8, 9, 10, 11, 12]);
        assert!(piles(9, "").unwrap_err().to_string().contains("9 variants are wanted, and only 8"));
    }

    #[test]
    fn an_exercise_repeats_evenly_when_another_tells_the_sheets_apart() {
        let other = "[[exercise]]\ngame = 'take-away'\npile = { from = 1, to = 30 }";
        assert_eq!(piles(16, other).unwrap(), Vec::from_iter((5..=12).flat_map(|pile| [pile, pile])));
    }

    #[test]
    fn only_games_that_meet_the_requirements_are_drawn() {
        // Taking up to three, the first player loses from the multiples of four.
        assert_eq!(piles(2, "require = { winner = 'second' }").unwrap(), [8, 12]);
        let error = piles(1, "require = { winner = 'second', kernel-size = 9 }").unwrap_err().to_string();
        assert!(error.contains("`kernel-size = 9` cannot be met: it holds for none of the 8"), "{error}");
    }

    #[test]
    fn more_variants_leave_the_earlier_ones_as_they_were() {
        let exercise = "game = 'random-tree'\nheight = 3\nalgorithm = 'alpha-beta'";
        assert_eq!(games(6, exercise).unwrap()[..3], games(3, exercise).unwrap());
    }
}
