//! The sentences use the terms of each kind of course, and claim no more than is true.

use crate::support::*;

const LANGUAGES: [&str; 3] = ["en", "es", "ca"];

/// What `solve` says of a typed tree.
fn verdict(tree: &str, algorithm: &str) -> String {
    run_with("g.tree", tree, &format!("solve g.tree -a {algorithm}")).out
}

#[test]
fn a_preset_of_russell_and_norvig_brings_their_terms() {
    let trees = [
        "game = 'tree'\ntree = '[[1, 2], [0, 3]]'\nalgorithms = ['minimax', 'backtracking', 'alpha-beta']",
        "game = 'tree'\ntree = '[chance [1, 2], 0]'\nalgorithms = ['expectimax']",
        "game = 'random-tree'\nheight = 3\ndepth = 1\nalgorithms = ['minimax', 'backtracking']",
        "game = 'take-away'\npile = 2\nalgorithms = ['minimax']",
    ];
    let others = [
        "payoff",
        "pago",
        "pagament",
        "estima",
        "game over",
        "game is over at",
        "fin del juego",
        "final del joc",
        "expectimax:",
    ];
    for keys in trees {
        for lang in LANGUAGES {
            let toml = format!("{keys}\npreset = 'russell-norvig'\ndetail = 'fine'\nlang = '{lang}'");
            let folder = folder_with(&[("g.toml", &toml)]);
            let deck = game(&toml).deck().unwrap();
            let lines = deck.split("</text>").filter_map(|before| before.rsplit_once('>'));
            let mut said: Vec<String> = lines.map(|(_, line)| line.to_owned()).collect();
            said.push(succeed(folder.path(), "solve g.toml --steps").out);
            let said = said.join("\n").to_lowercase();
            assert!(said.contains("utili"), "{keys} in {lang}");
            for word in others {
                assert_eq!(said.lines().find(|line| line.contains(word)), None, "{keys} in {lang}");
            }
        }
    }
}

#[test]
fn a_move_is_the_best_only_if_no_other_ties() {
    for algorithm in ["minimax", "backtracking", "alpha-beta"] {
        assert!(verdict("[a1: [3, 4], a2: [2, 5]]", algorithm).contains("MAX’s best move is a1."));
        // Alpha-beta learns only that a2 is worth at most 3.
        assert!(verdict("[a1: [3, 4], a2: [3, 5]]", algorithm).contains("An optimal move for MAX is a1."));
    }
    assert!(verdict("[left: 1, right: 0]", "minimax").contains("MAX’s best move is “left”."));
}

#[test]
fn a_tie_names_the_children() {
    let steps = run_with("g.tree", "[2, 2, 1]", "solve g.tree -a minimax --steps").out;
    assert!(steps.contains("B and C tie at A, so MAX takes the first, B."), "{steps}");
}

#[test]
fn a_numbered_player_takes_an_article() {
    for (lang, opening) in [("es", "Empieza el jugador 1"), ("ca", "Comença el jugador 1")] {
        let captions = steps(&format!("centipede --lang {lang}"), "caption").join("\n");
        assert!(captions.contains(opening) && !captions.contains("take"), "{captions}");
    }
}

#[test]
fn catalan_has_one_apostrophe() {
    let folder = project("templates/locales/ca");
    for file in listing(&folder) {
        assert!(!read(folder.join(&file)).contains('\''), "{file}");
    }
}
