//! HTML in a lesson is set, and never passed on.

use crate::lessons::{article, deck, sample};

#[test]
fn a_table_is_a_table() {
    let made = sample("html-table.md");
    assert_eq!((&made.captions[0][..], &made.warnings[..]), ("Payoffs In, 3, 1; Out, 2, 2", ""));
    let [x, y] = ["x", "y"].map(|key| [">In", ">3, 1", ">Out", ">2, 2"].map(|cell| made.measure(cell, key)));
    assert!(x[0] == x[2] && x[1] == x[3] && x[0] < x[1] && y[0] == y[1] && y[2] == y[3] && y[0] < y[2]);
}

#[test]
fn however_a_table_is_typed_it_is_the_one_that_markdown_gives() {
    let clean = deck("## H\n\n| a | b |\n|-|-|\n| \\* | \\* |\n| **1** | $x$ |\n\nafter\n---\nnext").html;
    for table in [
        "<table><tr><th>a</th><th>b</th></tr><tr><td>*</td><td>*</td></tr><tr><td><b>1</b></td><td>$x$</td></tr></table>",
        "<TABLE border=1>\n<TR><TH>a<TH>b\n<TR><TD>*<TD>&ast;\n<TR><TD>**1**<TD>$x$\n</TABLE>",
        "<table>\n    <thead>\n\t<tr>\n\n        <th>a</th>\n        <th>\n  b\n</th></tr>\n    </thead>\n\n    <tbody><tr><td>*</td>\n\
         <td>*</td></tr>\n\n    <tr><td>\n\n**1**\n\n</td><td><p>$x$</p></td></tr></tbody>\n</table>",
    ] {
        assert!(deck(format!("## H\n{table}\nafter\n---\nnext")).html == clean, "{table}");
    }
}

#[test]
fn cells_span_rows_and_columns() {
    let table = "<table><tr><td rowspan=2 colspan=2></td><th colspan=2>Bob</th></tr><tr><th>L</th><th>R</th></tr>\
        <tr><th rowspan=2>Ann</th><th>U</th><td>p</td><td>q</td></tr><tr><th>D</th><td>r</td><td>s</td></tr></table>";
    let made = deck(table);
    let x = |cell: &str| made.measure(&format!(">{cell}"), "x");
    assert!(x("U") == x("D") && x("L") == x("p") && x("p") == x("r") && x("R") == x("s") && x("Ann") < x("U"));
    assert!(article("l.md", table).contains("rowspan=\"2\" scope=\"row\">Ann</th>"));
}

#[test]
fn simple_elements_are_their_markdown() {
    let pairs = [
        ("<b>a <i>b</i></b> <code>c</code> <s>d</s> <span>e</span>", "**a *b*** `c` ~~d~~ e"),
        (
            "<span style='font-weight: bold'>a</span> <a href='https://example.org'>b</a>",
            "**a** [b](https://example.org)",
        ),
        ("<ul>\n  <li>a\n    <ol start=3><li>b</ol>\n  <li>c</li>\n</ul>", "- a\n\n  3. b\n- c"),
        ("<div>\n- a\n- b\n</div>\n<p>c<p>d", "- a\n- b\n\nc\n\nd"),
        ("<h3>a</h3><blockquote>b</blockquote>\n<pre><code>c &lt; *d*</code></pre>", "### a\n> b\n\n```\nc < *d*\n```"),
        ("<img src=\"dot.svg\"\n     alt='a' style='width: 300px'/>", "![w:300 a](dot.svg)"),
    ];
    for (html, markdown) in pairs {
        let [made, clean] = [html, markdown].map(|text| deck(format!("## H\n\n{text}\n")));
        assert!(made.html == clean.html && made.warnings.is_empty(), "{html}: {:?} {}", made.captions, made.warnings);
    }
}

#[test]
fn scripts_are_raised_and_lowered_and_centred_words_centred() {
    let text = "## H\n\nbase<sup>up</sup> and<sub>down</sub>\n\n<center>\n\nmiddle\n\n</center>\n\n<p align=right>far</p>\n\nnear";
    let made = deck(text);
    assert!([">up", ">base", ">down"].map(|word| made.measure(word, "y")).is_sorted_by(|a, b| a < b));
    let [near, middle, far] = [">near", ">middle", ">far"].map(|word| made.measure(word, "x"));
    assert!(near == made.measure(">base", "x") && (560.0..640.0).contains(&middle) && far > 1150.0);
    assert!(made.captions[0].starts_with("H base^up and_down"));
    let page = article("l.md", text);
    assert!(page.contains("base<sup>up</sup>") && page.contains("<div class=\"center\"><p>middle"));
}

#[test]
fn a_cell_holds_pictures_and_lists_and_anything_larger_is_still_shown() {
    let made = deck("<table><tr><td><img src=dot.svg width=50 alt=dot></td><td>\n\n- a\n- b\n\n</td></tr></table>");
    assert_eq!((&made.captions[0][..], made.measure("data:image/png", "width")), ("dot, • a • b", 50.0));
    let made = deck("<table><tr><td>a</td><td>\n\n```gamedeck\nfile = 'arcs.dot'\nstep = 1\n```\n\n</td></tr></table>");
    assert!(made.html.contains(">c</text>") && made.warnings.contains("one by one"));
}

#[test]
fn what_only_looks_like_html_stays_text() {
    for text in ["if a<b and c>d", "Vec<T> and <s> ::= <a>", "1 < 2 > 0", "x<y", "a <script> tag"] {
        assert_eq!(deck(text).captions, [text]);
    }
    assert_eq!(deck("`<b>a</b>` \\<i>b &lt;u> $a<b>c$\n\n    <div>").captions, ["<b>a</b> <i>b <u> a < b > c <div>"]);
}

#[test]
fn no_script_or_markup_gets_through() {
    let text = "## H\n\n<script>\nEVIL()\n\n</script>\n<iframe src='EVIL'></iframe><svg onload='EVIL'><g/></svg>\n\n\
        <b onclick='EVIL()' style='x:EVIL'>a</b> <a href=' javascript:EVIL()'>b</a> <img src=EVIL onerror=EVIL alt=c>\n\
        <img src=dot.svg alt='\"><hr id=own>'> &lt;hr id=own&gt; <form id=own>\n\n<table><td colspan='2\"EVIL'>d</table>";
    let made = deck(text);
    assert!(made.captions[0].starts_with("H a b c") && made.warnings.contains("l.md:3: `<script>`"));
    for html in [made.html, article("l.md", text)] {
        // The captions are also in a block of JSON, which only a closing tag could leave.
        let markup = html.split("type=\"application/json\"").next().unwrap();
        assert!(!html.contains("EVIL") && !markup.contains("<hr id") && !markup.contains("<form id"));
    }
}
