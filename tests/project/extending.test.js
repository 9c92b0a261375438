// The examples of docs/extending.md, added to a copy of the source as that page says.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inScratch, root, run } from "../peers/support.js";

test("a new game, algorithm and format work together", () => {
  for (const name of ["src", "templates", "games", "benches", "build.rs", "Cargo.toml", "Cargo.lock"]) {
    cpSync(path.join(root, name), inScratch(name), { recursive: true });
  }
  const page = readFileSync(path.join(root, "docs", "extending.md"), "utf8");
  for (const [, name, text] of page.matchAll(/ave this as `(.*?)`:\n\n```\w+\n([^]*?)```/g)) writeFileSync(inScratch(name), text);
  for (const [, name, after, line] of page.matchAll(/^\| `(.*?)` \| `(.*?)` \| `(.*?)` \|$/gm)) {
    writeFileSync(inScratch(name), readFileSync(inScratch(name), "utf8").replace(after, () => `${after}\n${line}`));
  }
  const messages = (lang) => inScratch("templates", "locales", lang, "examples.ftl");
  for (const lang of ["es", "ca"]) cpSync(messages("en"), messages(lang));
  // It shares the compiled dependencies, so its binary needs another name.
  const manifest = readFileSync(inScratch("Cargo.toml"), "utf8");
  writeFileSync(inScratch("Cargo.toml"), manifest.replace('[[bin]]\nname = "gamedeck"', '[[bin]]\nname = "extended"\npath = "src/main.rs"'));
  const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  run("cargo", "build", "--locked", "--target-dir", target, "--config", "profile.dev.package.gamedeck.opt-level=0", "--config", "profile.dev.incremental=false");
  const binary = path.join(target, "debug", "extended");
  const extended = (...args) => run(binary, ...args);
  const kernel = (...args) => JSON.parse(extended("solve", ...args, "-a", "backwards", "--json")).kernel;

  // Whoever must move from one less than a power of two loses.
  assert.deepEqual(kernel("halving", "--set", "pile=40"), ["1", "3", "7", "15", "31"]);
  writeFileSync(inScratch("g.paths"), "a b c\nb d e\n");
  assert.deepEqual(kernel("g.paths").sort(), ["a", "c", "e"]);
  extended("deck", "halving", "-a", "backwards");
  assert.match(readFileSync(inScratch("halving.html"), "utf8"), /7 is in the kernel unless a successor is/);
  assert.match(extended("list"), /take at most half[^]*from its definition/);

  // The project's own tests are compiled already, and can be pointed at this binary.
  const env = { ...process.env, GAMEDECK: binary, CONFORMANCE_ONLY: "halving,backwards" };
  const command = ["test", "--locked", "--test", "product", "conformance"];
  const { status, stdout, stderr } = spawnSync("cargo", command, { cwd: root, env, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /ok\. [1-9]\d* passed/);
});
