//! Past a limit comes a refusal that names it and its flag, and the flag lifts it.

use crate::support::*;

#[test]
fn each_flag_moves_its_limit() {
    let nested = format!("digraph {{ {} a -> b {} }}", "{".repeat(5000), "}".repeat(5000));
    let folder = folder_with(&[
        ("g.toml", "game = 'nim'"),
        ("nested.dot", &nested),
        ("l.md", "# Title"),
        ("list.toml", "game = 'tree'\ntree = [[1.5, 2,], 3, 4] # , , ,"),
    ]);
    for (command, flag, too_low, enough) in [
        ("solve g.toml", "file-size", 11, 12),
        ("check l.md", "lesson-size", 6, 7),
        ("solve nested.dot", "nesting", 200, 5001),
        ("solve take-away", "positions", 9, 10),
        ("solve take-away", "moves", 23, 24),
        ("solve grundys-game --set pile=50 -a nim-sum", "heap-work", 50, 9_000_000),
        ("solve take-away", "work", 500, 5000),
        ("solve payoff-nim", "work", 100, 5000),
        ("solve kayles -a nim-sum", "work", 100, 9_000_000),
        ("solve take-away", "memory", 100, 5000),
        ("solve payoff-nim", "memory", 100, 5000),
        ("solve list.toml", "toml-values", 6, 7),
        ("deck take-away", "prose-size", 50, 5000),
        ("solve take-away -a grundy --steps", "memory", 1000, 50_000),
        ("worksheet nim -a levels,grundy -o w.pdf", "exercises", 1, 2),
        ("deck take-away", "slides", 50, 100),
        ("check l.md", "shapes", 1, 100),
        ("deck payoff-nim", "shapes", 500, 50_000),
        ("deck payoff-nim -o d.pdf", "printed-shapes", 500, 50_000),
        ("frames payoff-nim -a minimax --format tikz -o f", "printed-shapes", 500, 50_000),
        ("deck payoff-nim -o d.pptx", "printed-shapes", 500, 50_000),
        ("deck payoff-nim -o d.tex", "printed-shapes", 500, 50_000),
        ("deck l.md --pictures -o d.pptx", "all-pixels", 2_073_599, 2_073_600),
        ("frames payoff-nim -a minimax --step 1 --format gif -o f", "all-pixels", 921_599, 921_600),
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
    let zero = run("solve nim --max-positions 0");
    assert!(zero.code == 2 && zero.err.contains("a whole number from 1"), "{}", zero.err);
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

#[test]
fn few_nodes_or_positions_that_would_fill_the_memory_are_refused() {
    let chomps = format!("game = 'sum'\n{}", "[[parts]]\ngame = 'chomp'\nrows = 20\ncolumns = 20\n".repeat(20));
    let folder = folder_with(&[("chomps.toml", &chomps)]);
    for game in [
        "nim --set piles=10000 -a alpha-beta",
        "nim --set piles=10000 -a backtracking",
        "nim --set piles=10000 -a alpha-beta --set order=best --set symmetry=true",
        "grundys-game --set pile=5000 -a alpha-beta",
        "octal --set pile=20000 -a expectimax",
        "chomps.toml -a grundy",
        "chomps.toml -a retrograde --set symmetry=true",
        "chomps.toml -a nim-sum",
        "chomps.toml -a minimax",
    ] {
        let outcome = run_in(folder.path(), &format!("solve {game} --max-memory 20,000,000 --max-work 200,000,000"));
        outcome.assert_refused(&["--max-memory", "hint:"]);
    }
}

#[test]
fn children_that_are_made_and_then_cut_count_as_work() {
    let search = "solve nim --set piles=3000 --set depth=2 -a alpha-beta";
    run(&format!("{search} --max-work 10,000,000")).assert_refused(&["--max-work", "`depth`"]);
}

#[test]
fn the_parts_of_a_sum_share_their_allowance() {
    let sum = |count| format!("game = 'sum'\n{}", "[[parts]]\ngame = 'chomp'\nrows = 4\ncolumns = 4\n".repeat(count));
    let command = "solve g.toml -a nim-sum --max-work 100,000";
    // The first player wins Chomp on any bar but the poisoned square alone.
    assert!(run_with("g.toml", sum(1), &format!("{command} --json")).out.contains(r#""winner": "first""#));
    run_with("g.toml", sum(20), command).assert_refused(&["--max-work"]);
}

#[test]
fn a_low_limit_on_positions_hides_no_move_of_a_sum_from_a_search() {
    let sum = "game = 'sum'\nparts = [{ game = 'nim', piles = [9] }]";
    assert_eq!(solve_file("g.toml", sum, "-a minimax --max-positions 2")["nodes_visited"], 1 << 9);
}

#[test]
fn a_total_rises_with_the_limit_on_its_parts() {
    let refusal = run("deck payoff-nim --pictures -o d.pptx --max-all-pixels 1 --max-steps 24000");
    refusal.assert_refused(&["limit of 1 pixels"]);
    let many = "frames take-away --set pile=200 -a grundy --detail normal --format png --scale 8 -o f";
    run(many).assert_refused(&["limit of 2,100,000,000 pixels"]);
    run(&format!("{many} --max-steps 24000")).assert_refused(&["limit of 4,200,000,000 pixels"]);
}

#[test]
fn the_report_on_a_file_of_nothing_but_faults_is_short() {
    let keys: String = (0..5000).map(|number| format!("key{number} = 1\n")).collect();
    for text in [keys, format!("{} = 1", "k".repeat(100_000))] {
        let outcome = run_with("g.toml", text, "solve g.toml");
        assert!(outcome.code == 1 && outcome.err.len() < 50_000, "{}", outcome.err.len());
    }
}

#[test]
fn a_fault_in_a_large_file_has_its_line_and_column() {
    let text = format!("game = 'tree'\n\ntree = '[{}é!, 2]'", "1, ".repeat(100_000));
    run_with("g.toml", text, "solve g.toml").assert_refused(&["g.toml:3:300010", "1, 1, é!", "^"]);
}

#[test]
fn a_search_of_a_sum_of_digraphs_builds_no_product() {
    let sum =
        |arcs: &str| format!("game = 'sum'\n{}", format!("[[parts]]\ngame = 'digraph'\narcs = '{arcs}'\n").repeat(5));
    assert_eq!(solve_file("g.toml", sum("a -> b"), "-a minimax --max-positions 2")["leaves_read"], 120);
    run_with("g.toml", sum("s -> a -> a"), "solve g.toml -a minimax").assert_refused(&["a → a"]);
}

#[test]
fn the_figures_of_a_lesson_share_the_limit_on_shapes() {
    let lesson = |count| "```gamedeck\ngame = 'take-away'\nstep = 'last'\n```\n\n---\n\n".repeat(count);
    assert_eq!(run_with("l.md", lesson(1), "check l.md --max-shapes 10,000").out, "l.md: 1 slide\n");
    run_with("l.md", lesson(20), "check l.md --max-shapes 10,000").assert_refused(&["l.md:", "--max-shapes"]);
}

/// Version 1 wrote both of these, so richer slides must not push them past a limit.
#[test]
fn the_long_decks_of_version_1_need_no_flag() {
    let folder = folder_with(&[]);
    succeed(folder.path(), "deck take-away --set pile=2590 -a levels --detail fine -o long.html");
    succeed(folder.path(), "deck take-away --set pile=500 --detail fine -o long.pdf");
    assert_eq!(listing(folder.path()), ["long.html", "long.pdf"]);
}
