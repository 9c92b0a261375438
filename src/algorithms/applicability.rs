//! Which algorithm is for which kind of game.

use super::{Algorithm, Method};
use crate::graph::Stakes;
use crate::rules::Rules;

/// Why an algorithm does not apply, what would, and the key of the game file that is to blame.
pub struct Obstacle {
    pub reason: &'static str,
    pub hint: &'static str,
    pub key: &'static str,
}

const USE_A_TREE: &str = "use a tree algorithm, such as `minimax`";

impl Algorithm {
    /// As far as the rules tell without being explored; a cycle shows only later.
    pub fn obstacle(&self, rules: &dyn Rules, misere: bool) -> Option<Obstacle> {
        let (by_player, handles_chance) =
            self.search().map_or((false, false), |method| (method.by_player, method.handles_chance));
        let (reason, hint, key) = match (self.method, rules.stakes()) {
            (Method::Search(_) | Method::Sampling, Stakes::General) if !by_player => (
                "it needs two players of whom one gains what the other loses, and these payoffs do not add up so",
                "use `backward-induction`",
                "tree",
            ),
            (Method::Search(_) | Method::Sampling, _) if rules.resembles_payoff_tree() => (
                "the numbers on its leaves could be payoffs, or only the names of positions where the last move has won",
                "say which: `--set leaves=payoffs` or `--set leaves=positions`; in a game file, `leaves = \"payoffs\"`",
                "arcs",
            ),
            (Method::Search(_) | Method::Sampling, _) if rules.has_chance() && !handles_chance => {
                ("this tree has chance nodes, where no player chooses", "use `expectimax`", "players")
            }
            (Method::Search(_) | Method::Sampling, _) | (Method::Retrograde, Stakes::LastMove | Stakes::WinOrDraw) => {
                return None;
            }
            // A script's payoffs may all turn out to be wins, losses and draws.
            (Method::Retrograde, _) if rules.may_loop() => return None,
            (Method::Retrograde, _) => {
                ("it needs wins, losses and draws, and this game has payoffs", USE_A_TREE, "game")
            }
            (_, Stakes::WinOrDraw) => (
                "a kernel needs a game that the last move decides, and this one can end in a draw",
                "use `retrograde`, which also finds the draws, or a tree algorithm such as `minimax`",
                "game",
            ),
            (Method::NimSum, Stakes::LastMove) if misere => (
                "under misère play the parts' Grundy values do not determine who wins their sum",
                "use `grundy`, which solves the whole digraph",
                "misere",
            ),
            (Method::NimSum, Stakes::LastMove) if rules.summands().is_empty() => (
                "this game does not fall into independent parts",
                "use `grundy`, make it one of the `[[parts]]` of a `sum`, or give a script `fn split_parts(p)`",
                "game",
            ),
            (_, Stakes::LastMove) => return None,
            _ => (
                "a kernel needs a game that the last move decides, and this one has payoffs",
                if rules.may_loop() {
                    "use a tree algorithm such as `minimax`, or `retrograde` for wins, losses and draws"
                } else {
                    USE_A_TREE
                },
                "game",
            ),
        };
        Some(Obstacle { reason, hint, key })
    }
}
