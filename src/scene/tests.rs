use super::*;
use crate::text::font::Font;

const BLACK: Colour = Colour(0);

fn style() -> TextStyle {
    TextStyle::new(Font::Sans, 20.0, BLACK)
}

fn square(frame: Rect) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.rounded(frame, 0.0, BLACK);
    canvas
}

fn grouped(canvas: Canvas, transform: Transform, clip: Option<Rect>) -> Canvas {
    let mut outer = Canvas::default();
    outer.add(Group { transform, clip, canvas, ..Group::default() });
    outer
}

fn assert_near(a: Point, b: Point) {
    assert!((a - b).length() < 0.05, "{a:?} is not {b:?}");
}

#[test]
fn a_group_is_found_by_its_key_and_an_empty_one_is_left_out() {
    let mut canvas = Canvas::default();
    canvas.group(Part::Title, |title| title.text("Nim", point(0.0, 0.0), style()));
    canvas.group(Part::Formula, |formula| formula.text("", point(0.0, 0.0), style()));
    assert_eq!(canvas.find(Part::Title).unwrap().canvas.texts().next().unwrap().text, "Nim");
    assert!(canvas.find(Part::Formula).is_none() && canvas.find(Key::vertex("Nim")).is_none());
}

#[test]
fn an_arrow_and_a_paragraph_are_one_item_each() {
    let mut canvas = Canvas::default();
    canvas.arrow(&Curve::line(point(0.0, 0.0), point(100.0, 0.0)), Stroke::new(BLACK, 2.0));
    let height = canvas.lines(&["one".into(), "two".into(), "three".into()], point(0.0, 0.0), 24.0, style());
    assert!(matches!(&canvas.items[..], [Item::Arrow(_), Item::Paragraph(words)] if words.lines.len() == 3));
    let baselines: Vec<f64> = canvas.texts().map(|line| line.baseline.y).collect();
    assert_eq!((height, (baselines[2] - baselines[0]).round()), (72.0, 48.0));
}

#[test]
fn an_arrow_ends_at_its_tip_and_its_shaft_stops_inside_the_head() {
    let (tail, tip, stroke) = (point(10.0, 10.0), point(10.0, 90.0), Stroke::new(BLACK, 3.0));
    let arrow = item::Arrow::along(&Curve::line(tail, tip), stroke);
    let shaft = arrow.shaft.unwrap();
    assert_eq!((shaft.start(), arrow.head.start()), (tail, tip));
    assert!((arrow.head.bounds().unwrap().y..tip.y - stroke.width).contains(&shaft.end().y));
    assert_eq!(item::Arrow::along(&Curve::line(tip - point(0.0, 4.0), tip), stroke).shaft, None);
}

#[test]
fn bounds_follow_the_clip_and_then_the_transform() {
    let (frame, transform) = (rect(0.0, 0.0, 10.0, 10.0), Transform { scale: 2.0, shift: point(100.0, 0.0) });
    let bounds = |clip| grouped(square(frame), transform, clip).bounds();
    assert_eq!(bounds(None), Some(rect(100.0, 0.0, 20.0, 20.0)));
    assert_eq!(bounds(Some(rect(5.0, -5.0, 50.0, 10.0))), Some(rect(110.0, 0.0, 10.0, 10.0)));
    assert_eq!(bounds(Some(rect(20.0, 0.0, 5.0, 5.0))), None);
}

#[test]
fn placing_a_canvas_moves_it_as_a_transform_would() {
    let outer = Transform { scale: 0.5, shift: point(7.0, 9.0) };
    for inner in [Transform::IDENTITY, Transform { scale: 3.0, shift: point(-4.0, 2.0) }] {
        let canvas = grouped(square(rect(2.0, 2.0, 8.0, 4.0)), inner, Some(rect(0.0, 0.0, 6.0, 40.0)));
        let mut placed = Canvas::default();
        placed.place(&canvas, outer.scale, outer.shift);
        assert_eq!(placed.bounds(), grouped(canvas, outer, None).bounds());
    }
}

#[test]
fn a_link_is_placed_by_the_groups_around_it_and_by_no_other() {
    let link = || Item::Link { frame: rect(1.0, 1.0, 2.0, 2.0), address: "a".into(), label: "b".into() };
    let scaled = grouped(Canvas { items: vec![link()] }, Transform { scale: 10.0, shift: point(0.0, 0.0) }, None);
    let mut canvas = grouped(scaled, Transform { scale: 1.0, shift: point(5.0, 0.0) }, None);
    canvas.items.push(link());
    let scene = Scene { view: Rect::default(), background: BLACK, title: "".into(), description: "".into(), canvas };
    let frames: Vec<Rect> = scene.links().into_iter().map(|(frame, ..)| frame).collect();
    assert_eq!(frames, [rect(15.0, 10.0, 20.0, 20.0), rect(1.0, 1.0, 2.0, 2.0)]);
}

#[test]
fn steps_share_the_groups_that_do_not_change_and_can_still_be_changed_apart() {
    let step = |values: [&str; 2]| {
        let mut canvas = Canvas::default();
        canvas.group(Part::Figure, |figure| {
            for (name, value) in ["a", "b"].into_iter().zip(values) {
                figure.group(Key::vertex(name), |vertex| vertex.text(value, point(0.0, 0.0), style()));
            }
        });
        canvas
    };
    let (first, mut second) = (step(["0", "?"]), step(["0", "1"]));
    second.share_groups(&first);
    assert_eq!(second, step(["0", "1"]));
    let [old, new] = [&first, &second].map(|step| &step.find(Part::Figure).unwrap().canvas);
    let is_shared = |name| std::ptr::eq(old.find(Key::vertex(name)).unwrap(), new.find(Key::vertex(name)).unwrap());
    assert_eq!(["a", "b"].map(is_shared), [true, false]);
    second.find_mut(Part::Figure).unwrap().canvas.find_mut(Key::vertex("a")).unwrap().canvas.items.clear();
    assert_eq!(first, step(["0", "?"]));
}

#[test]
fn clearance_follows_the_corners_and_not_the_size() {
    let frame = rect(0.0, 0.0, 60.0, 60.0);
    let (circle, card) = (RoundedRect::capsule(frame), RoundedRect { frame, radius: 10.0 });
    let from_corner = |radius: f64| radius * (2.0_f64.sqrt() - 1.0);
    assert!((circle.clearance(frame.corner()) - from_corner(30.0)).abs() < 1e-9);
    assert!((card.clearance(frame.corner()) - from_corner(10.0)).abs() < 1e-9);
    assert_eq!([circle, card].map(|outline| outline.clearance(point(65.0, 30.0))), [5.0, 5.0]);
}

#[test]
fn stretches_end_where_the_condition_changes() {
    let corner = Curve::polyline(&[point(0.0, 0.0), point(100.0, 0.0), point(100.0, 100.0)]);
    let [first, second] = &corner.stretches(|p| !(20.0..40.0).contains(&p.x) && p.y < 50.0)[..] else { panic!() };
    let ends = [first.start(), first.end(), second.start(), second.end()];
    let wanted = [point(0.0, 0.0), point(20.0, 0.0), point(40.0, 0.0), point(100.0, 50.0)];
    ends.into_iter().zip(wanted).for_each(|(end, wanted)| assert_near(end, wanted));
    assert!(corner.stretches(|_| false).is_empty());
}

#[test]
fn an_arch_rises_as_high_as_it_is_asked_to() {
    let bounds = Curve::arch(point(0.0, 0.0), point(200.0, 0.0), 30.0, 0.3).bounds().unwrap();
    assert!((bounds.y + 30.0).abs() < 0.2 && bounds.bottom() == 0.0, "{bounds:?}");
}

#[test]
fn a_box_with_the_greatest_radius_is_a_circle() {
    let circle = Curve::rounded_box(rect(-50.0, -50.0, 100.0, 100.0), 999.0);
    assert!(circle.samples(3.0).all(|p| (p.length() - 50.0).abs() < 0.02));
    assert_near(circle.start(), circle.end());
}

#[test]
fn contrast_has_the_values_that_wcag_gives() {
    let contrast = |colour| (Colour(colour).contrast_with_white() * 100.0).round() / 100.0;
    assert_eq!([0x000000, 0x767676, 0xffffff].map(contrast), [21.0, 4.54, 1.0]);
}
