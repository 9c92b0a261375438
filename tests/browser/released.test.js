// Today's editor opens whole what each release's editor saved, linked and stored.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { parse } from "smol-toml";
import { root } from "../peers/support.js";
import { PAGE_PATH, savedText, workIn } from "./stored-work.js";
import { page as made, visit } from "./support.js";

const records = path.join(root, "tests", "released");
const editor = made("editor");

for (const release of readdirSync(records).filter((name) => name.startsWith("v"))) {
  for (const session of JSON.parse(readFileSync(path.join(records, release, "editor.json"), "utf8"))) {
    const save = path.join(records, release, "files", "editor", `${session.name}.toml`);
    const assertWhole = async (page) => assert.deepEqual(parse(await savedText(page)), parse(readFileSync(save, "utf8")));

    test(`${release}, ${session.name}: the save opens`, async (t) => {
      const page = await visit(t, editor);
      await page.click("#clear");
      await page.setInputFiles("#file", save);
      await page.locator("[data-vertex]").first().waitFor();
      await assertWhole(page);
    });

    test(`${release}, ${session.name}: the link opens`, async (t) => {
      await assertWhole(await visit(t, editor + session.link));
    });

    test(`${release}, ${session.name}: the stored work comes back`, async (t) => {
      const address = made("editor", ...session.arguments);
      const page = await visit(t, address);
      const storage = session.storage.map(([key, value]) => [key.replace(PAGE_PATH, new URL(address).pathname), value]);
      await page.addInitScript((entries) => {
        localStorage.clear();
        for (const [key, value] of entries) localStorage.setItem(key, value);
      }, storage);
      await page.reload();
      await assertWhole(page);
      assert.deepEqual(await workIn(page), session.work);
    });
  }
}
