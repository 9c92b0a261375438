//! The commands of a picture.

use indexmap::IndexMap;

use super::Palette;
use super::nodes::{Names, Node};
use super::styles::Styles;
use crate::render::latex::{Latex, comment};
use crate::render::{factor, number};
use crate::scene::{Anchor, Canvas, Curve, Group, Item, Key, Operation, Point, Rect, Text, Transform, point};
use crate::text::bidi;
use crate::text::notation::Wording;

/// A text may be this much wider than it was measured, in ems.
const SLACK: f64 = 0.2;

type Nodes<'a> = IndexMap<&'a str, Node>;

pub struct Writer<'a> {
    view: Rect,
    /// What coordinates count from: the corner of the view, or the middle of the vertex that is being drawn.
    origin: Point,
    styles: Styles<'a>,
    names: Names,
    latex: &'a mut Latex,
}

impl<'a> Writer<'a> {
    pub fn new(view: Rect, palette: Palette<'a>, latex: &'a mut Latex) -> Self {
        Self { view, origin: view.corner(), styles: Styles::new(palette), names: Names::default(), latex }
    }

    /// The picture of `commands`. A lecturer's style `gamedeck` applies to it.
    pub fn finish(self, commands: &[String]) -> String {
        let [width, height] = [self.view.width, self.view.height].map(f64::ceil);
        let (styles, colours, body) = (self.styles.options(), self.styles.colours(), indented(commands));
        format!(
            r"\gdfit{{{width}}}{{{height}}}\gdtip
\begin{{tikzpicture}}[
  x=\gdunit, y=-\gdunit, line cap=round, line join=round, inner sep=0pt, outer sep=0pt,
{styles}  gamedeck/.try]
{colours}  \useasboundingbox (0,0) rectangle ({width},{height});
{body}\end{{tikzpicture}}%
"
        )
    }

    /// The nodes of `canvas`, and then a command for each of its items. Without `has_parts`, the items of a slide's
    /// parts stand by themselves.
    pub fn drawing(&mut self, canvas: &Canvas, has_parts: bool) -> Vec<String> {
        let nodes = self.names.nodes(canvas);
        let declared =
            |node: &Node| format!("\\node[{}] ({}) at {} {{}};", node.shape(), node.name, self.at(node.frame.centre()));
        let mut commands: Vec<String> = nodes.values().map(declared).collect();
        self.add_items(&mut commands, canvas, &nodes, has_parts);
        commands
    }

    fn add_items(&mut self, commands: &mut Vec<String>, canvas: &Canvas, nodes: &Nodes, has_parts: bool) {
        for item in &canvas.items {
            match item {
                Item::Group(group)
                    if group.is_transparent() || !has_parts && matches!(group.key, Some(Key::Part(_))) =>
                {
                    self.add_items(commands, &group.canvas, nodes, has_parts)
                }
                Item::Group(group) => commands.push(self.scope(group, nodes)),
                Item::Arrow(_) => commands.extend(self.joining(item, [None, None])),
                // Only a lesson's own slides have these, and those are set as LaTeX.
                Item::Image { .. } | Item::Link { .. } => {}
                _ => commands.extend(item.operations().into_iter().map(|operation| self.command(operation))),
            }
        }
    }

    /// A group, with a comment that says what it shows. A vertex is drawn round its node, and an arc joins two.
    fn scope(&mut self, group: &Group, nodes: &Nodes) -> String {
        let (mut start, mut commands) = (self.start_of_scope(group.transform, group.clip), Vec::new());
        let no_nodes = Nodes::new();
        let nodes = if group.transform == Transform::IDENTITY { nodes } else { &no_nodes };
        let outer_origin = self.origin;
        match &group.key {
            Some(Key::Vertex(name)) if let Some(node) = nodes.get(name.as_str()) => {
                start += &format!("[shift={{({}.center)}}]", node.name);
                self.origin = node.frame.centre();
                self.add_items(&mut commands, &group.canvas, &no_nodes, true);
            }
            Some(Key::Arc { from, to }) => {
                for item in &group.canvas.items {
                    match self.joining(item, [from, to].map(|end| nodes.get(end.as_str()))) {
                        Some(line) => commands.push(line),
                        None => self.add_items(&mut commands, &Canvas { items: vec![item.clone()] }, nodes, true),
                    }
                }
            }
            _ => self.add_items(&mut commands, &group.canvas, nodes, true),
        }
        self.origin = outer_origin;
        let shown = group.key.as_ref().map(|key| format!(" % {}", comment(&key.to_string()))).unwrap_or_default();
        format!("{start}{shown}\n{}\\end{{scope}}", indented(&commands))
    }

    fn start_of_scope(&self, transform: Transform, clip: Option<Rect>) -> String {
        let mut scope = String::from(r"\begin{scope}");
        if transform != Transform::IDENTITY {
            // Coordinates count from the origin, and so must the scaling.
            let shift = self.at(transform.point(self.origin));
            // TikZ does not scale widths, dashes and round corners, but they are all in this unit.
            scope += &format!(r"[shift={{{shift}}}]\setlength{{\gdunit}}{{{}\gdunit}}", factor(transform.scale));
            scope += r"\tikzset{x=\gdunit, y=-\gdunit}";
        }
        if let Some(clip) = clip {
            scope += &format!(r"\clip {};", self.rectangle(clip));
        }
        scope
    }

    /// The command for `item` if it is a line or an arrow, with its ends on these nodes where it touches them.
    fn joining(&mut self, item: &Item, [tail, tip]: [Option<&Node>; 2]) -> Option<String> {
        let (curve, stroke, has_head) = item.as_line()?;
        let mut ends = [(tail, curve.start()), (tip, curve.end())]
            .map(|(node, end)| node.and_then(|node| node.anchor(end)).unwrap_or_else(|| self.at(end)));
        if let (Some(tail), Some(tip), [segment]) = (tail, tip, &curve.0[..])
            && Curve::is_straight(segment)
            && tail.faces(tip, curve.start())
            && tip.faces(tail, curve.end())
        {
            ends = [tail, tip].map(|node| format!("({})", node.name));
        }
        let head = if has_head { ", -gdtip" } else { "" };
        Some(format!("\\draw[{}{head}] {};", self.styles.of_shape(stroke.into()), route(&curve, self.origin, ends)))
    }

    pub fn command(&mut self, operation: Operation) -> String {
        match operation {
            Operation::Box { frame, radius, paint } if frame.width == frame.height && radius * 2.0 >= frame.width => {
                let (style, centre) = (self.styles.of_shape(paint), self.at(frame.centre()));
                format!("\\path[{style}] {centre} circle[radius={}];", number(radius))
            }
            Operation::Box { frame, radius, paint } => {
                let radius = radius.min(frame.width / 2.0).min(frame.height / 2.0);
                let rounding =
                    if radius > 0.0 { format!(", rounded corners={}\\gdunit", number(radius)) } else { String::new() };
                format!("\\path[{}{rounding}] {};", self.styles.of_shape(paint), self.rectangle(frame))
            }
            Operation::Path { curve, paint } => {
                let ends = [curve.start(), curve.end()].map(|end| self.at(end));
                format!("\\path[{}] {};", self.styles.of_shape(paint), route(curve, self.origin, ends))
            }
            Operation::Text(text) => self.text(text),
            Operation::Begin { .. } | Operation::End | Operation::Image { .. } | Operation::Link { .. } => {
                String::new()
            }
        }
    }

    fn text(&mut self, Text { text, baseline, style, formula_words }: &Text) -> String {
        let anchor = match style.anchor {
            Anchor::Start => "base west",
            Anchor::Middle => "base",
            Anchor::End => "base east",
        };
        let words = match formula_words {
            Some(words) => self.latex.formula(&Wording { text: text.clone(), words: words.clone() }),
            None if style.font.is_mono() => self.latex.prose(&bidi::without_controls(text)),
            None => self.latex.sentence(&bidi::without_controls(text)),
        };
        let room = (style.width(text) + SLACK * style.size).ceil();
        let (style, place) = (self.styles.of_text(style), self.at(*baseline));
        format!("\\node[{style}, anchor={anchor}] at {place} {{\\gdtext{{{room}}}{{{words}}}}};")
    }

    fn at(&self, p: Point) -> String {
        coordinates(p - self.origin)
    }

    fn rectangle(&self, frame: Rect) -> String {
        format!("{} rectangle {}", self.at(frame.corner()), self.at(point(frame.right(), frame.bottom())))
    }
}

/// `curve` from `origin`, between what stands for its two ends.
pub fn route(curve: &Curve, origin: Point, [mut route, last]: [String; 2]) -> String {
    let at = |p: Point| coordinates(p - origin);
    for (index, (is_lifted, segment @ &[start, first, second, end])) in curve.strokes().enumerate() {
        if is_lifted && index > 0 {
            route += &format!(" {}", at(start));
        }
        let end = if index + 1 == curve.0.len() { last.clone() } else { at(end) };
        route += &match Curve::is_straight(segment) {
            true => format!(" -- {end}"),
            false => format!(" .. controls {} and {} .. {end}", at(first), at(second)),
        };
    }
    route
}

pub fn coordinates(p: Point) -> String {
    format!("({},{})", number(p.x), number(p.y))
}

fn indented(commands: &[String]) -> String {
    commands.iter().flat_map(|command| command.lines()).map(|line| format!("  {line}\n")).collect()
}
