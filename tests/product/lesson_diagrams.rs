//! Mermaid's flowcharts in a lesson.

use crate::lessons::{article, deck, deck_of, sample};

fn block(text: &str) -> String {
    format!("## H\n\n```mermaid\n{text}\n```\n")
}

#[test]
fn a_flowchart_is_drawn_the_way_that_it_runs() {
    let made = sample("mermaid-block.md");
    assert_eq!((&made.captions[0][..], &made.warnings[..]), ("A tree r → a; r → b", ""));
    let [r, a, b] = [">r", ">a", ">b"].map(|name| made.measure(&format!("\"{name}"), "y"));
    assert!(r < a && a == b && !made.html.contains("graph TD"));

    let made = deck(block("flowchart LR\n  one --> two"));
    assert!(
        made.measure(">one", "x") < made.measure(">two", "x") && made.measure(">one", "y") == made.measure(">two", "y")
    );
}

#[test]
fn cycles_and_labels_are_drawn_on_slides_and_in_articles() {
    let lesson = "## H\n\nwords\n\n```{mermaid}\n%%| echo: false\nflowchart LR\n  a[Start] -->|go| b((Año))\n  b -- back --> a\n  \
        b -->|stay| b\n  b --> c[7]\n  alone\n```\n";
    let made = deck_of("l.qmd", lesson);
    assert_eq!(made.captions, ["H words Start → Año (go); Año → Start (back); Año → Año (stay); Año → 7; alone"]);
    for html in [made.html, article("l.qmd", lesson)] {
        for text in ["Start", "Año", "7", "alone", "go", "back", "stay"] {
            assert!(html.contains(&format!(">{text}</text>")), "{text}");
        }
    }
}

#[test]
fn two_links_between_the_same_nodes_keep_both_labels() {
    assert_eq!(deck(block("graph LR\n  a -->|x| b\n  a -->|y| b")).captions, ["H a → b (x, y)"]);
}

#[test]
fn what_cannot_be_drawn_stays_code_with_a_warning() {
    let chain: String = (0..19).map(|step| format!("\n  s{step} --> s{}[Step number {step}]", step + 1)).collect();
    for (text, cause) in [
        ("sequenceDiagram\n  A->>B: hello", "flowchart"),
        ("stateDiagram-v2\n  a --> b[x]", "flowchart"),
        ("graph TD\n  a --- b", "shown as code"),
        ("graph TD", "shown as code"),
        (&format!("graph TD{chain}"), "does not fit"),
    ] {
        let made = deck(block(text));
        assert!(made.captions[0].contains(text.lines().next().unwrap()), "{text}");
        assert!(
            made.warnings.contains("l.md:3: this diagram is shown as code") && made.warnings.contains(cause),
            "{}",
            made.warnings
        );
    }
}
