//! A flag for each limit, which every command takes.

use clap::{Arg, ArgMatches, Command};

use crate::error::Result;
use crate::limits::{self, Limits, grouped};

/// `command`, with a flag for each limit.
pub fn with_flags(command: Command) -> Command {
    command.args(Limits::USUAL.all().into_iter().filter_map(|limit| {
        let flag = Arg::new(limit.flag()?).long(limit.flag()?).value_name("N").global(true).hide_short_help(true);
        let help = format!("The most {} [default: {}]", limit.unit(), grouped(limit.most()));
        Some(flag.help_heading("Limits").help(help).value_parser(move |text: &str| count(text, limit.ceiling())))
    }))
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
