//! Past a limit comes a refusal that names it and its flag, and the flag lifts it.

use crate::support::*;

#[test]
fn each_flag_moves_its_limit() {
    let nested = format!("digraph {{ {} a -> b {} }}", "{".repeat(5000), "}".repeat(5000));
    let folder = folder_with(&[("g.toml", "game = 'nim'"), ("nested.dot", &nested), ("l.md", "# Title")]);
    for (command, flag, too_low, enough) in [
        ("solve g.toml", "file-size", 11, 12),
        ("check l.md", "lesson-size", 6, 7),
        ("solve nested.dot", "nesting", 200, 5001),
        ("solve take-away", "positions", 9, 10),
        ("solve take-away", "moves", 23, 24),
        ("solve grundys-game --set pile=50 -a nim-sum", "heap-work", 50, 9_000_000),
        ("solve payoff-nim", "nodes", 12, 13),
        ("solve payoff-nim", "depth", 2, 4),
        ("deck take-away", "drawn-positions", 9, 10),
        ("deck take-away", "drawn-moves", 23, 24),
        ("deck payoff-nim", "drawn-nodes", 12, 13),
        ("solve take-away -a grundy --steps --detail normal", "steps", 11, 12),
        ("play digraph", "played-positions", 9, 10),
        ("play digraph", "played-moves", 14, 15),
        ("frames payoff-nim -a minimax --step 1 --format png -o f", "pixels", 921_599, 921_600),
        ("worksheet random-tree --variants 2 -o w.pdf", "variants", 1, 2),
        ("solve script", "call-operations", 3, 100_000),
        ("solve script", "script-operations", 30, 9_000_000),
        ("solve euclid", "script-items", 1, 1000),
        ("solve euclid", "script-numbers", 3, 100_000),
    ] {
        run_in(folder.path(), &format!("{command} --max-{flag} {too_low}"))
            .assert_refused(&["limit of", &format!("--max-{flag}")]);
        succeed(folder.path(), &format!("--max-{flag} {enough} {command}"));
    }
    assert_eq!(run("solve nim --max-positions 0").code, 2);
}

#[test]
fn what_is_huge_deep_or_endless_is_refused() {
    let deep = |open: &str, close: &str| format!("{}1{}", open.repeat(100_000), close.repeat(100_000));
    let script = |body: &str| format!("game = 'script'\nstart = 1\nscript = 'fn moves(p) {{ {body} }}'");
    let big = "9".repeat(30);
    let many: String = (0..20_000).map(|name| format!("{name} ")).collect();
    for (name, text, words) in [
        ("g.toml", "game = 'nim'\npiles = [99, 99, 99, 99, 99]".into(), "--max-positions"),
        ("g.toml", "game = 'take-away'\npile = 1000000000000".into(), "--max-positions"),
        ("g.dot", format!("digraph {{ {{{many}}} -> {{{many}}} }}"), "--max-moves"),
        ("g.tree", deep("[", "]"), "--max-depth"),
        ("g.dot", format!("digraph {}", deep("{ subgraph ", "}")), "--max-nesting"),
        ("g.toml", format!("game = 'tree'\ntree = {}", deep("[", "]")), "not valid TOML"),
        ("g.toml", script("loop {}"), "--max-call-operations"),
        ("g.toml", script(&deep("(", ")")), "not valid Rhai"),
        ("g.tree", format!("chance[1/{big}: 1/{big}7, {}8/{big}: 1]", &big[1..]), "digits"),
    ] {
        run_with(name, text, &format!("solve {name}")).assert_refused(&[name, words, "hint:"]);
    }
    // Few operations, each of them slow.
    for work in ["loop { let b = a; b.reverse(); }", "[p + 1]"] {
        let slow = script(&format!("let a = []; a.pad(90000, p); {work}"));
        run_with("g.toml", slow, "solve g.toml --max-script-seconds 1").assert_refused(&["--max-script-seconds"]);
    }
    let folder = folder_with(&[]);
    std::fs::File::create(folder.path().join("g.dot")).unwrap().set_len(1 << 30).unwrap();
    run_in(folder.path(), "solve g.dot").assert_refused(&["g.dot", "--max-file-size"]);
}
