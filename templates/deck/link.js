// Keeps the slides' window and the speaker's in step. Each is a whole deck, so either can be reloaded.
//
// They tell each other their state, with the time of its last change, and the later one wins. They also do so twice a second,
// which is how a window that was reloaded finds the other again. Messages work from disk too, where little else does.

export const isSpeaker = new URLSearchParams(location.search).has("speaker");

/** @type {Window | null} */
let peer = isSpeaker ? opener : null;
let changedAt = 0;
let isTakingOver = false;
/** @type {Record<string, { get: () => any, set: (value: any) => void }>} */
const sharedParts = {};

/** @type {() => boolean} */
export const hasPeer = () => peer !== null && !peer.closed;

/**
 * Makes a part of the state common to both windows.
 * @template T
 * @param {string} name
 * @param {() => T} get
 * @param {(value: T) => void} set
 */
export function share(name, get, set) {
  sharedParts[name] = { get, set };
}

function tell() {
  if (!hasPeer()) return;
  const state = Object.fromEntries(Object.entries(sharedParts).map(([name, part]) => [name, part.get()]));
  peer?.postMessage({ deck: location.pathname, isSpeaker, changedAt, state }, location.protocol === "file:" ? "*" : location.origin);
}

/** Call this after a shared part has changed. */
export function announce() {
  if (isTakingOver) return;
  changedAt = Math.max(Date.now(), changedAt + 1);
  tell();
}

/** @returns {boolean} Whether the other window is open now. The browser may block it. */
export function openPeer() {
  const address = new URL(location.href);
  address.search = isSpeaker ? "" : "speaker";
  if (!hasPeer()) peer = open(address, "", isSpeaker ? "" : "popup,width=1100,height=680");
  peer?.focus();
  return hasPeer();
}

addEventListener("message", (event) => {
  const [source, told] = [/** @type {Window | null} */ (event.source), event.data];
  const isRelated = source !== null && (source === opener || source.opener === window);
  const isOurs = location.protocol === "file:" || event.origin === location.origin;
  if (!isRelated || !isOurs || told?.deck !== location.pathname || told.isSpeaker === isSpeaker) return;
  peer = source;
  if (told.changedAt < changedAt) tell();
  if (told.changedAt <= changedAt) return;
  [changedAt, isTakingOver] = [told.changedAt, true];
  for (const [name, part] of Object.entries(sharedParts)) part.set(told.state[name]);
  isTakingOver = false;
});
setInterval(tell, 500);
addEventListener("load", tell);
