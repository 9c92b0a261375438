// Each guide is followed from an empty folder, and gives what it promises.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { follow, shell } from "./manual.js";
import { root } from "./support.js";

/** For each guide, the files that it names with something that each must say. `printed` is the commands' output. */
const PROMISES = {
  "first-lecture.md": { "counters.html": /What is g\(7\)/, "handout.pdf": /Ten counters/, "counters-play.html": /Ten counters/, printed: /K = \{0, 4, 8\}/ },
  "own-game.md": { "plans.html": /MAX-VALUE/, "token.html": /start/, "arrange.html": /"name":"end"/, "old.html": /mex/, "halves.html": /One or half/, printed: /7 leaves read.\nValue: 4/ },
  "own-slides.md": { "talk.pdf": /Which leaves can we skip[^]*Alpha-beta/, "steps.pptx": /^PK/, "pictures/001.png": /^.PNG/, "animation/steps.gif": /^GIF/ },
  "exam.md": { "midterm.pdf": /Variant 30/, "midterm-key.pdf": /narrows the window/, "edited.pdf": /Student number/, "solutions-key.pdf": /mex/ },
  "practice.md": { "week-3.html": /data-check/, "week-3.xml": /<quiz>/ },
  "course.md": { "site/index.html": /Games and search[^]*Three piles/, "site/lessons/nim.html": /Who wins/, "site/slides/nim.pdf": /Who wins/, printed: /<!doctype html>/ },
};

for (const guide of readdirSync(path.join(root, "docs", "guides"))) {
  test(`the guide ${guide} works from an empty folder`, async () => {
    const { folder, printed } = await follow(`guides/${guide}`);
    const textOf = (file) => (file.endsWith(".pdf") ? shell(`pdftotext ${file} -`, folder) : readFileSync(path.join(folder, file), "utf8"));
    for (const [file, pattern] of Object.entries(PROMISES[guide])) assert.ok(pattern.test(file === "printed" ? printed : textOf(file)), `${file} lacks ${pattern}`);
  });
}
