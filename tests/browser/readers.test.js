// Slides and articles away from the projector: on a phone, on paper, and through a screen reader.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { pageTexts, picture } from "../peers/pdf.js";
import { inScratch } from "../peers/support.js";
import { assertAccessible, gamedeck, goToSlide, visit } from "./support.js";

const row = (cell) => `|${Array.from({ length: 14 }, (_, at) => cell(at)).join("|")}|`;
const LESSON = String.raw`## Words

Prune if $v \le \frac{\alpha}{2}$.

. . .

${row((at) => `col${at}`)}
${row(() => "-")}
${row((at) => 1000 + at)}

$$${Array.from({ length: 17 }, (_, at) => `a_{${at}}`).join(" + ")} = Z$$

---

~~~gamedeck
file = "two-ply"
algorithm = "alpha-beta"
~~~

---

~~~gamedeck
game = "digraph"
arcs = '"<b>" -> c, d; c -> d'
show = "plain"
~~~
`;
mkdirSync(inScratch("course", "lessons"), { recursive: true });
writeFileSync(inScratch("course", "lessons", "l.md"), LESSON);
for (const theme of ["light", "dark"]) gamedeck("build", "course", "--theme", theme, "-o", theme);
const [slides, article, dark] = [["light", "slides"], ["light", "lessons"], ["dark", "lessons"]].map((path) => pathToFileURL(inScratch(...path, "l.html")).href);
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test("an upright phone has the figure at full width, its words as text, a counter and a way back", async (t) => {
  const page = await visit(t, slides, PHONE);
  const number = await goToSlide(page, /⇒ C ≤ 2/);
  const [figure, words] = await Promise.all(["#stage [data-part=figure]", "#caption"].map((part) => page.locator(part).boundingBox()));
  // The steps share one box, which has room for the α and β of all of them.
  assert.ok(figure.width > 330 && figure.x >= 0 && words.y >= figure.y + figure.height && words.height > 40, JSON.stringify([figure, words]));
  assert.match(await page.locator("#caption b").innerText(), /⇒ C ≤ 2/);
  assert.ok((await fontSize(page.locator("#caption p"))) >= 16);
  assert.match(await page.locator("#counter:visible").innerText(), new RegExp(`^${number} / `));
  await assertAccessible(page);

  await page.setViewportSize({ width: 800, height: 390 });
  await page.locator('#stage > svg[viewBox="0 0 1280 720"]').waitFor();
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole("link", { name: "Back to the lesson" }).tap();
  await page.waitForURL(article);
});

test("a slide of words is text on a phone, and keeps its pauses", async (t) => {
  const page = await visit(t, slides, PHONE);
  await page.locator("#caption math").waitFor();
  assert.deepEqual([await page.locator("#stage").isVisible(), await page.locator("#caption table").count()], [false, 0]);
  await page.getByRole("button", { name: "Next slide" }).tap();
  assert.ok((await fontSize(page.getByRole("cell", { name: "1013" }))) >= 16);
  await assertAccessible(page);
});

test("a screen reader gets MathML, real tables and the graph as a list, on slides and in the article", async (t) => {
  for (const address of [`${slides}#2`, article]) {
    const page = await visit(t, address);
    const heard = () => page.locator("main").ariaSnapshot();
    assert.equal(await page.locator("main math mfrac").first().innerHTML(), "<mi>α</mi><mn>2</mn>");
    assert.equal(await page.getByRole("columnheader").count(), 14);
    assert.doesNotMatch(await heard(), /\\(le|frac|alpha)/);
    if (address === article) for (const summary of await page.locator(".outline summary").all()) await summary.click();
    else await goToSlide(page, /⇒ C ≤ 2/);
    const branch = page.getByRole("listitem").filter({ hasText: /^a2 → C, where MIN moves/ });
    await branch.waitFor({ state: "attached" });
    assert.deepEqual(await branch.getByRole("listitem").allTextContents(), ["c1 → H, a leaf worth 2.", "c2 → I, a leaf worth 4.", "c3 → J, a leaf worth 6."]);
    if (address !== article) await page.keyboard.press("End");
    await page.getByRole("listitem").filter({ hasText: "d is terminal." }).first().waitFor({ state: "attached" });
    assert.match(await heard(), /<b>, the start, leads to c and d\.[^]*c leads to d\.[^]*d is terminal\./);
    await assertAccessible(page);
  }
});

test("on paper nothing is cut off, and a dark site is dark on white", async (t) => {
  const page = await visit(t, dark);
  await page.pdf({ path: inScratch("dark.pdf"), format: "A4", margin: { left: "1cm", right: "1cm" } });
  assert.match(pageTexts("dark.pdf")[0], /1000.*1013/s);
  const { data, width } = picture("dark.pdf", 1, 800);
  const inked = data.subarray(0, 4 * width * 250).filter((value, at) => at % 4 === 1 && value < 90).length;
  assert.ok(inked > 500 && inked < 20_000, `${inked} dark pixels`);

  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const wide of await page.locator(".scrolls > :is(table, .maths)").all()) {
    assert.ok(await wide.evaluate((element) => element.getBoundingClientRect().right <= innerWidth));
  }
});
