// The page's dialogs, one at a time. The browser returns the focus when each closes.

import { byId } from "./dom.js";

/** @returns {HTMLDialogElement | undefined} the one on top */
export const openDialog = () =>
  /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]).at(-1);

/** @param {string} name */
export function showDialog(name) {
  const dialog = byId(`${name}-dialog`, HTMLDialogElement);
  if (openDialog() !== dialog) openDialog()?.close();
  if (!dialog.open) dialog.showModal();
  // Not autofocus, which the browser would also try, and complain of, as the page loads.
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-first]"))?.focus();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {string} [no]
 * @param {boolean} [grave] whether a stray Enter must not be taken for yes
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, yes, no = "Cancel", grave = false) {
  const words = { title, text, yes, no };
  for (const [part, said] of Object.entries(words)) byId(`confirm-${part}`).textContent = said;
  const dialog = showDialog("confirm");
  dialog.returnValue = "";
  if (grave) byId("confirm-no").focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

export const confirmHelp = () =>
  confirm(
    "Take help?",
    "This puzzle will then count as solved with help: it will have no time and cannot rank.",
    "Take help",
    "Keep trying",
  );
