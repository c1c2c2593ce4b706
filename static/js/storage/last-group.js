// The room or the set that this browser is in the middle of, so that there is a way back to it.

import { read, remove, write } from "./storage.js";

/** @typedef {{path: string, kind: "room" | "set", name: string}} Group */

const KEY = "group";
const HOUR_MS = 3_600_000;
const KEPT_MS = { room: HOUR_MS, set: 7 * 24 * HOUR_MS };

/** @returns {Group | null} */
export function lastGroup() {
  const kept = read(KEY, (stored) => stored);
  return kept?.until > Date.now() ? kept : null;
}

/** @type {(group: Group, isIn: boolean) => void} */
export function noteGroup(group, isIn) {
  if (isIn) write(KEY, { ...group, until: Date.now() + KEPT_MS[group.kind] });
  else forgetGroup(group.path);
}

/** @param {string} path */
export function forgetGroup(path) {
  if (lastGroup()?.path === path) remove(KEY);
}
