// Following a page of the manual as a reader would: its files are saved, and its commands go to a shell as they stand.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { binary, inScratch, root } from "./support.js";

const tools = inScratch("bin");
mkdirSync(tools, { recursive: true });
writeFileSync(path.join(tools, "gamedeck"), `#!/bin/sh\nexec "${binary}" "$@"\n`, { mode: 0o755 });
const env = { ...process.env, PATH: tools + path.delimiter + process.env.PATH };

/** Runs `command` in `folder`. It must succeed, and gamedeck must give no warning. */
export function shell(command, folder) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8", input: "" });
  assert.equal(status, 0, `${command}\n${stdout.slice(-2000)}${stderr}`);
  if (command.startsWith("gamedeck")) assert.doesNotMatch(stderr, /warning/, command);
  return stdout;
}

/** The home page that `serve` shows. */
async function served(command, folder) {
  const server = spawn("sh", ["-c", `exec ${command} --port 0`], { cwd: folder, env });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    return await (await fetch(String(line).match(/http:\S+\//)[0])).text();
  } finally {
    server.kill();
  }
}

/** Follows the page `name` of `docs` in a new folder. Returns the folder, and all that its commands printed. */
export async function follow(name) {
  const folder = inScratch(name.replaceAll("/", "-"));
  mkdirSync(folder);
  let printed = "";
  const blocks = readFileSync(path.join(root, "docs", name), "utf8").matchAll(/(?:ave this as `([^`]+)`:\n\n)?^(`{3,})(\w+)\n([^]*?)^\2$/gm);
  for (const [, file, , language, text] of blocks) {
    if (file) {
      writeFileSync(path.join(folder, file), text);
      continue;
    }
    assert.equal(language, "sh", `${name} has a block that is neither saved nor run`);
    for (const command of text.trim().split("\n")) printed += command.startsWith("gamedeck serve") ? await served(command, folder) : shell(command, folder);
  }
  return { folder, printed };
}
