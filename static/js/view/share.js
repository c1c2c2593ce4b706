// The one Share dialog: links, a QR code, a line about the result, and exports.

import { ROOT, download, messageOf } from "../io/api.js";
import { copy } from "../io/clipboard.js";
import { save } from "../io/files.js";
import { showDialog } from "./dialogs.js";
import { byId } from "./dom.js";

/** @typedef {{path: string, about: string}} Link */

/** Past this a QR code is too fine to scan from a screen. */
const LONGEST_IN_QR = 600;

export const ID_LINK_ABOUT = "Holds the whole board, so it works on any copy of the library.";

/**
 * @param {string} puzzle the canonical reference
 * @param {Map<string, Link>} links by kind, the best for sharing first
 * @param {string} line about the player's result, if there is one
 */
export function showShare(puzzle, links, line = "") {
  const form = byId("share-kinds", HTMLFormElement);
  const field = byId("share-link", HTMLInputElement);
  const qr = byId("share-qr", HTMLImageElement);

  function draw() {
    const { path = "", about = "" } = links.get(form.kind.value) ?? {};
    field.value = location.origin + path;
    byId("share-about").textContent = about;
    tell("");
    qr.hidden = field.value.length > LONGEST_IN_QR || !navigator.onLine;
    if (!qr.hidden) qr.src = `${ROOT}/qr.svg?text=${encodeURIComponent(field.value)}`;
  }

  for (const input of form.querySelectorAll("input")) {
    /** @type {HTMLElement} */ (input.parentElement).hidden = !links.has(input.value);
  }
  [form.kind.value] = links.keys();
  form.hidden = links.size < 2;
  form.onchange = draw;
  qr.onerror = () => (qr.hidden = true);
  byId("share-line").textContent = line;
  byId("share-line").hidden = byId("share-copy-result").hidden = !line;
  byId("share-sheet").hidden = !("share" in navigator);
  byId("share-copy").onclick = () => copyOut(field.value);
  byId("share-copy-result").onclick = () => copyOut(`${line} ${field.value}`);
  byId("share-sheet").onclick = () =>
    navigator.share({ title: document.title, text: line, url: field.value }).catch(() => {});
  offerExports(puzzle);
  draw();
  showDialog("share");
}

/** @param {string} text */
function tell(text) {
  byId("share-status").textContent = text;
}

/** @param {string} text */
async function copyOut(text) {
  tell((await copy(text)) ? "Copied." : "This browser would not copy. Select the text by hand.");
}

/** @param {string} puzzle */
function offerExports(puzzle) {
  const format = byId("export-format", HTMLSelectElement);
  const extension = () => format.selectedOptions[0].dataset.extension;
  /** @param {(file: Blob) => unknown} use */
  const fetched = (use) =>
    download("/api/export", { puzzle, format: format.value }).then(use, (error) =>
      tell(messageOf(error)),
    );
  const name = puzzle.split(":")[0].replace("/", "-");
  format.onchange = () => (byId("export-copy").hidden = extension() === "png");
  byId("export-copy").onclick = () =>
    fetched(async (file) => copyOut((await file.text()).trimEnd()));
  byId("export-save").onclick = () => fetched((file) => save(file, `${name}.${extension()}`));
  byId("share-print", HTMLAnchorElement).search = `puzzle=${encodeURIComponent(puzzle)}`;
}
