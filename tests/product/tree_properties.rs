//! The tree algorithms against the definition of minimax, on random trees.

use proptest::prelude::*;

use crate::support::*;

#[derive(Debug, Clone)]
pub enum Tree {
    Leaf(i32),
    Inner(Vec<Tree>),
}

impl Tree {
    pub fn value(&self, maximising: bool) -> i32 {
        match self {
            Self::Leaf(payoff) => *payoff,
            Self::Inner(children) => {
                let values = children.iter().map(|child| child.value(!maximising));
                if maximising { values.max() } else { values.min() }.unwrap()
            }
        }
    }

    pub fn notation(&self) -> String {
        match self {
            Self::Leaf(payoff) => written(*payoff),
            Self::Inner(children) => {
                format!("[{}]", children.iter().map(Self::notation).collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub fn toml(&self, maximising: bool) -> String {
        format!("game = 'tree'\ntree = '{}'\nroot = '{}'\n", self.notation(), if maximising { "max" } else { "min" })
    }

    /// The first best child at each node, down to a leaf.
    pub fn best_line(&self, maximising: bool) -> Vec<usize> {
        let Self::Inner(children) = self else { return Vec::new() };
        let best = children.iter().position(|child| child.value(!maximising) == self.value(maximising)).unwrap();
        [vec![best], children[best].best_line(!maximising)].concat()
    }
}

/// Payoffs of this size stand for the infinities.
pub const INFINITY: i32 = 99;

pub fn written(payoff: i32) -> String {
    payoff.to_string().replace(&INFINITY.to_string(), "inf")
}

pub fn payoff() -> impl Strategy<Value = i32> {
    prop_oneof![30 => -4..=4, 1 => Just(INFINITY), 1 => Just(-INFINITY)]
}

/// Few distinct payoffs, so that ties are common.
pub fn tree() -> impl Strategy<Value = Tree> {
    payoff()
        .prop_map(Tree::Leaf)
        .prop_recursive(6, 120, 3, |child| prop::collection::vec(child, 1..=4).prop_map(Tree::Inner))
}

proptest! {
    #[test]
    fn minimax_and_backtracking_find_the_value_and_the_first_best_line(tree in tree(), maximising: bool) {
        let [minimax, backtracking] = ["minimax", "backtracking"].map(|algorithm| solve(&tree.toml(maximising), algorithm));
        prop_assert_eq!(&minimax["value"], &written(tree.value(maximising)));
        prop_assert_eq!(&minimax["best_line"], &serde_json::json!(tree.best_line(maximising)));
        for field in ["value", "best_line", "values", "nodes_visited", "leaves_read"] {
            prop_assert_eq!(&minimax[field], &backtracking[field]);
        }
    }
}
