// Has the server read pasted text or a file. On an error the text is kept.

import { t } from "../core/messages.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { keepInPage, pageState } from "../storage/page-state.js";
import { byId } from "../ui/dom.js";
import { showFound, showForm } from "./found.js";

/** @import {RequestBody} from "../net/routes.js" */

const LARGEST_FILE = 2 ** 20;

/** What was last sent, to send again once the player has said which game it is. */
let sent = {};

/** @param {RequestBody<"/api/open/preview">} request */
export async function openText(request) {
  sent = request;
  showError("");
  byId("open-status").textContent = t("open-box-reading");
  try {
    const { page, ...found } = await call("/api/open/preview", { ...request, mend: true });
    if (sent !== request) return;
    showError("");
    if (page) location.assign(ROOT + page);
    else if (found.fault) {
      showError(found.fault.message);
      Object.assign(byId("open-mend"), { href: ROOT + found.editor, hidden: false });
    } else {
      showFound(found.puzzles, found.doubt, found.parts);
      keep(found);
    }
  } catch (error) {
    if (sent !== request) return;
    const asksGame = hasCode(error, "which_game");
    showError(asksGame ? t("open-box-which-game") : messageOf(error), asksGame);
  }
}

/** In the page's history entry, so that it outlasts Back and a reload. @param {object | null} found */
function keep(found) {
  try {
    if (found || pageState().found) keepInPage({ found });
  } catch {
    // A list too large for the browser to keep is still shown.
  }
}

export function showKept() {
  const { puzzles, doubt, parts } = pageState().found ?? {};
  if (puzzles) showFound(puzzles, doubt, parts);
}

/** Back to the form. @param {string} text */
export function showError(text, asksGame = false) {
  keep(null);
  showForm();
  byId("open-status").textContent = "";
  byId("open-error").textContent = text;
  byId("open-mend").hidden = true;
  byId("open-games").hidden = !asksGame;
  if (asksGame) byId("open-games").querySelector("button")?.focus();
}

/**
 * The bytes go as they are, since only the server can tell their encoding.
 * @param {File | undefined} file
 */
export function openFile(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) return showError(t("open-box-too-large", { file: file.name }));
  const reader = new FileReader();
  reader.onload = () => openText({ file: String(reader.result).split(",")[1] ?? "" });
  reader.onerror = () => showError(t("open-box-unreadable", { file: file.name }));
  reader.readAsDataURL(file);
}

/** @param {string} game */
export const openAs = (game) => openText({ ...sent, game });
