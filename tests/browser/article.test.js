// The panels of an article's figures are text, on a screen of any width.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inScratch } from "../peers/support.js";
import { assertAccessible, gamedeck, visit } from "./support.js";

const NAME = "<img src=x>";
const BLOCKS = [
  'file = "two-ply"\npreset = "none"\nalgorithm = "alpha-beta"',
  // On a slide, this tree leaves no room for panels.
  'game = "random-tree"\nbranching = 3\nheight = 3\nalgorithm = "alpha-beta"\nsteps = "1-4"',
  'file = "two-ply"\nalgorithm = "alpha-beta"\npanels = ["state"]\nsteps = 3',
  'file = "two-ply"\nalgorithm = "alpha-beta"\npanels = []\nsteps = 3',
  `game = "digraph"\narcs = '"${NAME}" -> b'\nalgorithm = "levels"`,
];
mkdirSync(inScratch("course", "lessons"), { recursive: true });
writeFileSync(inScratch("course", "course.toml"), 'title = "Course"\n');
writeFileSync(inScratch("course", "lessons", "l.md"), `# Lesson\n${BLOCKS.map((block) => `\n---\n\n\`\`\`gamedeck\n${block}\n\`\`\`\n`).join("")}`);
gamedeck("build", "course", "-o", "site");
const address = pathToFileURL(inScratch("site", "lessons", "l.html")).href;
const panelsOf = (figure) => figure.locator("[data-panel]").evaluateAll((panels) => panels.map(({ dataset }) => dataset.panel));

for (const width of [390, 1280]) {
  test(`at ${width} px the pseudocode marks the lines that run, and the state follows the step`, async (t) => {
    const page = await visit(t, address, { viewport: { width, height: 800 } });
    const figure = page.locator("figure.steps .live").first();
    const { steps } = JSON.parse(gamedeck("solve", "two-ply", "-a", "alpha-beta", "--steps", "--json"));
    const [states, next] = [[], figure.getByRole("button", { name: "Next step" })];
    const place = () => next.evaluate((button) => button.getBoundingClientRect().top + scrollY);
    const firstPlace = await place();
    for (const { lines } of steps) {
      const marked = await figure.locator("code > *").evaluateAll((all) => all.flatMap((line, at) => (line.tagName === "MARK" ? [at + 1] : [])));
      assert.deepEqual(marked, [...new Set(lines)].sort((a, b) => a - b));
      states.push((await figure.locator("[data-panel=state]").allInnerTexts()).join());
      assert.equal(await place(), firstPlace, "the buttons stay put");
      await next.click({ force: true });
    }
    // The second MIN node reads 2 when MAX is sure of 3.
    assert.ok(states.some((state) => /α = 3, β = \+∞\s+v = 2[^]*value\(C, 3, \+∞\)[^]*value\(A/.test(state)), states.join("\n\n"));
    const [drawing, code] = await Promise.all([".scrolls", "[data-panel=code]"].map((part) => figure.locator(part).boundingBox()));
    assert.ok(width > 1000 ? code.x >= drawing.x + drawing.width : code.y >= drawing.y + drawing.height);
    for (const panel of await page.locator(".live [data-panel]").all()) {
      assert.ok(await panel.evaluate((own) => own.scrollWidth <= own.clientWidth && parseFloat(getComputedStyle(own).fontSize) >= 14));
    }
    await assertAccessible(page);
  });
}

test("an article has the panels that a slide has no room for, unless `panels` leaves them out", async (t) => {
  const figures = await (await visit(t, address)).locator("figure.steps .live").all();
  await figures[1].getByRole("slider").press("End");
  assert.deepEqual(await Promise.all(figures.slice(1, 4).map(panelsOf)), [["code", "state", "legend"], ["state"], []]);
});

test("a name in a panel stays text", async (t) => {
  for (const javaScriptEnabled of [true, false]) {
    const figure = (await visit(t, address, { javaScriptEnabled })).locator("figure.steps").last();
    if (javaScriptEnabled) await figure.getByRole("slider").press("End");
    assert.ok((await figure.locator("[data-panel=state]:visible").innerText()).includes(NAME));
    assert.equal(await figure.locator("img").count(), 0);
  }
});
