// The player's tastes, remembered in this browser and shared by its tabs.

import { read, watch, write } from "./storage.js";

export const DEFAULTS = {
  theme: "system",
  errors: "now",
  showClock: true,
  letterKeys: true,
  entry: "cell",
  lightRuns: true,
  lightEqual: true,
  tidyNotes: true,
  sightLines: true,
  dimSatisfied: true,
  autoDot: false,
  /** The games whose demonstration has been offered and answered, separated by spaces. */
  introduced: "",
};

/** @typedef {typeof DEFAULTS} Settings */

/** Always current: it is changed in place. */
export const settings = { ...DEFAULTS };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write("settings", { ...settings, ...changes });
  load();
}

function load() {
  const stored = read("settings", (value) => value) ?? {};
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    Object.assign(settings, {
      [name]: typeof stored[name] === typeof usual ? stored[name] : usual,
    });
  }
  listeners.forEach((listener) => listener());
}

load();
watch("settings", load);
