//! A flag for each limit, which every command takes.

use clap::{Arg, ArgMatches, Command};

use crate::error::Result;
use crate::limits::{self, WITH_FLAGS, grouped};

pub fn with_flags(command: Command) -> Command {
    command.args(WITH_FLAGS.iter().filter_map(|limit| {
        let flag = Arg::new(limit.flag?).long(limit.flag?).value_name("N").global(true).hide_short_help(true);
        let help = format!("The most {} [default: {}]", limit.unit, grouped(limit.most()));
        Some(flag.help_heading("Limits").help(help).value_parser(|text: &str| count(text, limit.ceiling())))
    }))
}

/// Messages write a limit as 2,000,000, so a flag may too.
fn count(text: &str, ceiling: u64) -> std::result::Result<usize, String> {
    let number = text.replace([',', '_'], "").parse().ok().filter(|&number| (1..=ceiling).contains(&(number as u64)));
    number.ok_or_else(|| format!("give a whole number from 1 to {ceiling}"))
}

/// Sets the limits that were asked for, and runs `work` on threads whose stacks suit them.
pub fn within(asked: &ArgMatches, work: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    limits::set_all(|limit| asked.get_one(limit.flag?).copied());
    // This fails only in a program that has started its own threads, and then those serve.
    let _ = rayon::ThreadPoolBuilder::new().stack_size(limits::stack_bytes()).build_global();
    limits::with_stack(limits::stack_bytes(), work)
}
