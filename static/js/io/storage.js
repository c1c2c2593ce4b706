// The browser's storage, which may be blocked, full or damaged at any moment. What cannot be
// written is kept in memory, so that play goes on, and what cannot be read is set aside.

export const FORMAT_VERSION = 1;

const PREFIX = "yakazu.";

/** @type {Map<string, string>} */
const unwritten = new Map();

/** Fires "unsaved" when a write fails, and "setaside" when something could not be read. */
export const troubles = new EventTarget();

/** @param {string} key */
export function readText(key) {
  try {
    return unwritten.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(stored: any) => T} revive throws if the value makes no sense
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
    troubles.dispatchEvent(new Event("setaside"));
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @param {() => boolean} [makeRoom] gives something up, or returns false when nothing can go
 */
export function write(key, value, makeRoom = () => false) {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...value });
  unwritten.delete(key);
  while (!tryWrite(key, text)) {
    if (makeRoom()) continue;
    unwritten.set(key, text);
    troubles.dispatchEvent(new Event("unsaved"));
    break;
  }
  return text;
}

/** @param {string} key */
export function remove(key) {
  unwritten.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * What follows the start in each key that has it.
 * @param {string} start
 */
export function keysUnder(start) {
  const keys = new Set([...unwritten.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Memory is all there is.
  }
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/**
 * Calls back when another tab may have changed the key.
 * @param {string} key
 * @param {() => void} callback
 */
export function watch(key, callback) {
  addEventListener("storage", (event) => event.key === PREFIX + key && callback());
  addEventListener("pageshow", (event) => event.persisted && callback());
}

/** @type {(key: string, text: string) => boolean} */
function tryWrite(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
