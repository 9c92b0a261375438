//! The commands that a lesson defines, and the numbers of its formulas.

use crate::lessons::{deck, deck_of, sample};

/// The outlines of the first slide.
fn paths(lesson: &str) -> Vec<String> {
    let made = deck(lesson);
    assert_eq!(made.warnings, "", "{lesson}");
    made.html.split("<path d=\"").skip(1).map(|path| path.split('"').next().unwrap().into()).collect()
}

#[test]
fn a_defined_command_draws_as_what_it_stands_for() {
    let cases = [
        (r"$\newcommand{\N}{\mathcal{N}}$", r"\N", r"\mathcal{N}"),
        (r"$$\renewcommand\fresh{y}\newcommand*{\vec}[1]{\mathbf{#1}}$$", r"\vec\fresh", r"\mathbf{y}"),
        (r"$\def\R#1{#1^2} \let\e=\epsilon$", r"\R\e", r"\epsilon^2"),
        (r"$\DeclareMathOperator{\mex}{mex}$", r"\mex S", r"\operatorname{mex} S"),
        (r"$\DeclareMathOperator*{\argmax}{best}$", r"\argmax_a", r"\operatorname*{best}_a"),
        (r"$\newcommand{\u}[2][i]{u_#1(#2)}$", r"\u{a}\u[j]{b}", "u_i(a)u_j(b)"),
        ("\\newcommand{\\P}{p}\n\\newcommand{\\Z}{%\n  z}", r"\P\Z", "pz"),
    ];
    for (definition, used, meant) in cases {
        assert!(paths(&format!("{definition}\n\n---\n$${used}$$")) == paths(&format!("$${meant}$$")), "{definition}");
    }
    assert!(paths(r"$\newcommand{\N}{n} \N$ $\N$") == paths("$n$ $n$"));
}

#[test]
fn numbers_count_on_through_the_lesson() {
    let spoken = sample("numbered-formulas.md").captions.remove(0);
    let places = ["mex g (1)", "(2)", "(3) (4)", "(5)"].map(|number| spoken.find(number).unwrap());
    assert!(places.is_sorted());

    let lesson = "$$\\begin{gather} a \\\\ \\nonumber b \\\\ \\tag{*} c \\\\ d \\end{gather}$$\n\n---\n\
        $$\\begin{align*} e \\end{align*}$$\n\n\\begin{equation}\n\\begin{split} f \\\\ g \\end{split}\n\\end{equation}\n\n$$h \\tag*{A}$$";
    assert_eq!(deck(lesson).captions, ["a; b; c; d (1) (∗) (2)", "e f; g (3) h A"]);
}

#[test]
fn a_number_stands_at_the_right_margin_and_leaves_its_formula_in_the_middle() {
    let first_x = |path: &String| path[1..].split([' ', ',']).find_map(|word| word.parse::<f64>().ok()).unwrap();
    let bare = paths("$$x = y$$");
    for numbered in [r"$$x = y \tag{7}$$", r"$$\begin{equation} x = y \end{equation}$$"] {
        let mut added = paths(numbered);
        added.retain(|path| !bare.iter().any(|own| (first_x(own) - first_x(path)).abs() < 1.0));
        // The body of a slide ends at 1232.
        assert!(added.len() >= 3 && added.iter().all(|path| (1180.0..1232.0).contains(&first_x(path))), "{numbered}");
    }
}

#[test]
fn references_give_the_number_of_an_earlier_or_a_later_formula() {
    let made = deck("By \\eqref{b} and $\\ref{a}$:\n\n$$\\begin{align} x \\label{a} \\\\ \\label{b} y \\end{align}$$");
    assert!(made.captions[0].starts_with("By (2) and 1:") && made.warnings.is_empty());
    let made = deck_of("l.qmd", "$$\nx\n$$ {#eq-one}\n\nSee @eq-one.");
    assert!(made.captions[0].ends_with("(1) See (1)."), "{:?}", made.captions);
    assert!(deck(r"$\eqref{none}$").warnings.contains("no numbered formula has the label `none`"));
}
