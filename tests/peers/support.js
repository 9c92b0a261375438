import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.GAMEDECK ?? path.join(root, "target", "debug", "gamedeck");
export const scratch = mkdtempSync(path.join(tmpdir(), "gamedeck-"));
after(() => rmSync(scratch, { recursive: true }));

/** Runs a program in the scratch folder. One that is missing fails the test. */
export function run(program, ...args) {
  return execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export const gamedeck = (...args) => run(binary, ...args);
export const inScratch = (...parts) => path.join(scratch, ...parts);

/** Has LibreOffice convert `file` into the folder `opened`. */
export const office = (file, format) => run("soffice", `-env:UserInstallation=${pathToFileURL(inScratch("office"))}`, "--headless", "--convert-to", format, "--outdir", "opened", file);

/** The program that `variable` names, or else the first of these `names` on the path. */
export function findBrowser(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!found) throw new Error(`put \`${names[0]}\` on PATH, or set ${variable}`);
  return found;
}
