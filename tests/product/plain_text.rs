//! What a user typed stays text in pages, scripts and pictures.

use crate::support::*;

const AWKWARD: &str = r#"</script></style><img src=x onerror=alert(1)>"><!--{{ 7*6 }}&amp;]]>"#;

#[test]
fn no_word_of_a_course_becomes_markup() {
    let quoted = format!("'{AWKWARD}'");
    let game = format!(
        "game = 'digraph'\narcs = 'a -> b'\ntitle = {quoted}\nrules = {quoted}\nmodelling = {quoted}\nlabels = {{ a = {quoted} }}"
    );
    let escaped: String = AWKWARD
        .chars()
        .map(|letter| if letter.is_ascii_punctuation() { format!("\\{letter}") } else { letter.into() })
        .collect();
    let lesson = format!(
        "+++\ntitle = {quoted}\nauthor = {quoted}\ndescription = {quoted}\n+++\n## H {escaped}\n\n[{escaped}](<https://example.org/\"onx=\"1>) `{AWKWARD}` $a<b$\n\n\
         <!-- </script><img src=x> -->\n\n```gamedeck\nfile = 'g.toml'\n[captions]\n1 = '{escaped}'\n```"
    );
    let course = format!("title = {quoted}\nauthor = {quoted}\ndescription = {quoted}");
    let sheet = format!("title = {quoted}\n[[exercise]]\ngame = 'take-away'");
    let folder = folder_with(&[
        ("g.toml", &game),
        ("lessons/l.md", &lesson),
        ("course.toml", &course),
        ("worksheets/w.toml", &sheet),
    ]);
    succeed(folder.path(), "build");
    succeed(folder.path(), "editor g.toml -o output/opened.html");
    let mut showing = 0;
    for (name, bytes) in contents(&folder.path().join("output")) {
        let text = String::from_utf8_lossy(&bytes);
        if name.ends_with(".svg") {
            assert!(roxmltree::Document::parse(&text).unwrap().descendants().all(|node| !node.has_tag_name("img")));
        } else if name.ends_with(".html") {
            assert!(
                !["<img src=x", "\"onx=\"", "<!--{", "42&amp;"].iter().any(|markup| text.contains(markup)),
                "{name}"
            );
            showing += usize::from(text.contains("7*6"));
        }
    }
    assert_eq!(showing, 7, "home, game, deck, play, article, slides and editor");
}
