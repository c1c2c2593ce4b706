// The page's dialogs, with one modal at a time. The browser returns the focus when each closes.

import { t } from "../core/messages.js";
import { all, byId } from "./dom.js";

/** @returns {HTMLDialogElement | undefined} the one on top */
export const topDialog = () => /** @type {HTMLDialogElement[]} */ (all("dialog[open]")).at(-1);

/** @param {string} name */
export function showDialog(name) {
  const dialog = byId(`${name}-dialog`, HTMLDialogElement);
  if (topDialog() !== dialog && topDialog()?.matches(":modal")) topDialog()?.close();
  if (!dialog.open) dialog.showModal();
  // Not autofocus, which the browser would also try, and complain of, as the page loads.
  all("[data-first]", dialog)[0]?.focus();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {string} [no]
 * @param {"yes" | "no"} [usual] the answer that Enter gives
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, yes, no = t("confirm-cancel"), usual = "yes") {
  const words = { title, text, yes, no };
  for (const [part, said] of Object.entries(words)) byId(`confirm-${part}`).textContent = said;
  const dialog = showDialog("confirm");
  dialog.returnValue = "";
  for (const answer of ["yes", "no"])
    byId(`confirm-${answer}`).classList.toggle("primary", answer === usual);
  byId(`confirm-${usual}`).focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

/**
 * Asks before something is lost for good. Enter and Escape both decline.
 * @type {(title: string, text: string, yes: string, no?: string) => Promise<boolean>}
 */
export const confirmLoss = (title, text, yes, no) => confirm(title, text, yes, no, "no");

export const confirmHelp = () =>
  confirmLoss(
    t("confirm-help-title"),
    t("confirm-help-text"),
    t("confirm-help-yes"),
    t("confirm-help-no"),
  );
