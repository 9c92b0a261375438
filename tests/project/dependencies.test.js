// The README's `cargo run` and `cargo test` share their compiled dependencies.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { root, run } from "../peers/support.js";

/** Each crate that these kinds of dependency reach, with its features. */
function crates(edges) {
  const manifest = path.join(root, "Cargo.toml");
  const flags = ["--locked", "--prefix", "none", "--format", "{p} {f}", "--edges", edges];
  const lines = run("cargo", "tree", "--manifest-path", manifest, ...flags).trim().split("\n");
  return new Set(lines.map((line) => line.replace("(*)", "").trim()));
}

test("the tests switch on no feature in a crate of the program", () => {
  const withTests = crates("normal,build,dev");
  assert.deepEqual([...crates("normal,build")].filter((line) => !withTests.has(line)), []);
});
