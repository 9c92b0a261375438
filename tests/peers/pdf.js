// A PDF as poppler and qpdf read it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { gamedeck, inScratch, run } from "./support.js";

export const pageTexts = (file) => run("pdftotext", file, "-").split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " ").trim());
export const pageSize = (file) => run("pdfinfo", file).match(/Page size: +([\d.]+) x ([\d.]+)/).slice(1).map((side) => Math.round(side));
export const bookmarks = (file) => JSON.parse(run("qpdf", "--json", "--json-key=outlines", file)).outlines.map((mark) => [mark.title, mark.destpageposfrom1]);

/** How many slides the deck of a game or a lesson has. */
export function slideCount(...args) {
  gamedeck("deck", ...args, "-o", "counted.pdf");
  return pageTexts("counted.pdf").length;
}

/** Well formed, all vector, and with every font embedded and mapped to Unicode. */
export function assertSound(file) {
  run("qpdf", "--check", file);
  const fonts = run("pdffonts", file).trim().split("\n").slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => /yes +yes +yes/.test(font)), fonts.join("\n"));
  assert.equal(run("pdfimages", "-list", file).trim().split("\n").length, 2);
}

/** For each page, its size and its words with their boxes, in points. */
export function words(file) {
  return run("pdftotext", "-bbox", file, "-").split("<page ").slice(1).map((page) => {
    const [width, height] = page.match(/[\d.]+/g).map(Number);
    const found = [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
    return { width, height, words: found.map(([, left, top, right, bottom, text]) => ({ left: +left, top: +top, right: +right, bottom: +bottom, text })) };
  });
}

export function picture(file, page, width) {
  run("pdftoppm", "-f", page, "-l", page, "-scale-to-x", width, "-scale-to-y", "-1", "-singlefile", "-png", file, "page");
  return readPng("page.png");
}

export const readPng = (name) => PNG.sync.read(readFileSync(inScratch(name)));

/** The greatest difference in mean brightness between 40 × 40 blocks, which ignores how edges are smoothed. */
export function difference(a, b) {
  let worst = 0;
  for (let top = 0; top + 40 <= Math.min(a.height, b.height); top += 40) {
    for (let left = 0; left + 40 <= a.width; left += 40) {
      let sum = 0;
      for (let at = 0; at < 1600; at++) {
        const [x, y] = [left + (at % 40), top + Math.floor(at / 40)];
        sum += a.data[4 * (y * a.width + x) + 1] - b.data[4 * (y * b.width + x) + 1];
      }
      worst = Math.max(worst, Math.abs(sum) / 1600);
    }
  }
  return worst;
}
