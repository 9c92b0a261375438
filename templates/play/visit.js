// The settings and the game in progress, kept in the browser's history for Back and for a reload.

const controls = () => [...document.querySelectorAll("#game :is(input, select)")].filter((control) => control instanceof HTMLInputElement || control instanceof HTMLSelectElement);

const settingsNow = () => controls().map((control) => (control instanceof HTMLInputElement && control.type === "checkbox" ? control.checked : control.value));

/** By the settings that a page opens with, one that was made again from a changed file is told from the old one. */
let opening = "";

/** @returns {string[]} The names of the positions that were played. */
export function resumeVisit() {
  opening = JSON.stringify(settingsNow());
  if (history.state?.opening !== opening) return [];
  controls().forEach((control, at) => {
    const kept = history.state.settings[at];
    if (control instanceof HTMLInputElement) Object.assign(control, typeof kept === "boolean" ? { checked: kept } : { value: kept });
    else if ([...control.options].some(({ value }) => value === kept)) control.value = kept;
  });
  return history.state.path;
}

/** @param {string[]} path */
export function keepVisit(path) {
  try {
    history.replaceState({ opening, settings: settingsNow(), path }, "");
  } catch {
    // Browsers limit how often this is done. The next move tries again.
  }
}
