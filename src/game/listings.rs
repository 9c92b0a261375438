//! The lecturer's own programs, which take the place of the pseudocode.

use super::{Game, keys};
use crate::algorithms::{self, Algorithm};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::settings::{Data, Excerpt, Setting, Settings};
use crate::trace::Listing;

/// No slide could show the lines that run among more.
const MOST_LINES: usize = 500;

/// A program, with the algorithm that it is for if the lecturer says so.
#[derive(Debug, Clone)]
pub struct OwnListing {
    algorithm: Option<&'static str>,
    pub listing: Listing,
    source: Excerpt,
}

impl OwnListing {
    /// The key `listing` is one program, or a table of them by algorithm.
    pub fn read_all(settings: &Settings, limits: &Limits) -> Result<Vec<Self>> {
        let Some(setting) = settings.get(keys::LISTING) else { return Ok(Vec::new()) };
        let Data::Table(table) = &setting.data else { return Ok(vec![Self::read(setting, None, limits)?]) };
        table.refuse_unknown(&algorithms::names(), "`listing`")?;
        Error::gather(table.iter().map(|own| {
            let algorithm = algorithms::find(&own.key);
            let read = Self::read(own, algorithm.map(|algorithm| algorithm.name), limits)?;
            algorithm.map_or(Ok(()), |algorithm| read.check_names(algorithm)).map(|()| read)
        }))
    }

    fn read(setting: &Setting, algorithm: Option<&'static str>, limits: &Limits) -> Result<Self> {
        let listing = Listing::typed(setting.text()?);
        if listing.names().next().is_none() {
            let error = setting.error("no line of this `listing` has a name, so none would light up");
            return Err(error.hint("end a line with the name of the algorithm's line, as in `return v; @return`"));
        }
        if listing.lines().len() > MOST_LINES {
            return Err(setting.error(format!("this `listing` has more than {MOST_LINES} lines")).hint("shorten it"));
        }
        Ok(Self { algorithm, listing, source: setting.excerpt(limits) })
    }

    /// Refuses a name that no line of `algorithm` has.
    fn check_names(&self, algorithm: &Algorithm) -> Result<()> {
        let known = algorithm.line_names();
        let Some(name) = self.listing.names().find(|name| !known.contains(*name)) else { return Ok(()) };
        let (text, written) = (&self.source.text, format!("@{name}"));
        let is_whole = |&at: &usize| text[at + written.len()..].chars().next().is_none_or(char::is_whitespace);
        let at = text.match_indices(&written).map(|(at, _)| at).find(is_whole).unwrap_or(0);
        let error = self.source.error(at..at + written.len(), format!("`{}` has no line `{written}`", algorithm.name));
        Err(error.hint(format!("its lines are @{}", Vec::from_iter(known).join(", @"))))
    }
}

impl Game {
    /// The lecturer's program for `algorithm`. One that names no algorithm is for each that has all its lines. That
    /// must be this one, or another of the game's.
    pub fn own_listing(&self, algorithm: &Algorithm) -> Result<Option<&Listing>> {
        let mut all = self.options.listings.iter();
        let Some(own) = all.find(|own| own.algorithm.is_none_or(|name| name == algorithm.name)) else {
            return Ok(None);
        };
        let unknown = |algorithm: &&Algorithm| {
            let known = algorithm.line_names();
            own.listing.names().filter(|name| !known.contains(*name)).count()
        };
        // A mistake is told in the terms of the algorithm that the program is most like.
        let likeliest = [algorithm].into_iter().chain(self.algorithms.iter().copied()).min_by_key(unknown);
        let likeliest = likeliest.unwrap_or(algorithm);
        own.check_names(likeliest)?;
        Ok((likeliest.name == algorithm.name).then_some(&own.listing))
    }
}
