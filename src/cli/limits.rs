//! A flag for each limit, which every command takes.

use clap::{Arg, ArgMatches, Command};

use crate::error::Result;
use crate::limits::{self, Limit, Limits, grouped};

/// `command`, with a flag for each limit. Its help leaves them out: a refusal names the one that is needed.
pub fn with_flags(command: Command) -> Command {
    command.args(Limits::USUAL.all().into_iter().filter_map(|limit| {
        let flag = Arg::new(limit.flag()?).long(limit.flag()?).value_name("N").global(true).hide(true);
        Some(flag.value_parser(move |text: &str| count(text, limit.ceiling())))
    }))
}

/// What `gamedeck limits` prints.
pub fn table() -> String {
    let row = |limit: &Limit| {
        let flag = format!("--{} <N>", limit.flag()?);
        Some(format!("  {flag:<28}The most {} [default: {}]\n", limit.unit(), grouped(limit.most())))
    };
    "Every command takes these flags:\n".to_owned()
        + String::from_iter(Limits::USUAL.all().iter().filter_map(row)).as_str()
}

/// Messages write a limit as 2,000,000, so a flag may too.
fn count(text: &str, ceiling: u64) -> std::result::Result<usize, String> {
    let number = text.replace([',', '_'], "").parse().ok().filter(|&number| (1..=ceiling).contains(&(number as u64)));
    number.ok_or_else(|| format!("give a whole number from 1 to {ceiling}"))
}

/// Runs `work` with the limits that were asked for, on threads whose stacks suit them.
pub fn within(asked: &ArgMatches, work: impl FnOnce(&Limits) -> Result<()> + Send) -> Result<()> {
    let limits = Limits::from_flags(|flag| asked.get_one(flag).copied());
    // This fails only in a program that has started its own threads, and then those serve.
    let _ = rayon::ThreadPoolBuilder::new().stack_size(limits.stack_bytes()).build_global();
    limits::with_stack(limits.stack_bytes(), || work(&limits))
}
