//! Every format honours a group's key, transform and clip.

use super::glyphs::Typesetter;
use super::webfont::WebFonts;
use super::*;
use crate::scene::{Canvas, Colour, Group, Key, Rect, Scene, Transform, point, rect};

const BLACK: Colour = Colour(0);

fn scene(canvas: Canvas) -> Scene {
    let view = rect(-10.0, -20.0, 100.0, 100.0);
    Scene { view, background: Colour(0xffffff), title: "t".into(), description: "d".into(), canvas }
}

/// A large square under two clips and two transforms, and after them a small one under none.
fn clipped_twice() -> Scene {
    let (mut square, mut inner, mut canvas) = (Canvas::default(), Canvas::default(), Canvas::default());
    square.rounded(rect(-99.0, -99.0, 200.0, 200.0), 0.0, BLACK);
    let transform = Transform { scale: 1.0, shift: point(5.0, 0.0) };
    inner.add(Group { transform, clip: Some(rect(0.0, 0.0, 50.0, 10.0)), canvas: square, ..Group::default() });
    let transform = Transform { scale: 2.0, shift: point(0.0, 10.0) };
    canvas.add(Group { transform, clip: Some(rect(0.0, -5.0, 20.0, 50.0)), canvas: inner, ..Group::default() });
    canvas.rounded(PAINTED[1], 0.0, BLACK);
    scene(canvas)
}

/// What shows of the two squares.
const PAINTED: [Rect; 2] = [rect(10.0, 10.0, 30.0, 20.0), rect(60.0, 60.0, 5.0, 5.0)];

fn assert_paints_the_squares(is_black: impl Fn(u32, u32) -> bool) {
    let view = clipped_twice().view;
    for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
        let pixel = rect(view.x + f64::from(x), view.y + f64::from(y), 1.0, 1.0);
        assert_eq!(is_black(x, y), PAINTED.iter().any(|square| square.holds(pixel)), "{pixel:?}");
    }
}

fn svg_of(scene: &Scene) -> String {
    svg::document(scene, &WebFonts::covering([scene], None).unwrap())
}

#[test]
fn png_transforms_and_clips() {
    let scene = clipped_twice();
    let pixels = png::pixels(&scene, 1.0, &Typesetter::covering([&scene], None).unwrap()).unwrap();
    assert_paints_the_squares(|x, y| pixels.pixel(x, y).unwrap().red() < 128);
}

#[test]
fn svg_transforms_and_clips_without_an_id() {
    use resvg::usvg;
    let svg = svg_of(&clipped_twice());
    assert!(!svg.contains("id="));
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).unwrap();
    let mut pixels = tiny_skia::Pixmap::new(100, 100).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    assert_paints_the_squares(|x, y| pixels.pixel(x, y).unwrap().red() < 128);
}

#[test]
fn tikz_scales_its_unit_about_the_corner_of_the_view() {
    let (tex, _) = tikz::document(&clipped_twice(), &[]);
    // The view's corner (−10, −20) goes to (−20, −30).
    let outer = r"\begin{scope}[shift={(-10,-10)}]\setlength{\gdunit}{2\gdunit}\tikzset{x=\gdunit, y=-\gdunit}";
    assert!(tex.contains(&format!(r"{outer}\clip (10,15) rectangle (30,65);")), "{tex}");
    assert_eq!([r"\begin{scope}", r"\end{scope}"].map(|command| tex.matches(command).count()), [2, 2]);
}

#[test]
fn any_name_survives_in_svg_and_stays_a_comment_in_tikz() {
    let name = "a\"/> <&'\n\\input{b}\tc";
    let mut canvas = Canvas::default();
    canvas.group(Key::arc(name, "\u{1}"), |arc| arc.disc(point(0.0, 0.0), 5.0, BLACK));
    let scene = scene(canvas);
    let svg = svg_of(&scene);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let arc = document.descendants().find(|node| node.has_tag_name("g")).unwrap();
    assert_eq!([arc.attribute("data-from"), arc.attribute("data-to")], [Some(name), Some("\u{fffd}")]);
    let (tex, _) = tikz::document(&scene, &[]);
    let line = tex.lines().find(|line| line.contains(r"\input{b}")).unwrap();
    assert!(line.starts_with(r"  \begin{scope} % arc a"), "{line}");
}
