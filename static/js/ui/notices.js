// Brief messages: a toast for everyone, and an announcement for a screen reader alone.

import { byId } from "./dom.js";

const READING_MS = { least: 2500, perLetter: 55 };

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), readingTime(text));
}

/** @param {string} text */
export const readingTime = (text) => READING_MS.least + text.length * READING_MS.perLetter;

/** @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(text);
}
