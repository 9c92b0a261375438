// A course under `gamedeck serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { binary } from "../peers/support.js";
import { gamedeck, scratch, slideNumber, visit } from "./support.js";

const lesson = (words) => `## One\n\nfirst\n\n---\n\n## Two\n\n${words}\n\n<!-- my note -->\n\n---\n\n\`\`\`gamedeck\nfile = "counters.toml"\nsteps = 1\n\`\`\`\n`;

async function serve(t, name, text) {
  gamedeck("new", "--course", name);
  const save = (file, contents) => writeFileSync(path.join(scratch, name, file), contents);
  save("lessons/l.md", text);
  const server = spawn(binary, ["serve", name, "--port", "0"], { cwd: scratch, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return { base: String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0], save, server };
}

const ask = (base, target, headers = {}) =>
  new Promise((resolve) => get(base, { path: target, headers }, (response) => resolve(response.resume().statusCode)));

test("an edit shows on the same slide; a fault shows in the page; mending it recovers", async (t) => {
  const { base, save } = await serve(t, "edited", lesson("before"));
  const page = await visit(t, `${base}slides/l.html#2`);
  const shows = (words) => page.locator("#stage").getByText(words).waitFor();
  await shows("before");
  save("lessons/l.md", lesson("after"));
  await shows("after");
  assert.equal(await slideNumber(page), 2);

  save("lessons/l.md", lesson("<i> $\\oops$"));
  const error = page.locator("#gamedeck-error");
  assert.match(await error.innerText(), /l\.md:9:6[^]*<i>/);
  await shows("after");
  // As editors save: under another name first.
  save("lessons/.l.tmp", lesson("mended"));
  renameSync(path.join(scratch, "edited/lessons/.l.tmp"), path.join(scratch, "edited/lessons/l.md"));
  await shows("mended");
  assert.deepEqual([await error.count(), await slideNumber(page)], [0, 2]);

  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await speaker.locator(".caption", { hasText: "my note" }).waitFor();
  await page.keyboard.press("End");
  save("counters.toml", 'game = "take-away"\npile = 7');
  await shows("7 counters");
  await speaker.locator("#stage").getByText("7 counters").waitFor();
  await speaker.keyboard.press("Home");
  await shows("first");
});

test("a course that is broken from the start shows its error, and then its home page", async (t) => {
  const { base, save } = await serve(t, "broken", "![](late.svg)");
  const page = await visit(t, base);
  assert.match(await page.locator("#gamedeck-error").innerText(), /there is no file/);
  assert.equal((await page.locator("body").innerText()).match(/there is no file/g).length, 1);
  save("lessons/late.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  await page.getByRole("heading", { name: "My course" }).waitFor();
  rmSync(path.join(scratch, "broken/lessons/first-lesson.md"));
  await page.getByText("My first lesson").waitFor({ state: "detached" });
  assert.equal(await ask(base, "/lessons/first-lesson.html"), 404);
});

test("a figure keeps its step, a warning reaches the page, and the page says when the server has stopped", async (t) => {
  const figure = '\n\n```gamedeck\nfile = "counters.toml"\nalgorithm = "grundy"\n```\n';
  const { base, save, server } = await serve(t, "warned", `## One\n\nbefore${figure}`);
  const page = await visit(t, `${base}lessons/l.html`, { mayLoseServer: true });
  await page.getByRole("slider").fill("4");
  await page.waitForFunction(() => history.state?.places[0] === 3);
  save("lessons/l.md", `## One\n\nafter \\pause${figure}`);
  const warnings = page.locator("#gamedeck-warnings");
  await warnings.getByText("1 warning").click();
  assert.match(await warnings.innerText(), /l\.md:3: `\\pause`/);
  await page.getByText("after", { exact: true }).waitFor();
  assert.match(await page.locator(".counter").innerText(), /^4 \//);
  assert.equal(await page.locator("#gamedeck-stopped").count(), 0);
  server.kill();
  assert.match(await page.locator("#gamedeck-stopped").innerText(), /server has stopped/);
});

test("it serves the site and nothing else, to this machine alone", async (t) => {
  const { base } = await serve(t, "closed", lesson("text"));
  assert.equal(await ask(base, "/worksheets/practice.pdf"), 200);
  for (const target of ["/course.toml", "/lessons/l.md", "/../closed/course.toml", "/%2e%2e/closed/course.toml", "/worksheets/practice-key.pdf"]) {
    assert.equal(await ask(base, target), 404, target);
  }
  assert.equal(await ask(base, "/", { Host: "elsewhere.example" }), 403);
});
