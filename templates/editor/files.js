// Saving, opening, the picture and the link.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { given, onPress, say, show } from "../common/page.js";
import { act, desk, replace, requireSoundText, typo } from "./desk.js";
import { Fault } from "./drawing.js";
import { pictureFile } from "./figure.js";
import { fromGameFile, fromLinkText, gameFile, linkText } from "./saves.js";

const MOST_BYTES = 2_000_000;

/** @type {(name: string, type: string, text: string) => void} */
function download(name, type, text) {
  requireSoundText();
  if (desk.drawing.vertices.length === 0) throw new Fault("editor-empty");
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(bytes: ArrayBuffer) => string} */
function decoded(bytes) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Fault("editor-not-utf-8");
  }
  // UTF-16 without its mark can pass for UTF-8, with a NUL beside each letter.
  if (text.includes("\0")) throw new Fault("editor-not-utf-8");
  return text;
}

/** The link is then taken off the address, or a reload would undo the work done since. */
export function followLink() {
  const text = location.hash.slice(1);
  if (!text) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  replace(fromLinkText(text, given.most));
}

/** @param {() => import("./figure.js").Overlay} overlay */
export function listenToFiles(overlay) {
  const [file, link] = [find("#file", HTMLInputElement), find("#link", HTMLInputElement)];
  onPress("save", () => act(() => download("digraph.toml", "application/toml", gameFile(desk.drawing))));
  onPress("picture", () => act(() => download("digraph.svg", "image/svg+xml", pictureFile(desk.drawing, overlay()))));
  onPress("open", () => file.click());
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    const bytes = chosen && chosen.size <= MOST_BYTES ? await chosen.arrayBuffer().catch(() => null) : null;
    file.value = "";
    act(() => {
      if (!bytes) throw new Fault("editor-other-game");
      replace(fromGameFile(decoded(bytes), given.most));
    });
  });
  onPress("share", () => {
    act(requireSoundText);
    if (typo()) return;
    Object.assign(link, { hidden: false, value: `${location.href.split("#")[0]}#${linkText(desk.drawing)}` }).select();
    navigator.clipboard?.writeText(link.value).then(() => show("message", say("editor-copied")), () => {});
  });
  addEventListener("hashchange", () => act(followLink));
}
