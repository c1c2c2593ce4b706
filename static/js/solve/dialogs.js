// Fetches the play page's other dialogs, once.

import { byId } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

const TIMEOUT_MS = 20_000;

/** @type {Promise<void> | null} */
let adding = null;

export const addDialogs = () =>
  (adding ??= add().catch((error) => {
    adding = null;
    throw error;
  }));

async function add() {
  const path = String(document.querySelector("main")?.dataset.tools);
  const asked = fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const [reply] = await Promise.all([asked, loadStyles("tools")]);
  if (!reply.ok) throw new Error(reply.statusText);
  // Before the page's own questions, since the last open dialog is taken for the one on top.
  // eslint-disable-next-line no-restricted-properties -- our own template, with no player's text
  byId("tools-dialog").insertAdjacentHTML("afterend", await reply.text());
}
