// The browser's storage, which may be blocked, full or damaged at any moment. What cannot be
// written is kept in memory, so that play goes on, and what cannot be read is moved to a backup key.
//
// Each player at a browser has a numbered place in it, and a page keeps to the place in which it
// was opened. So a switch of players moves nothing, and a stale page cannot touch the next one's.

const FORMAT_VERSION = 1;

const PREFIX = "yakazu.";

/** The keys that belong to the browser. "parted.N.KEY" is the KEY of the player in place N. */
const OF_BROWSER = /^(settings$|turn$|clubs$|owner\.|parted\.)/;

/** @type {Map<string, string>} */
const unwritten = new Map();

/** Fires "unsaved" when a write fails, and "setaside" when something could not be read. */
export const storageEvents = new EventTarget();

/**
 * @typedef {object} Turn
 * @property {string} place
 * @property {number | null} [player] the server's ID, while it matters that no other is taken for them
 * @property {string} [name] if the browser is shared, or the player is a seat
 * @property {boolean} [isSeat] whether they came by the key on a club's card
 */

/** Whose turn it is now, which another tab may have changed. @returns {Turn} */
export const readTurn = () => ({ place: "0", ...read("turn", (stored) => stored) });

/** This page's. The first player's keys have no prefix. */
export let place = "0";

/** @param {string} key */
const fullKey = (key) =>
  PREFIX + (OF_BROWSER.test(key) ? key : `parted.${place}.${key}`).replace(/^parted\.0\./, "");

place = readTurn().place;

/** Every key of the player whose page this is, and none of the browser's or another player's. */
export const playerKeys = () => keysUnder("");

/** @param {string} key */
export function readText(key) {
  try {
    return unwritten.get(fullKey(key)) ?? localStorage.getItem(fullKey(key));
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(stored: any) => T} revive throws if the value is invalid
 * @returns {T | null}
 */
export function read(key, revive) {
  const text = readText(key);
  if (text === null) return null;
  try {
    const stored = JSON.parse(text);
    if (stored.version !== FORMAT_VERSION) throw new Error("Another format.");
    return revive(stored);
  } catch {
    if (tryWrite(`aside.${Date.now()}.${key}`, text)) remove(key);
    storageEvents.dispatchEvent(new Event("setaside"));
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @param {() => boolean} [makeRoom] deletes something, or returns false if nothing may be deleted
 */
export function write(key, value, makeRoom = () => false) {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...value });
  unwritten.delete(fullKey(key));
  while (!tryWrite(key, text)) {
    if (makeRoom()) continue;
    unwritten.set(fullKey(key), text);
    storageEvents.dispatchEvent(new Event("unsaved"));
    break;
  }
  return text;
}

/** @param {string} key */
export function remove(key) {
  unwritten.delete(fullKey(key));
  try {
    localStorage.removeItem(fullKey(key));
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * The keys that begin with a prefix, without it.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = new Set(unwritten.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so only the keys in memory exist.
  }
  const start = fullKey(prefix);
  return [...keys]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length))
    .filter((rest) => !OF_BROWSER.test(rest));
}

/**
 * Calls back when another tab may have changed the key.
 * @param {string} key
 * @param {() => void} callback
 * @param {AbortSignal} [signal]
 */
export function watch(key, callback, signal) {
  addEventListener("storage", (event) => event.key === fullKey(key) && callback(), { signal });
  addEventListener("pageshow", (event) => event.persisted && callback(), { signal });
}

/**
 * Calls back when another tab has changed a key that has this start, with what follows the start.
 * @param {string} start
 * @param {(rest: string, isRemoved: boolean) => void} callback
 * @param {AbortSignal} [signal]
 */
export function watchUnder(start, callback, signal) {
  /** @param {StorageEvent} event */
  function onStorage({ key, newValue }) {
    if (key?.startsWith(fullKey(start)))
      callback(key.slice(fullKey(start).length), newValue === null);
  }
  addEventListener("storage", onStorage, { signal });
}

/** @type {(key: string, text: string) => boolean} */
function tryWrite(key, text) {
  try {
    localStorage.setItem(fullKey(key), text);
    return true;
  } catch {
    return false;
  }
}
