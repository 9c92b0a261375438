//! A digraph with numbers on its leaves can be read in two ways. This chooses.

use super::formats::{Content, Imported};
use super::leaf_numbers::{self, Carrier, Evidence, LeafNumbers, Leaves};
use super::typed_digraph::{self, LEAVES, START};
use super::{payoff_tree, typed_tree};
use crate::algorithms::{self, Algorithm};
use crate::error::Result;
use crate::game::keys;
use crate::settings::{Data, Setting, Settings};

/// Turns the digraph of `imported` into a game tree if its numbers are payoffs, and `settings` into those of a tree.
/// The first algorithm that is `asked` for, or else listed, tips the balance.
pub fn choose(imported: &mut Imported, settings: &mut Settings, asked: Option<&Algorithm>) -> Result<()> {
    let Content::Digraph(arcs) = &imported.content else { return Ok(()) };
    let listed =
        settings.get(keys::ALGORITHMS).and_then(|list| list.items().first()?.choice(&algorithms::choices()).ok());
    let is_searched = asked.or(listed).map(Algorithm::is_search);
    let (leaves, found) = (settings.choice(LEAVES, Leaves::CHOICES)?, leaf_numbers::find(arcs));
    let numbers = match (leaves, found) {
        (Leaves::Payoffs, found) => found.unwrap_or_else(LeafNumbers::as_shown),
        (Leaves::Auto, Some(found)) if found.evidence == Evidence::Clear && is_searched != Some(false) => found,
        (Leaves::Auto, Some(found)) if found.evidence == Evidence::Likely && is_searched == Some(true) => found,
        (Leaves::Auto, Some(found)) if is_searched.is_none() => {
            imported.warnings.push(format!(
                "the numbers on the leaves, in {}, are not read as payoffs; `--set leaves=payoffs` reads them so",
                found.carrier.in_words()
            ));
            return Ok(());
        }
        _ => return Ok(()),
    };
    if leaves == Leaves::Auto && !matches!(numbers.carrier, Carrier::Attribute(_)) {
        imported.warnings.push(format!(
            "the numbers on the leaves, in {}, are read as payoffs for MAX; `--set leaves=positions` keeps them as names",
            numbers.carrier.in_words()
        ));
    }
    imported.warnings.extend(arcs.warnings.iter().cloned());
    let start = typed_digraph::named_start(arcs, settings)?;
    imported.content = Content::Tree(payoff_tree::nodes(arcs, &numbers, start, &imported.excerpt)?);
    *settings = settings.without(&[LEAVES.name, START.name]);
    if let Some(game) = settings.get(keys::GAME).cloned() {
        settings.insert(Setting { data: Data::Text(typed_tree::FAMILY.name.into()), ..game });
    }
    Ok(())
}
