//! The grammar of DOT, to vertices and arcs with their attributes.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::lexer::{Lexer, Token, Word};
use crate::error::{Error, Result};
use crate::graph::Id;
use crate::input::arcs::Arcs;
use crate::settings::Excerpt;

/// The attributes that only say how to draw. They are read and dropped, so that their numbers are never payoffs.
const DRAWING: &str = "arrowhead arrowsize arrowtail bb bgcolor color colorscheme distortion fillcolor fixedsize \
    fontcolor fontname fontsize group height lp margin minlen orientation penwidth peripheries sides skew width xlp";

/// Values by their keys.
pub type Attributes = HashMap<String, Word>;

/// A DOT file as it is written.
#[derive(Default)]
pub struct Graph {
    pub name: String,
    pub attributes: Attributes,
    pub arcs: Arcs,
    /// Each vertex's attributes, and where it is first named.
    pub vertices: Vec<(Attributes, Range<usize>)>,
    pub arc_attributes: HashMap<(Id, Id), Attributes>,
}

/// The graph or a subgraph: the defaults that it sets itself, and its vertices.
#[derive(Default)]
struct Scope {
    node: Attributes,
    edge: Attributes,
    members: BTreeSet<Id>,
}

/// One end of an arc. A subgraph stands for the members that it has when the statement ends.
enum End {
    Vertices(Vec<Id>),
    Subgraph(usize),
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token,
    written: Range<usize>,
    graph: Graph,
    scopes: Vec<Scope>,
    /// The scopes that enclose this point, the outermost first.
    open: Vec<usize>,
    /// A subgraph can be opened again, by its name within its parent.
    named: HashMap<(usize, String), usize>,
}

/// The one digraph of the file.
pub fn parse(excerpt: &Excerpt) -> Result<Graph> {
    let mut parser = Parser {
        lexer: Lexer { excerpt, at: 0 },
        token: Token::End,
        written: 0..0,
        graph: Graph::default(),
        scopes: vec![Scope::default()],
        open: Vec::new(),
        named: HashMap::new(),
    };
    parser.advance()?;
    parser.take(&Token::Keyword("strict"))?;
    if parser.token == Token::Keyword("graph") {
        return Err(parser.undirected());
    }
    parser.require(&Token::Keyword("digraph"), "`digraph`")?;
    parser.graph.name = parser.word()?.unwrap_or_default().text;
    parser.body(0)?;
    parser.take(&Token::Sign(";"))?;
    match parser.token {
        Token::End => Ok(parser.graph),
        Token::Keyword(_) => Err(parser.fault("a second graph begins here", "keep one game in each file")),
        _ => Err(parser.fault("the graph has already ended", "remove this, or the `}` before it")),
    }
}

impl Parser<'_> {
    fn body(&mut self, scope: usize) -> Result<()> {
        let opening = self.lexer.excerpt.place(self.written.clone());
        self.lexer.excerpt.limits.nesting.check(self.open.len()).map_err(|error| error.at(&opening))?;
        self.require(&Token::Sign("{"), "`{`")?;
        self.open.push(scope);
        while !self.take(&Token::Sign("}"))? {
            if self.token == Token::End {
                return Err(Error::new("this brace is never closed").at(&opening).hint("add the missing `}`"));
            }
            self.statement(scope)?;
            self.take(&Token::Sign(";"))?;
        }
        self.open.pop();
        Ok(())
    }

    fn statement(&mut self, scope: usize) -> Result<()> {
        if let Token::Keyword(kind @ ("graph" | "node" | "edge")) = self.token {
            self.advance()?;
            if self.token != Token::Sign("[") {
                return Err(
                    self.fault(&format!("expected `[` after `{kind}`"), "to name a vertex so, put the word in quotes")
                );
            }
            let attributes = self.attributes()?;
            match kind {
                "node" => self.scopes[scope].node.extend(attributes),
                "edge" => self.scopes[scope].edge.extend(attributes),
                _ if scope == 0 => self.graph.attributes.extend(attributes),
                // A subgraph's own attributes say nothing of the game.
                _ => {}
            }
            return Ok(());
        }
        let first = self.word()?;
        if let Some(key) = &first
            && self.token == Token::Sign("=")
        {
            let attribute = self.assignment(key)?;
            if scope == 0 {
                self.graph.attributes.extend(attribute);
            }
            return Ok(());
        }

        let mut ends = vec![(self.written.clone(), self.end(first)?)];
        while self.take(&Token::Sign("->"))? {
            let (written, first) = (self.written.clone(), self.word()?);
            ends.push((written, self.end(first)?));
        }
        if self.token == Token::Sign("--") {
            return Err(self.undirected());
        }
        let own = self.attributes()?;
        match &ends[..] {
            [(_, End::Vertices(vertices))] => {
                vertices.iter().for_each(|&x| self.graph.vertices[x].0.extend(own.clone()))
            }
            [_] => {}
            _ => self.join(ends, own)?,
        }
        Ok(())
    }

    fn join(&mut self, ends: Vec<(Range<usize>, End)>, own: Attributes) -> Result<()> {
        let members = |end| match end {
            End::Vertices(vertices) => vertices,
            End::Subgraph(scope) => self.scopes[scope].members.iter().copied().collect(),
        };
        let ends: Vec<(Range<usize>, Vec<Id>)> =
            ends.into_iter().map(|(written, end)| (written, members(end))).collect();
        let attributes: Attributes = self.defaults(|scope| &scope.edge).into_iter().chain(own).collect();
        for ((_, sources), (written, targets)) in ends.iter().zip(&ends[1..]) {
            let count = self.lexer.excerpt.limits.moves.check(sources.len().saturating_mul(targets.len()));
            count.map_err(|error| error.at(&self.lexer.excerpt.place(written.clone())))?;
            for arc in sources.iter().flat_map(|&from| targets.iter().map(move |&to| (from, to))) {
                self.graph.arcs.join(self.lexer.excerpt, arc, written)?;
                if !attributes.is_empty() {
                    self.graph.arc_attributes.entry(arc).or_default().extend(attributes.clone());
                }
            }
        }
        Ok(())
    }

    /// A list of vertices that begins with `first`, or else a subgraph.
    fn end(&mut self, first: Option<Word>) -> Result<End> {
        let Some(mut word) = first else { return self.subgraph() };
        let mut vertices = Vec::new();
        loop {
            vertices.push(self.vertex(&word));
            while self.take(&Token::Sign(":"))? {
                self.required_word("a port")?;
            }
            if !self.take(&Token::Sign(","))? {
                return Ok(End::Vertices(vertices));
            }
            word = self.required_word("a vertex")?;
        }
    }

    fn subgraph(&mut self) -> Result<End> {
        let name = match self.take(&Token::Keyword("subgraph"))? {
            true => self.word()?,
            false if self.token == Token::Sign("{") => None,
            false => return Err(self.expected("a vertex or a subgraph")),
        };
        let (parent, fresh) = (self.open[self.open.len() - 1], self.scopes.len());
        let scope = name.map_or(fresh, |name| *self.named.entry((parent, name.text)).or_insert(fresh));
        self.scopes.resize_with(fresh.max(scope + 1), Scope::default);
        self.body(scope).map(|()| End::Subgraph(scope))
    }

    fn vertex(&mut self, word: &Word) -> Id {
        let x = self.graph.arcs.vertex(&word.text);
        if x == self.graph.vertices.len() {
            self.graph.vertices.push((self.defaults(|scope| &scope.node), word.written.clone()));
        }
        for &scope in &self.open[1..] {
            self.scopes[scope].members.insert(x);
        }
        x
    }

    fn defaults(&self, of: impl Fn(&Scope) -> &Attributes) -> Attributes {
        self.open.iter().flat_map(|&scope| of(&self.scopes[scope]).clone()).collect()
    }

    fn attributes(&mut self) -> Result<Attributes> {
        let mut attributes = Attributes::new();
        while self.take(&Token::Sign("["))? {
            while !self.take(&Token::Sign("]"))? {
                let key = self.required_word("an attribute or `]`")?;
                attributes.extend(self.assignment(&key)?);
                let _ = self.take(&Token::Sign(","))? || self.take(&Token::Sign(";"))?;
            }
        }
        Ok(attributes)
    }

    fn assignment(&mut self, key: &Word) -> Result<Option<(String, Word)>> {
        self.require(&Token::Sign("="), "`=`")?;
        let value = self.required_word("a value")?;
        let is_kept = !DRAWING.split(' ').any(|dropped| dropped == key.text);
        Ok(is_kept.then(|| (key.text.clone(), value)))
    }

    fn word(&mut self) -> Result<Option<Word>> {
        let Token::Word(word) = &mut self.token else { return Ok(None) };
        let word = std::mem::take(word);
        self.advance().map(|()| Some(word))
    }

    fn required_word(&mut self, what: &str) -> Result<Word> {
        self.word()?.ok_or_else(|| self.expected(what))
    }

    fn advance(&mut self) -> Result<()> {
        (self.token, self.written) = self.lexer.next()?;
        Ok(())
    }

    fn take(&mut self, wanted: &Token) -> Result<bool> {
        if self.token == *wanted { self.advance().map(|()| true) } else { Ok(false) }
    }

    fn require(&mut self, wanted: &Token, what: &str) -> Result<()> {
        if self.take(wanted)? { Ok(()) } else { Err(self.expected(what)) }
    }

    fn fault(&self, message: &str, hint: &str) -> Error {
        self.lexer.excerpt.error(self.written.clone(), message).hint(hint)
    }

    fn expected(&self, what: &str) -> Error {
        self.fault(&format!("expected {what} here"), "a DOT file reads `digraph { a -> b; b [label=\"End\"] }`")
    }

    fn undirected(&self) -> Error {
        self.fault(
            "this is undirected, and a game needs to know which way each move goes",
            "write `digraph`, and each move as `a -> b`",
        )
    }
}
