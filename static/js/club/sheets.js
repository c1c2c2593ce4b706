// Runs club/sheets.html, which takes the page's place to show what is about to be printed.

import { byId, setTexts } from "../ui/dom.js";
import { topDialog } from "../ui/dialogs.js";
import { showingErrors } from "../ui/forms.js";

/**
 * @typedef {object} Sheets
 * @property {"cards" | "certificates"} kind
 * @property {string} title
 * @property {string} about
 * @property {Node[]} items
 * @property {() => Promise<unknown>} [finish] completes them, or throws. Print tries it again
 * @property {() => Promise<boolean>} [mayClose]
 */

/** Resolves when they have been put away, and nothing of them is left in the page. @param {Sheets} sheets */
export async function showSheets({ kind, title, about, items, finish, mayClose }) {
  const [screen, list, print] = ["sheets", "sheets-items", "sheets-print"].map((id) => byId(id));
  topDialog()?.close();
  setTexts({ "sheets-title": title, "sheets-about": about, "sheets-warning": "" });
  list.className = kind;
  list.replaceChildren(...items);
  screen.hidden = false;
  scrollTo(0, 0);
  print.focus({ preventScroll: true });

  async function prepare() {
    print.ariaBusy = "true";
    const isReady = await showingErrors(byId("sheets-error"), async () => finish?.());
    print.ariaBusy = null;
    return isReady;
  }
  let ready = prepare();
  print.onclick = async () => {
    // What could not be completed is still worth printing.
    if (!(await ready)) await (ready = prepare());
    window.print();
  };

  const shown = new AbortController();
  await new Promise((close) => {
    byId("sheets-done").onclick = async () => (!mayClose || (await mayClose())) && close(null);
    // Back must not bring them out of the browser's cache for someone else.
    addEventListener("pagehide", close, shown);
  });
  shown.abort();
  list.replaceChildren();
  screen.hidden = true;
  document.getElementById("heading")?.focus();
}
