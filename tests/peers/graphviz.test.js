// Our DOT reader finds the vertices and arcs that Graphviz finds.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { gamedeck, inScratch, run } from "./support.js";

function asGraphvizReadsIt(file) {
  const graph = JSON.parse(run("dot", "-Tdot_json", file));
  const objects = graph.objects ?? [];
  const arcs = (graph.edges ?? []).map(({ tail, head }) => JSON.stringify([objects[tail].name, objects[head].name]));
  return { vertices: objects.slice(graph._subgraph_cnt).map(({ name }) => name).sort(), arcs: [...new Set(arcs)].sort() };
}

function compare(source) {
  writeFileSync(inScratch("in.dot"), source);
  const expected = asGraphvizReadsIt("in.dot");
  const answer = JSON.parse(gamedeck("solve", "in.dot", "-a", "retrograde", "--json"));
  assert.deepEqual([...answer.lost, ...answer.won, ...answer.drawn].sort(), expected.vertices, source);
  assert.equal(answer.moves, expected.arcs.length, source);
  gamedeck("export", "in.dot", "-o", "out.dot");
  assert.deepEqual(asGraphvizReadsIt("out.dot"), expected, source);
}

const forms = [
  "strict DIGRAPH { NODE [shape=box] Edge [color=red] GRAPH [rankdir=LR] a -> b -> c a -> b }",
  "digraph 12 { a -> {b c} -> {d; e} {f g} -> h }",
  "digraph { a, b -> c, d; e, f [shape=box] }",
  "digraph { a:n -> b:port:sw; b:\"p 1\" -> c:_ }",
  "digraph { subgraph s { a b } subgraph s { c } x -> subgraph s { } subgraph { y -> z } -> w }",
  "digraph { subgraph s { a subgraph t { b } } subgraph t { c } x -> subgraph t {} y -> subgraph s {} }",
  "digraph { subgraph cluster_0 { label=\"in\"; a -> b } rankdir = LR; size=\"3,4\" }",
  "digraph { a [label=<<table><tr><td port=\"p\">x -&gt; y</td></tr></table>>]; a:p -> <b>; b -> c }",
  'digraph { "a" + "b" -> "c" + /* between */ "d"; ab -> "x\\\ny" }',
  'digraph { "say \\"hi\\"" -> "back\\\\" -> "a\\nb" [label="\\N -> \\E"] }',
  "digraph { añ -> Ωmega -> 日本 -> _x1 }",
  "digraph { -1 -> -.5 -> 1. -> 2.50 -> 007; 1->2->-3 }",
  '# 1 "from cpp"\n/* a -> z */ digraph { // b -> z\n a -> b /* * / */ "// no comment" -> "/* nor this */"\n# c -> z\n}',
  'digraph { a -> b [weight=2; color=red][label="x", style=bold,] ; c [] ; "node" -> "edge" }',
  "digraph { a -> a; a -> b -> a; lonely }",
  'digraph { node [shape=record]; a [label="<f0> x|{<f1> y|z}"]; a:f1 -> b }',
];

for (const source of forms) test(source.slice(0, 70), () => compare(source));

test("Latin-1", () => compare(Buffer.from("digraph { charset=latin1; año -> pingüino }", "latin1")));

test("random programs", () => {
  let state = 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (...options) => options[below(options.length)];
  const several = (make, separator) => Array.from({ length: 1 + below(3) }, make).join(separator);
  const vertex = () => pick("a", "b", '"b"', "c", "é", "-1", "2.5", '"x y"', '"x" + " y"', "d:n", "<e>");
  const end = (depth) => (depth < 2 && below(3) === 0 ? `${pick("", "subgraph", "Subgraph s", "subgraph t")} { ${body(depth + 1)} }` : several(vertex, ", "));
  const body = (depth) => several(() => several(() => end(depth), " -> ") + pick("", " [color=red]"), pick("; ", "\n", " /**/ "));
  for (let count = 0; count < 100; count++) compare(`digraph { ${body(0)} }`);
});
