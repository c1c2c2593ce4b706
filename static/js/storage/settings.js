// The player's settings, remembered in this browser and shared by its tabs. The Settings dialog
// declares them and their defaults, so a game adds its own in its template alone.
import { read, watch, write } from "./storage.js";

/** @typedef {Record<string, string | boolean>} Settings */

/** @type {Settings} */
export const DEFAULTS = {};

/** @type {NodeListOf<HTMLInputElement>} */
const inputs = document.querySelectorAll("#settings input");
for (const { type, name, value, defaultChecked } of inputs) {
  if (type === "checkbox") DEFAULTS[name] = defaultChecked;
  else if (defaultChecked) DEFAULTS[name] = value;
}

/** Always current: it is changed in place. */
export const settings = { ...DEFAULTS };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** Includes the settings of other games, which this page does not declare. */
const stored = () => read("settings", (value) => value) ?? {};

/** @param {Settings} changes */
export function changeSettings(changes) {
  write("settings", { ...stored(), ...changes });
  load();
}

function load() {
  const chosen = stored();
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    settings[name] = typeof chosen[name] === typeof usual ? chosen[name] : usual;
  }
  listeners.forEach((listener) => listener());
}

load();
watch("settings", load);
