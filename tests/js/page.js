// As much of a page as storage and requests need. Import it before any module that uses them.

import "./support.js";

const events = new EventTarget();
const stored = {};
Object.defineProperties(stored, {
  getItem: { value: (key) => stored[key] ?? null },
  setItem: { value: (key, text) => (stored[key] = text) },
  removeItem: { value: (key) => delete stored[key] },
});
Object.assign(globalThis, {
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  localStorage: stored,
  // Hidden, so that news stays in storage.
  document: { documentElement: { dataset: {} }, hidden: true },
});

export function clearStorage() {
  for (const key of Object.keys(stored)) delete stored[key];
}
