// The menu of ready games and of earlier work.

import { find } from "../common/dom.js";
import { html } from "../common/elements.js";
import { given, say, show } from "../common/page.js";
import { isolated } from "../common/words.js";
import { act, replace } from "./desk.js";
import { example, readyGames } from "./examples.js";
import { earlierWork } from "./storage.js";

const library = find("#examples", HTMLSelectElement);
/** @type {import("./storage.js").Work[]} */
let shelved = [];

function drawLibrary() {
  shelved = earlierWork();
  const games = readyGames.map(({ keys, summary }, at) => html("option", { value: at }, `${isolated(String(keys.title))} · ${summary}`));
  const works = shelved.map(({ drawing: { vertices, arcs }, at }, index) => {
    const when = at ? ` · ${new Date(at).toLocaleString(given.lang, { dateStyle: "short", timeStyle: "short" })}` : "";
    return html("option", { value: games.length + index }, say("editor-work", { vertices: vertices.length, arcs: arcs.length }) + when);
  });
  show("examples", html("option", { value: "" }, say("editor-examples")), ...games, ...(works.length ? [html("optgroup", { label: say("editor-earlier") }, ...works)] : []));
}

/** @param {boolean} isResumed Whether the page has opened on work that was kept. */
export function openLibrary(isResumed) {
  drawLibrary();
  if (!isResumed && shelved.length > 0) show("message", say("editor-made-again", { menu: say("editor-examples") }));
  addEventListener("storage", drawLibrary);
  library.addEventListener("change", () => act(() => {
    const [chosen, work] = [Number(library.value), shelved[Number(library.value) - readyGames.length]];
    library.value = "";
    if (work) replace(work.drawing, work.typed);
    else replace(example(chosen));
  }));
}
