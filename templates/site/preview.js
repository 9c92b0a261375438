// Under `gamedeck serve`: reloads the page when the site changes, and shows what the terminal says of the last build.

/** @typedef {{ version: string, error: string | null, warnings: string[] }} State */

const loadedVersion = document.getElementById("gamedeck-preview")?.dataset.version;
const BOX = "position:fixed;z-index:9;overflow:auto;margin:0;border-radius:0;font:15px/1.4 ui-monospace,monospace;";

/** @type {(tag: string, id: string, style: string) => HTMLElement} */
function box(tag, id, style) {
  const element = Object.assign(document.createElement(tag), { id });
  element.style.cssText = BOX + style;
  return element;
}

const report = box("pre", "gamedeck-error", "inset:0 0 auto;max-height:70vh;padding:20px;border-bottom:6px solid #ff7b6b;background:#26100e;color:#fff");
const stopped = box("p", "gamedeck-stopped", "inset:0 0 auto;padding:10px 20px;background:#1b2430;color:#fff");
const warningBox = box("details", "gamedeck-warnings", "inset:auto 8px 56px auto;max-width:min(60rem,90vw);max-height:50vh;padding:6px 12px;background:#fff3c4;color:#1b2430;white-space:pre-wrap");
const [summary, list] = ["summary", "div"].map((tag) => warningBox.appendChild(document.createElement(tag)));
Object.assign(report, { role: "alert", tabIndex: 0 });
stopped.role = "alert";

/**
 * Shows `element` with these `words` in `holder`, or takes it away if there are none.
 * @param {HTMLElement} element
 * @param {string | null} words
 * @param {HTMLElement} holder
 */
function display(element, words, holder = element) {
  if (!words) return element.remove();
  if (holder.textContent !== words) holder.textContent = words;
  if (!element.isConnected) document.body.append(element);
}

async function look() {
  /** @type {State | null} */
  const state = await fetch("/.gamedeck/state").then((response) => response.json()).catch(() => null);
  // The slide's number is in the address, and the steps of figures in the history, so the same ones come back.
  if (state && state.version !== loadedVersion) return location.reload();
  const warnings = state && !state.error ? state.warnings : [];
  display(stopped, state ? null : "The server has stopped, so this page no longer follows your files. Start gamedeck serve again.");
  display(report, state?.error ?? null);
  const count = `${warnings.length} ${warnings.length === 1 ? "warning" : "warnings"}`;
  if (summary.textContent !== count) summary.textContent = count;
  display(warningBox, warnings.join("\n"), list);
  setTimeout(look, state ? 200 : 2000);
}

look();
