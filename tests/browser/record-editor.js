// Records a release's editor: a save, a link and the browser's storage. tests/released/record runs it.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PAGE_PATH, savedText, workIn } from "./stored-work.js";
import { page as made, visit } from "./support.js";

const OWN_FILE = `game = "digraph"
title = { en = "Añil & <b>", es = "Añil" }
rules = "Move along an arc."
algorithms = ["grundy"]
arcs = '''
inicio -> "7,5", ñu
"7,5" -> ñu -> ω
alone
'''
start = "inicio"
labels = { "ñu" = "Gnu" }
`;

const SESSIONS = {
  async stepping(page) {
    await page.setInputFiles("#file", { name: "own.toml", mimeType: "text/plain", buffer: Buffer.from(OWN_FILE) });
    await page.getByRole("heading", { name: "Añil" }).waitFor();
    for (const button of ["#add", "#add", "#undo"]) await page.click(button);
    await page.selectOption("#algorithm", "grundy");
    for (let step = 0; step < 3; step++) await page.click("#step");
  },
  async playing(page) {
    await page.click("#play");
    await page.locator("[data-move]").first().click();
    await page.locator("[data-move]").first().waitFor();
  },
  async typing(page) {
    await page.fill("#arcs", "x -> y -> z  # a chain\n");
  },
};
const ARGUMENTS = { stepping: [], playing: ["take-away", "--set", "pile=9"], typing: ["wythoff", "--set", "piles=2,1"] };

test("the editor is recorded", async (t) => {
  const saves = path.join(process.env.RECORD, "files", "editor");
  mkdirSync(saves);
  const lines = [];
  for (const [name, session] of Object.entries(SESSIONS)) {
    const address = made("editor", ...ARGUMENTS[name]);
    const page = await visit(t, address);
    await session(page);
    writeFileSync(path.join(saves, `${name}.toml`), await savedText(page));
    await page.click("#share");
    const link = new URL(await page.inputValue("#link")).hash;
    const stored = await page.evaluate(() => Object.entries(localStorage));
    const storage = stored.map(([key, value]) => [key.replace(new URL(address).pathname, PAGE_PATH), value]);
    await page.reload();
    lines.push(JSON.stringify({ name, arguments: ARGUMENTS[name], link, work: await workIn(page), storage }));
  }
  writeFileSync(path.join(process.env.RECORD, "editor.json"), `[\n${lines.join(",\n")}\n]\n`);
});
