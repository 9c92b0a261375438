// On a page opened from disk, a link to a file opens it. There the bytes come from a script, and are saved.

/** @param {HTMLAnchorElement} link */
function saveThroughScript(link) {
  const script = Object.assign(document.createElement("script"), { src: link.dataset.script });
  script.addEventListener("file", async (event) => {
    const packed = Uint8Array.from(atob(/** @type {CustomEvent<string>} */ (event).detail), (letter) => letter.charCodeAt(0));
    const bytes = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
    script.remove();
  });
  script.addEventListener("error", () => location.assign(link.href));
  document.head.append(script);
}

for (const link of location.protocol === "file:" ? document.querySelectorAll("a") : []) {
  if (!link.dataset.script) continue;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    saveThroughScript(link);
  });
}
