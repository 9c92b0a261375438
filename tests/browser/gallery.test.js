// The gallery's pictures of pages and documents, which other programs draw. `UPDATE_PICTURES=1` draws them anew.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { follow, shell } from "../peers/manual.js";
import { root } from "../peers/support.js";
import { visit } from "./support.js";

/** The share of a thumbnail that may differ, since programs and fonts differ a little between machines. */
const MOST_CHANGED = 0.02;
const { folder } = await follow("gallery.md");

/** A PNG of that page of what the gallery's commands wrote under `name`. */
async function pictureOf(t, name, number) {
  const has = (file) => existsSync(path.join(folder, file));
  const webPage = [`${name}.html`, `${name}/index.html`].find(has);
  if (webPage) {
    const page = await visit(t, pathToFileURL(path.join(folder, webPage)).href + (number ? `#${number}` : ""));
    await page.evaluate(() => document.fonts.ready);
    await page.mouse.move(640, 750);
    return page.screenshot();
  }
  if (has(`${name}.tex`)) shell(`pdflatex ${name}.tex`, folder);
  if (has(`${name}.pptx`)) shell(`soffice -env:UserInstallation=${pathToFileURL(path.join(folder, "office"))} --headless --convert-to pdf ${name}.pptx`, folder);
  shell(`pdftoppm -png -singlefile -scale-to 1000 -f ${number} ${name}.pdf ${name}`, folder);
  return readFileSync(path.join(folder, `${name}.png`));
}

async function changedShare(t, pictures) {
  const page = await visit(t, "data:text/html,");
  return page.evaluate(async (sources) => {
    const [before, after] = await Promise.all(sources.map(async (source) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
      await image.decode();
      const canvas = new OffscreenCanvas(200, 200).getContext("2d");
      canvas.drawImage(await createImageBitmap(image, { resizeWidth: 200, resizeHeight: 200, resizeQuality: "high" }), 0, 0);
      return canvas.getImageData(0, 0, 200, 200).data;
    }));
    return before.filter((shade, at) => Math.abs(shade - after[at]) > 40).length / before.length;
  }, pictures.map((bytes) => bytes.toString("base64")));
}

const gallery = readFileSync(path.join(root, "docs", "gallery.md"), "utf8");
for (const [, name, number] of gallery.matchAll(/\(pictures\/([\w-]+)\.png(?: "Page (\d+)")?\)/g)) {
  test(`the picture of ${name} is current`, async (t) => {
    const [picture, stored] = [await pictureOf(t, name, number), path.join(root, "docs", "pictures", `${name}.png`)];
    if (process.env.UPDATE_PICTURES) writeFileSync(stored, picture);
    const share = await changedShare(t, [readFileSync(stored), picture]);
    assert.ok(share <= MOST_CHANGED, `${(100 * share).toFixed(1)}% differs: run this test with UPDATE_PICTURES=1`);
  });
}
