// The one Share dialog: links, a QR code, a line about the result, and exports.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { copy } from "./clipboard.js";
import { showDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { offerExports } from "./exports.js";
import { reach } from "./reach.js";

/** Past this a QR code is too fine to scan from a screen. */
const LONGEST_IN_QR = 600;

/**
 * @param {string} puzzle the canonical reference
 * @param {Map<string, string>} links the path of each kind, the best for sharing first
 * @param {string} line about the player's result, if there is one
 */
export async function showShare(puzzle, links, line = "") {
  const { origin, warning } = await reach();
  const form = byId("share-kinds", HTMLFormElement);
  const field = byId("share-link", HTMLInputElement);
  const qr = byId("share-qr", HTMLImageElement);

  function draw() {
    const kind = form.kind.value;
    field.value = origin + links.get(kind);
    byId("share-about").replaceChildren(...(warning ?? [t("share-link-about", { kind })]));
    tell("");
    qr.hidden = field.value.length > LONGEST_IN_QR || !navigator.onLine || Boolean(warning);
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
  byId("share-copy-result").onclick = () =>
    copyOut([line, field.value].join(line.includes("\n") ? "\n" : " "));
  byId("share-sheet").onclick = () =>
    navigator.share({ title: document.title, text: line, url: field.value }).catch(() => {});
  offerExports(puzzle, tell);
  draw();
  showDialog("share");
}

/** @param {string} text */
function tell(text) {
  byId("share-status").textContent = text;
}

/** @param {string} text */
async function copyOut(text) {
  tell((await copy(text)) ? t("share-copied") : t("share-not-copied"));
}
