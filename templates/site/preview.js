// Under `gamedeck serve`: reloads the page when the site changes, and shows why a build failed.

const loadedVersion = document.getElementById("gamedeck-preview")?.dataset.version;
const report = Object.assign(document.createElement("pre"), { id: "gamedeck-error", role: "alert", tabIndex: 0 });
report.style.cssText =
  "position:fixed;inset:0 0 auto;z-index:9;max-height:70vh;overflow:auto;margin:0;padding:20px;border-radius:0;" +
  "border-bottom:6px solid #ff7b6b;background:#26100e;color:#fff;font:15px/1.4 ui-monospace,monospace";

async function look() {
  /** @type {{ version: string, error: string | null } | null} */
  const state = await fetch("/.gamedeck/state").then((response) => response.json()).catch(() => null);
  // The slide's number is in the address, so the same one comes back.
  if (state && state.version !== loadedVersion) return location.reload();
  if (!state?.error) report.remove();
  else if (!report.isConnected || report.textContent !== state.error) document.body.append(Object.assign(report, { textContent: state.error }));
  setTimeout(look, state ? 200 : 2000);
}

look();
