//! An answer as text for a person to read.

use super::answer::{Answer, Finding, KernelFinding, OutcomeFinding, SearchFinding, SumFinding};
use crate::compose;
use crate::game::Game;
use crate::text::{Lang, Phrase, bidi, notation};

/// Longer lists are elided; the JSON has them whole.
const MOST_ITEMS: usize = 60;

/// What `solve` prints, in the game's language.
pub fn text(game: &Game, answer: &Answer) -> String {
    let lang = game.options.lang;
    let mut lines = vec![
        format!(
            "{} · {}",
            game.prose.title,
            compose::summary(game, matches!(answer.finding, Finding::Search(_) | Finding::Sample(_)))
        ),
        lang.word(&format!("{}-title", answer.algorithm)),
        String::new(),
    ];
    for (index, step) in answer.steps.iter().flatten().enumerate() {
        lines.extend([format!("{:>4}. {}", index + 1, step.caption), format!("      {}", step.formula)]);
    }
    lines.extend(answer.steps.as_ref().map(|_| String::new()));
    match &answer.finding {
        Finding::Kernel(finding) => kernel_lines(lang, answer.algorithm, finding, &mut lines),
        Finding::Outcomes(finding) => outcome_lines(lang, finding, &mut lines),
        Finding::Sum(finding) => sum_lines(lang, finding, &mut lines),
        Finding::Sample(finding) => {
            lines.extend([notation::joined(&finding.counts, "; ", MOST_ITEMS), lang.say(&finding.verdict)])
        }
        Finding::Search(finding) => {
            if finding.scoring.is_some() {
                lines.push(lang.say(&Phrase::new("report-last-move").with("misere", game.options.misere)));
            }
            search_lines(lang, finding, &mut lines);
        }
    }
    bidi::plain(&lines.join("\n")) + "\n"
}

fn labels(names: &[String]) -> Vec<String> {
    names.iter().map(|name| notation::bracketed(name)).collect()
}

fn size(lang: Lang, positions: usize, moves: usize) -> String {
    lang.say(&Phrase::new("model-size").with("positions", positions).with("moves", moves))
}

fn outcome_lines(lang: Lang, finding: &OutcomeFinding, lines: &mut Vec<String>) {
    lines.push(size(lang, finding.overview.positions, finding.overview.moves));
    for (id, names) in [("legend-lost", &finding.lost), ("legend-won", &finding.won), ("legend-drawn", &finding.drawn)]
    {
        lines.push(format!("{} = {}", lang.word(id), notation::set(&labels(names), MOST_ITEMS)));
    }
    lines.push(lang.say(&finding.verdict));
    if let (Some(start), Some(moves @ [_, ..])) = (&finding.overview.start, finding.overview.winning_moves.as_deref()) {
        lines.push(lang.say(
            &Phrase::new("report-first").with("start", notation::bracketed(start)).with_any("moves", labels(moves)),
        ));
    }
}

fn sum_lines(lang: Lang, finding: &SumFinding, lines: &mut Vec<String>) {
    if finding.values.len() > 1 {
        let values: Vec<String> = finding.values.values().map(u64::to_string).collect();
        lines.push(format!("{}: {}", lang.word("sequence-title"), notation::list(&values, 2 * MOST_ITEMS)));
    }
    let calls: Vec<String> = finding.parts.iter().map(|part| format!("g({})", part.position)).collect();
    let values: Vec<String> = finding.parts.iter().map(|part| part.value.to_string()).collect();
    let total = if values.len() > 1 { format!(" = {}", finding.nim_sum) } else { String::new() };
    lines.push(format!("{} = {}{total}", calls.join(" ⊕ "), values.join(" ⊕ ")));
    lines.extend(finding.remarks.iter().map(|remark| lang.say(remark)));
}

fn kernel_lines(lang: Lang, algorithm: &str, finding: &KernelFinding, lines: &mut Vec<String>) {
    let overview = &finding.overview;
    lines.push(size(lang, overview.positions, overview.moves));
    if let Some(values) = &finding.values {
        let values: Vec<String> =
            values.entries().map(|(name, value)| format!("{} ↦ {value}", notation::bracketed(name))).collect();
        lines.push(format!("{}: {}", lang.word(&format!("{algorithm}-term")), notation::list(&values, MOST_ITEMS)));
    }
    lines.push(format!("{}: K = {}", lang.word("panel-kernel"), notation::set(&labels(&finding.kernel), MOST_ITEMS)));
    let verdict = match (overview.start.as_deref().map(notation::bracketed), overview.winning_moves.as_deref()) {
        (Some(start), _) if overview.winner == Some("second") => Phrase::new("verdict-second").with("start", start),
        (Some(_), Some([])) => Phrase::new("verdict-first-by-default"),
        (Some(start), Some(moves)) => Phrase::new("report-first").with("start", start).with_any("moves", labels(moves)),
        _ => Phrase::new("kernel-result-no-start"),
    };
    lines.push(lang.say(&verdict));
}

fn relation(bound: Option<&str>) -> &'static str {
    bound.map_or("", |bound| if bound == "upper" { "≤ " } else { "≥ " })
}

fn search_lines(lang: Lang, finding: &SearchFinding, lines: &mut Vec<String>) {
    for pass in &finding.passes {
        let value = format!("{}{}", relation(pass.bound), pass.value);
        let line = Phrase::new("report-pass").with("depth", pass.depth).with("value", value);
        lines.push(lang.say(&line.with("nodes", pass.nodes_visited)));
    }
    lines.push(
        lang.say(&Phrase::new("report-work").with("nodes", finding.nodes_visited).with("leaves", finding.leaves_read)),
    );
    if let Some((stored, hits)) = finding.positions_stored.zip(finding.table_hits) {
        lines.push(lang.say(&Phrase::new("report-table").with("stored", stored).with("hits", hits)));
    }
    let relation = relation(finding.bound);
    let value = finding.value.clone().or(finding.payoffs.as_ref().map(|payoffs| format!("({})", payoffs.join(", "))));
    lines
        .push(lang.say(&Phrase::new("report-value").with("value", format!("{relation}{}", value.unwrap_or_default()))));
    let by_number = || finding.best_line.iter().map(|index| format!("#{}", index + 1)).collect();
    let line: Vec<String> = finding.named_line.clone().unwrap_or_else(by_number);
    if !finding.best_line.is_empty() {
        lines.push(format!("{}: {}", lang.word("panel-best-line"), notation::joined(&line, " → ", MOST_ITEMS)));
    }
    lines.push(lang.say(&finding.verdict));
}
