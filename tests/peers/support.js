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

export const steps = (...args) => JSON.parse(gamedeck("solve", ...args, "--steps", "--json")).steps;
export const squeezed = (text) => text.replace(/\s/g, "");

/** A game whose names and title have what each format must escape. */
export const AWKWARD = ["digraph", "--set", 'arcs="1 < 2 & \\"ñ\\"" -> "\\\\end{x} 5% #_$^~"', "--set", "title=</a:t> ¿{{ 1 }}? 日", "--lang", "es"];
/** A lesson with every kind of block. */
export const LECTURE = path.join(root, "tests", "peers", "lecture", "lecture.md");

/** Compiles `file`, and returns what pdfLaTeX says. */
export const latex = (file) => run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", file);

/** Has LibreOffice convert `file` into the folder `opened`. */
export const office = (file, format) => run("soffice", `-env:UserInstallation=${pathToFileURL(inScratch("office"))}`, "--headless", "--convert-to", format, "--outdir", "opened", file);

/** The program that `variable` names, or else the first of these `names` on the path. */
export function findBrowser(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!found) throw new Error(`put \`${names[0]}\` on PATH, or set ${variable}`);
  return found;
}
