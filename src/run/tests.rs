//! What every run owes to a deck that asks the class.

use super::*;
use crate::trace::{Certainty, StepKind, Value};

fn trace(name: &str, algorithm: &str, detail: Detail) -> Trace {
    let (game, tracing) = (crate::Game::open(name).unwrap().0, Tracing::At(detail));
    let algorithm = crate::algorithms::find(algorithm).unwrap();
    match algorithm.method {
        Method::Kernel(method) => kernel(&game, &game.digraph().unwrap(), method, tracing).unwrap().trace,
        Method::Retrograde => outcomes(&game, &digraph(&game, algorithm).unwrap(), tracing).unwrap().trace,
        Method::NimSum => sum(&game, tracing).unwrap().trace,
        Method::Sampling => {
            let sample = sample(&game).unwrap();
            tell_sample(&game, &sample, &sampled_tree(&game, &sample).unwrap(), tracing).unwrap().trace
        }
        Method::Search(method) => search(&game, &drawn_tree(&game, method).unwrap(), method, tracing).unwrap().trace,
    }
}

#[test]
fn each_decision_has_a_question_that_sees_nothing_of_its_answer() {
    let runs = [
        ("nim", "levels terminals grundy"),
        ("take-away", "levels grundy"),
        ("cycles", "retrograde"),
        ("sum", "nim-sum"),
        ("kayles", "nim-sum"),
        ("tree", "minimax backtracking alpha-beta"),
        ("hexapawn", "alpha-beta"),
        ("chance", "expectimax backward-induction"),
    ];
    for (game, algorithm) in runs.into_iter().flat_map(|(game, all)| all.split(' ').map(move |one| (game, one))) {
        for detail in [Detail::Fine, Detail::Normal, Detail::Summary] {
            let steps = trace(game, algorithm, detail).steps;
            assert!(steps.iter().any(|step| !step.asides.is_empty()), "{algorithm} at {detail:?}");
            for step in steps.iter().filter(|step| step.kind == StepKind::Decision) {
                let context = format!("{algorithm} on {game} at {detail:?}: {:?}", step.caption);
                let question = step.asides.last().expect(&context);
                assert_eq!(question.step.kind, StepKind::Question, "{context}");
                assert!(question.step.decisive.is_empty() && question.step.chosen.is_empty(), "{context}");
                let seen = step.changes[..question.changes_shown].iter().filter_map(|change| change.sets::<Value>());
                let mut settled = seen.filter(|(_, value)| value.certainty != Certainty::Running);
                assert!(!settled.any(|(x, _)| step.current.contains(&x)), "{context}");
            }
        }
    }
}
