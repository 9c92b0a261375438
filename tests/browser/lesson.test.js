// A lesson looks the same in Chromium, in poppler and in LibreOffice.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { difference, pageTexts, picture } from "../peers/pdf.js";
import { inScratch, office, run } from "../peers/support.js";
import { deck, gamedeck, visit } from "./support.js";

const LESSON = String.raw`## Words and $\sum_{i=1}^n x_i$

- *Italic*, **bold**, ${"`code`"} and a [link](https://example.org/?a=1&b=2)
  1. nested <b> & ¿ñ?

| Left | Right |
|---|--:|
| $\frac{1}{\sqrt 2}$ | 12 |

$$g(x) = \begin{cases} 0 & x \notin K \\ 1 \end{cases}$$

<!-- Say <this> & that. -->

---

## Pictures

    if  x:
        y

![Half red](half.png) ![A word](word.svg)
`;

test("HTML, PDF and PowerPoint show the same slides, with their links and notes", async (t) => {
  const half = new PNG({ width: 300, height: 200 });
  for (let at = 0; at < 300 * 100; at++) half.data.set([200, 0, 0, 255], 4 * at);
  writeFileSync(inScratch("half.png"), PNG.sync.write(half));
  writeFileSync(inScratch("word.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><text y="150" font-size="140" font-family="Nowhere">MM</text></svg>');
  writeFileSync(inScratch("l.md"), LESSON);
  for (const format of ["pdf", "pptx"]) gamedeck("deck", "l.md", "-o", `l.${format}`);
  for (const format of ["pdf", "fodp"]) office("l.pptx", format);
  const page = await visit(t, deck("l.md"));
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  for (const number of [1, 2]) {
    await page.locator("#scrubber").fill(String(number));
    const shown = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 714 } }));
    assert.ok(difference(shown, picture("l.pdf", number, 1280)) < 16, `PDF ${number}`);
    assert.ok(difference(shown, picture("opened/l.pdf", number, 1280)) < 60, `PowerPoint ${number}`);
    assert.ok(difference(shown, picture("l.pdf", 3 - number, 1280)) > 100, "the comparison tells slides apart");
  }
  const word = PNG.sync.read(Buffer.from((await page.locator("#stage image").last().getAttribute("href")).split(",")[1], "base64"));
  assert.ok(word.data.filter((_, at) => at % 4 === 3 && word.data[at]).length > 20000, "the picture's text is drawn");
  assert.match(pageTexts("l.pdf")[0], /nested <b> & ¿ñ\?/);
  assert.match(run("pdfinfo", "-url", "l.pdf"), /https:\/\/example\.org\/\?a=1&b=2/);
  const opened = readFileSync(inScratch("opened", "l.fodp"), "utf8");
  assert.ok(opened.includes('"https://example.org/?a=1&amp;b=2"') && opened.includes("Say &lt;this&gt; &amp; that."));
});
