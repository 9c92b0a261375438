//! The family `sum`, whose parts are games of any family.

use super::game::{complete, read_family};
use crate::error::{Error, Result};
use crate::game::keys;
use crate::game::prose::Prose;
use crate::graph::Stakes;
use crate::limits::{self, Limits};
use crate::rules::sum::{Component, Sum};
use crate::rules::{Family, Rules};
use crate::settings::{Data, Holds, Key, Setting, Settings};
use crate::text::Lang;

const PARTS: Key = Key::new(
    "parts",
    "The games that are played side by side",
    Holds::Games,
    "[{ game = \"nim\", piles = [3] }, { game = \"take-away\", pile = 9 }]",
);

/// Its entry in the registry.
pub const FAMILY: Family =
    Family { keys: &[PARTS], ..Family::new("sum", "several games at once; move in any one", build) };

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    let setting = settings.require(PARTS)?;
    if setting.items().is_empty() {
        return Err(setting.error("`parts` is empty").hint(format!("for example, `parts = {}`", PARTS.example)));
    }
    limits::PILES.check(count_parts(setting)).map_err(|error| error.at(&setting.place))?;
    let parts = setting.items().iter().map(|part| read_part(part, settings.get(keys::LANG), limits));
    let sum = Sum(Error::gather(parts)?);
    limits::PILES.check(sum.summands().len()).map_err(|error| error.at(&setting.place))?;
    Ok(Box::new(sum))
}

/// With the parts of sums within it. It is known before any is built.
fn count_parts(parts: &Setting) -> usize {
    let count = |part: &Setting| match &part.data {
        Data::Table(table) => table.get(PARTS).map_or(1, count_parts).max(1),
        _ => 1,
    };
    parts.items().iter().map(count).sum()
}

fn read_part(part: &Setting, lang: Option<&Setting>, limits: &Limits) -> Result<Component> {
    let mut settings = part.table("`[[parts]]`, with a game's keys under it")?.clone();
    let family = read_family(&part.place, &settings)?;
    if let Some(misere) = settings.get(keys::MISERE) {
        let error = Error::new("a part cannot be played misère alone: only the last move of the whole sum counts");
        return Err(error.at(&misere.key_place).hint("set `misere` above the first `[[parts]]`"));
    }
    let known = [family.parameters, family.keys, &[keys::GAME, keys::TITLE, keys::RULES]].concat();
    settings.refuse_unknown(
        &known,
        &format!("a part of the game `{}`; the sum's own keys go above its parts", family.name),
    )?;
    complete(&mut settings, family)?;
    if let Some(lang) = lang {
        settings.insert(lang.clone());
    }
    let refuse = |error: Error| settings.blame(keys::GAME, error);
    let rules = (family.build)(&settings, limits).map_err(refuse)?;
    if rules.stakes() != Stakes::LastMove {
        let error =
            Error::new(format!("this `{}` cannot be part of a sum: the last move does not decide it", family.name));
        return Err(refuse(error.hint("a part has no payoffs and no draws")));
    }
    let several = || refuse(Error::new("a part needs one starting position").hint("name one with `start = \"…\"`"));
    let prose = Prose::read(&settings, family.parameters, settings.choice(keys::LANG, Lang::CHOICES)?, limits)?;
    Ok(Component { title: prose.title, words: prose.rules.join(" "), start: rules.start().ok_or_else(several)?, rules })
}
