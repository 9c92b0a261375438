//! Arguments and the terminal; a file per verb.

mod arguments;
mod build;
mod check;
mod deck;
mod editor;
mod export;
mod figure;
mod frames;
mod limits;
mod list;
mod new;
mod play;
mod serve;
mod solve;
mod terminal;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::limits::Limits;

/// Step-by-step slides of algorithms on two-player games.
#[derive(Parser)]
#[command(name = "gamedeck", version, after_help = "Try `gamedeck deck nim --set piles=2,3,4`, or `gamedeck list`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a site from a course: its lessons, games and worksheets
    Build(build::Build),
    /// Show a course in the browser, and rebuild it whenever a file is saved
    Serve(serve::Serve),
    /// Make the slides of a game or a lesson, as a single HTML, PDF, Beamer or PowerPoint file
    Deck(deck::Deck),
    /// Write a picture for each step of an algorithm
    Frames(frames::Frames),
    /// Write one whole figure of a game, for a book or an exam: plain, blank or solved
    Figure(figure::Figure),
    /// Print the answer, without drawing
    Solve(solve::Solve),
    /// Make exercises in variants: an exam with its key, a practice page or a Moodle quiz
    Worksheet(worksheet::Worksheet),
    /// Make a page on which to play a game against the computer
    Play(play::Play),
    /// Make a page on which to draw a digraph and find its kernel
    Editor(editor::Editor),
    /// Write a game as Graphviz DOT, Gambit .efg or a game file
    Export(export::Export),
    /// Start a commented game file, or a whole course
    New(new::New),
    /// Check games, lessons and worksheets, and report their size
    Check(check::Check),
    /// Print the JSON Schema of game files, for editors
    Schema,
    /// Print the script that completes gamedeck's arguments in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// List the bundled games, the families of games and the algorithms
    List,
    /// List the limits on sizes, and the flags that raise them
    Limits,
}

fn grammar() -> clap::Command {
    limits::with_flags(Cli::command())
}

impl Command {
    fn run(self, limits: &Limits) -> crate::error::Result<()> {
        match self {
            Self::Build(build) => build.run(limits),
            Self::Serve(serve) => serve.run(limits),
            Self::Deck(deck) => deck.run(limits),
            Self::Frames(frames) => frames.run(limits),
            Self::Figure(figure) => figure.run(limits),
            Self::Solve(solve) => solve.run(limits),
            Self::List => list::run(),
            Self::Limits => terminal::print(&limits::table()),
            Self::Play(play) => play.run(limits),
            Self::Editor(editor) => editor.run(limits),
            Self::Worksheet(worksheet) => worksheet.run(limits),
            Self::Export(export) => export.run(limits),
            Self::New(new) => new.run(),
            Self::Check(check) => check.run(limits),
            Self::Schema => terminal::print(&crate::publish::authoring::schema()),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut grammar(), "gamedeck", &mut script);
                terminal::print(&String::from_utf8_lossy(&script))
            }
        }
    }
}

/// Runs the `gamedeck` command on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let arguments = grammar().get_matches();
    let command = Cli::from_arg_matches(&arguments).unwrap_or_else(|misuse| misuse.exit()).command;
    let outcome = limits::within(&arguments, |limits| command.run(limits));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::say(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
