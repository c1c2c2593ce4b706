// Opens puzzles from pasted text or a file. The server reads it; on an error the text is kept.

import { t } from "../core/messages.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { ApiError } from "../net/errors.js";
import { byId } from "../ui/dom.js";
import { showFound, showForm } from "../open/found.js";

/** @import {RequestBody} from "../net/routes.js" */

import "../ui/site.js";

const LARGEST_FILE = 2 ** 20;

const box = byId("open-text", HTMLTextAreaElement);
const picker = byId("open-file", HTMLInputElement);

/** What was last sent, to send again once the player has said which game it is. */
let sent = {};

/** @param {RequestBody<"/api/open/preview">} request */
async function open(request) {
  sent = request;
  showError("");
  byId("open-status").textContent = t("open-box-reading");
  try {
    const { page, puzzles, doubt } = await call("/api/open/preview", request);
    if (sent !== request) return;
    showError("");
    if (page) location.assign(ROOT + page);
    else showFound(puzzles, doubt);
  } catch (error) {
    if (sent !== request) return;
    const asksGame = error instanceof ApiError && error.code === "which_game";
    showError(asksGame ? t("open-box-which-game") : messageOf(error), asksGame);
  }
}

/** @param {string} text */
function showError(text, asksGame = false) {
  showForm();
  byId("open-status").textContent = "";
  byId("open-error").textContent = text;
  byId("open-games").hidden = !asksGame;
  if (asksGame) byId("open-games").querySelector("button")?.focus();
}

/**
 * The bytes go as they are, since only the server can tell their encoding.
 * @param {File | undefined} file
 */
function openFile(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) return showError(t("open-box-too-large", { file: file.name }));
  const reader = new FileReader();
  reader.onload = () => open({ file: String(reader.result).split(",")[1] ?? "" });
  reader.onerror = () => showError(t("open-box-unreadable", { file: file.name }));
  reader.readAsDataURL(file);
}

byId("open").addEventListener("submit", (event) => {
  event.preventDefault();
  const game = event.submitter?.getAttribute("value");
  open(game ? { ...sent, game } : { text: box.value });
});
box.oninput = () => showError("");
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("open-go").click();
});
byId("found-again").onclick = () => {
  showForm();
  box.focus();
};
byId("open-pick").onclick = () => picker.click();
picker.onchange = () => {
  openFile(picker.files?.[0]);
  picker.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
