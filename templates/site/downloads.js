// On a page opened from disk, a link to a file opens it. There the bytes come from a script beside the file, and are saved.

/** @param {HTMLAnchorElement} link */
function saveThroughScript(link) {
  const dot = link.href.lastIndexOf(".");
  const script = Object.assign(document.createElement("script"), { src: `${link.href.slice(0, dot)}.js` });
  script.addEventListener("files", (event) => {
    const encoded = /** @type {CustomEvent<Record<string, string>>} */ (event).detail[link.href.slice(dot + 1)];
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
    script.remove();
  });
  script.addEventListener("error", () => location.assign(link.href));
  document.head.append(script);
}

for (const link of location.protocol === "file:" ? document.querySelectorAll("a") : []) {
  if (!link.download) continue;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    saveThroughScript(link);
  });
}
