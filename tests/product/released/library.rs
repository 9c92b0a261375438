//! The public items of the crate, with the types that the first release gave them.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gamedeck::{Error, Game};

use crate::support::*;

const _: fn() -> ExitCode = gamedeck::run_command_line;
const _: fn(&'static Path) -> Result<Game, Error> = Game::open;
const _: fn(PathBuf) -> Result<Game, Error> = Game::open;
const _: fn(&str) -> Result<Game, Error> = Game::from_toml;
const _: fn(&Game, &str) -> Result<String, Error> = Game::solve;
const _: fn(&Game, &str) -> Result<Vec<String>, Error> = Game::frames;
const _: fn(&Game) -> Result<String, Error> = Game::deck;

#[test]
fn the_library_does_what_the_commands_do() {
    fn shared(game: Game) -> impl Send + Sync + std::borrow::Borrow<Game> {
        game
    }
    let game = shared(Game::open("two-ply").unwrap());
    let game = std::borrow::Borrow::<Game>::borrow(&game);
    assert_eq!(game.solve("alpha-beta").unwrap(), run("solve two-ply -a alpha-beta --json").out);
    let frames = game.frames("alpha-beta").unwrap();
    assert_eq!(frames.len(), steps("two-ply -a alpha-beta", "caption").len());
    assert!(frames.iter().all(|frame| frame.starts_with("<svg")));
    assert!(game.deck().unwrap().starts_with("<!doctype html>"));
}

#[test]
fn an_error_is_a_standard_one_that_threads_can_share() {
    let error: Error = game("game = 'nim'").solve("grundi").unwrap_err();
    let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(error.clone());
    assert_eq!(boxed.to_string(), error.to_string());
    assert!(error.to_string().contains("grundi"));
}
