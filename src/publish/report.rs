//! An answer as text for a person to read.

use super::answer::{Answer, Finding, KernelFinding, SearchFinding};
use crate::compose;
use crate::input::Game;
use crate::text::{Lang, Phrase, notation};

/// Longer lists are elided; the JSON has them whole.
const MOST_ITEMS: usize = 60;

pub fn text(game: &Game, answer: &Answer) -> String {
    let lang = game.options.lang;
    let mut lines = vec![
        format!("{} · {}", game.prose.title, compose::summary(game)),
        lang.word(&format!("{}-title", answer.algorithm)),
        String::new(),
    ];
    for (index, step) in answer.steps.iter().flatten().enumerate() {
        lines.extend([format!("{:>4}. {}", index + 1, step.caption), format!("      {}", step.formula)]);
    }
    lines.extend(answer.steps.as_ref().map(|_| String::new()));
    match &answer.finding {
        Finding::Kernel(finding) => kernel_lines(lang, answer.algorithm, finding, &mut lines),
        Finding::Search(finding) => search_lines(lang, finding, &mut lines),
    }
    lines.join("\n") + "\n"
}

fn kernel_lines(lang: Lang, algorithm: &str, finding: &KernelFinding, lines: &mut Vec<String>) {
    let labels = |names: &[String]| names.iter().map(|name| notation::bracketed(name)).collect::<Vec<_>>();
    lines.push(lang.say(&Phrase::new("model-size").with("positions", finding.positions).with("moves", finding.moves)));
    if let Some(values) = &finding.values {
        let values: Vec<String> =
            values.iter().map(|(name, value)| format!("{} ↦ {value}", notation::bracketed(name))).collect();
        lines.push(format!("{}: {}", lang.word(&format!("{algorithm}-term")), notation::list(&values, MOST_ITEMS)));
    }
    lines.push(format!("{}: K = {}", lang.word("panel-kernel"), notation::set(&labels(&finding.kernel), MOST_ITEMS)));
    let verdict = match (finding.start.as_deref().map(notation::bracketed), finding.winning_moves.as_deref()) {
        (Some(start), _) if finding.winner == Some("second") => Phrase::new("verdict-second").with("start", start),
        (Some(_), Some([])) => Phrase::new("verdict-first-by-default"),
        (Some(start), Some(moves)) => Phrase::new("report-first").with("start", start).with_any("moves", labels(moves)),
        _ => Phrase::new("kernel-result-no-start"),
    };
    lines.push(lang.say(&verdict));
}

fn search_lines(lang: Lang, finding: &SearchFinding, lines: &mut Vec<String>) {
    lines.push(
        lang.say(&Phrase::new("report-work").with("nodes", finding.nodes_visited).with("leaves", finding.leaves_read)),
    );
    let relation = finding.bound.map_or("", |bound| if bound == "upper" { "≤ " } else { "≥ " });
    lines.push(lang.say(&Phrase::new("report-value").with("value", format!("{relation}{}", finding.value))));
    let by_number = || finding.best_line.iter().map(|index| format!("#{}", index + 1)).collect();
    let line: Vec<String> = finding.named_line.clone().unwrap_or_else(by_number);
    if !finding.best_line.is_empty() {
        lines.push(format!("{}: {}", lang.word("panel-best-line"), notation::joined(&line, " → ", MOST_ITEMS)));
    }
    lines.push(lang.say(&finding.verdict));
}
