// An outside validator accepts the bundled games under our schema, and rejects wrong ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "smol-toml";
import { gamedeck, root } from "./support.js";

const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(JSON.parse(gamedeck("schema")));

test("the bundled games are valid", () => {
  const files = readdirSync(path.join(root, "games")).filter((name) => name.endsWith(".toml") && name !== "course.toml");
  assert.ok(files.length > 20);
  for (const name of files) {
    assert.ok(validate(parse(readFileSync(path.join(root, "games", name), "utf8"))), `${name}: ${JSON.stringify(validate.errors)}`);
  }
});

test("a list of panels may be empty, and has only known names", () => {
  const values = [[], ["code", "legend"], "auto", ["figure"]];
  assert.deepEqual(values.map((panels) => validate({ game: "nim", panels })), [true, true, true, false]);
});

test("wrong keys and values are not", () => {
  const wrong = [{}, { game: "nimm" }, { game: "nim", pile: 3 }, { game: "nim", piles: [-1] }, { game: "sum", parts: [{ game: "nim", colour: 1 }] }];
  assert.deepEqual(wrong.filter((game) => validate(game)), []);
});
