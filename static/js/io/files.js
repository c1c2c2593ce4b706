// Hands the player a file.

/** The browser must have begun to save it before its address is given up. */
const GRACE_MS = 60_000;

/** @type {(file: Blob, name: string) => void} */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), GRACE_MS);
}
