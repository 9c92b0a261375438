//! Arguments and the terminal; a file per verb.

mod arguments;
mod build;
mod deck;
mod frames;
mod list;
mod solve;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Step-by-step slides of algorithms on two-player games.
#[derive(Parser)]
#[command(name = "gamedeck", version, after_help = "Try `gamedeck deck nim --set piles=2,3,4`, or `gamedeck list`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a site from a folder of games: a deck each, and an index page
    Build(build::Build),
    /// Make one game's lecture, as a single HTML file
    Deck(deck::Deck),
    /// Write a picture for each step of an algorithm
    Frames(frames::Frames),
    /// Print the answer, without drawing
    Solve(solve::Solve),
    /// List the bundled games, the families of games and the algorithms
    List,
}

/// Runs the `gamedeck` command on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Build(build) => build.run(),
        Command::Deck(deck) => deck.run(),
        Command::Frames(frames) => frames.run(),
        Command::Solve(solve) => solve.run(),
        Command::List => list::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::say(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
