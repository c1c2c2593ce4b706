// Downloads a file.

/** The browser must have begun the download before its URL is revoked. */
const REVOKE_AFTER_MS = 60_000;

/** @type {(file: Blob, name: string) => void} */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
