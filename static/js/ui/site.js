// What every page does: input, dialogs, settings, offline play, and finishes left unsent.

import { command, dispatch, listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { moveFocus, activateFocused } from "../input/focus.js";
import { attachGamepad } from "../input/gamepad.js";
import { attachKeyboard } from "../input/keyboard.js";
import { ROOT } from "../net/api.js";
import { attachNews } from "../play/news.js";
import { addModes, outboxEvents, sendLeftovers } from "../play/outbox.js";
import { rated } from "../rated/sending.js";
import { race } from "../room/sending.js";
import { run } from "../run/sending.js";
import { firstSolve } from "../solve/sending.js";
import { changeSettings, onSettings, settings } from "../storage/settings.js";
import { storageEvents } from "../storage/storage.js";
import { topDialog, showDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { toast } from "./notices.js";
import { attachTurn } from "./turn.js";

/** The game that this page is about, if it is about one. */
export const GAME_NAME = document.body.dataset.game ?? "";

/**
 * Runs an export of a module that is fetched on first use.
 * @template T, R
 * @param {Promise<T>} module
 * @param {(module: T) => R | Promise<R>} use
 * @returns {Promise<R | null>}
 */
export const whenLoaded = (module, use) =>
  module.then(use, () => {
    toast(t("site-not-loaded"));
    return null;
  });

/** @param {import("../core/actions.js").Action} action */
function navigate(action) {
  const dialog = topDialog();
  if (action.from === "key") {
    const within = document.activeElement?.closest("[data-arrows], .menu, dialog .actions");
    return Boolean(action.type === "step" && within && moveFocus(action, within));
  }
  if (action.from !== "pad") return false;
  if (action.type === "step") moveFocus(action, dialog ?? document.body);
  else if (action.type === "primary") activateFocused();
  else if (dialog && ["back", "tools", "rules"].includes(action.type)) dialog.close();
  else if (action.type === "back") goUp();
  else if (action.type === "tools") showDialog("settings");
  else if (action.type === "rules" && GAME_NAME) location.assign(`${ROOT}/${GAME_NAME}/rules`);
  return true;
}

/** To the atlas, and no further. Going back in history would return to the page just left. */
function goUp() {
  const atlas = `${ROOT}/${GAME_NAME}`;
  if (![atlas, `${atlas}/`, `${ROOT}/`].includes(location.pathname)) location.assign(atlas);
}

function attachButtons() {
  addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element && target.closest("[data-do]");
    if (!button) return;
    // A button in a modal dialog is a way out of it, to whatever it names.
    const dialog = button.closest("dialog");
    if (dialog?.matches(":modal") || button.matches('[data-do="close"]')) dialog?.close();
    dispatch({ type: String(button.getAttribute("data-do")), from: detail ? "pointer" : "key" });
  });
}

/** A language link must lead back to this page, and a shared address must not carry the choice. */
function attachLanguages() {
  /** @param {string} [language] */
  function addressIn(language) {
    const address = new URL(location.href);
    if (language) address.searchParams.set("lang", language);
    else address.searchParams.delete("lang");
    return address.href;
  }
  if (location.search.includes("lang=")) history.replaceState(history.state, "", addressIn());
  for (const link of document.querySelectorAll("a"))
    if (link.hreflang) link.onclick = () => void (link.href = addressIn(link.hreflang));
}

function attachSettings() {
  const form = byId("settings", HTMLFormElement);
  function draw() {
    for (const input of form.querySelectorAll("input")) {
      input.checked = settings[input.name] === (input.type === "radio" ? input.value : true);
    }
    dispatchEvent(new CustomEvent("themechoice", { detail: settings.theme }));
  }
  form.onchange = ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changeSettings({ [target.name]: target.type === "radio" ? target.value : target.checked });
  };
  onSettings(draw);
  draw();
}

const STORAGE_NOTICES = {
  unsaved: t("storage-unsaved"),
  setaside: t("storage-set-aside"),
};
for (const [kind, text] of Object.entries(STORAGE_NOTICES)) {
  storageEvents.addEventListener(kind, () => toast(text), { once: true });
}

/** @param {import("../core/actions.js").Action} action */
const askWhoPlays = ({ type }) =>
  whenLoaded(import("../me/player-dialog.js"), (module) => module.open(type));

listen(navigate);
command({
  settings: () => showDialog("settings"),
  places: () => showDialog("places"),
  controls: () => showDialog("controls"),
  player: askWhoPlays,
  recover: askWhoPlays,
  demo: () =>
    whenLoaded(import("../lesson/demonstration.js"), (module) => module.demonstrate(GAME_NAME)),
});
attachTurn();
attachButtons();
attachLanguages();
attachSettings();
attachKeyboard();
attachGamepad();

/** Calls back whenever old finishes have reached the server. @param {() => void} callback */
export const leftoversSent = (callback) => outboxEvents.addEventListener("sent", () => callback());
addModes({ firstSolve, race, rated, run });
addEventListener("online", sendLeftovers);
sendLeftovers();
attachNews();

if (document.getElementById("news") && navigator.onLine)
  import("../records/beaten-bests.js").catch(() => {});

const worker = `${ROOT}/sw.js?language=${document.documentElement.dataset.language}`;
addEventListener("load", () => navigator.serviceWorker?.register(worker).catch(() => {}));
