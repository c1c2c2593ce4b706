// The buttons by which the host acts. Each says what it did, and then the page draws again.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { playSolve } from "../records/replay.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, make, setText } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { asHost } from "./session.js";
import { nameText } from "./text.js";

/** @import {Reply} from "../net/routes.js" */
/** @typedef {Reply<"/api/host/results">["solves"][number]} Solve */
/** @typedef {Reply<"/api/host/results">["runs"][number]} Run */
/** @typedef {Reply<"/api/host/results">["puzzles"][number]} SignedPuzzle */

export const rulingEvents = new EventTarget();

/** @param {string} name */
export const playerAddress = (name) => `#player/${encodeURIComponent(name)}`;

const DOUBLE = { ms: 700, px: 24 };
/** @type {MouseEvent | undefined} */
let lastPress;

/** It would land on the next solve, which has moved up. A double tap has no `detail` of 2. @param {MouseEvent} press */
function isSecondPress(press) {
  const last = lastPress;
  lastPress = press;
  if (!last || !press.detail) return false;
  const isNear = Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < DOUBLE.px;
  return press.detail > 1 || (isNear && press.timeStamp - last.timeStamp < DOUBLE.ms);
}

/** @type {(label: string, work: () => Promise<unknown>, className?: string) => HTMLButtonElement} */
function button(label, work, className = "") {
  const made = make("button", { className }, label);
  made.onclick = async (press) => {
    if (isSecondPress(press) || made.ariaBusy) return;
    made.ariaBusy = "true";
    await orToast(asHost(work()));
    made.ariaBusy = null;
  };
  return made;
}

/** @type {(request: Promise<unknown>, action: string, name: string | null) => Promise<void>} */
async function rule(request, action, name) {
  await request;
  toast(t("hosting-did", { action, name: nameText(name) }));
  rulingEvents.dispatchEvent(new Event("ruled"));
}

/** @type {(solve: Solve, className?: string) => HTMLElement} */
export const watchButton = ({ id, name, time_ms }, className) =>
  button(
    t("leaderboard-watch"),
    async () => {
      const replay = await call(`/api/host/solves/${id}/replay`);
      await playSolve({ ...replay, name: name ?? t("hosting-no-name"), time_ms });
    },
    className,
  );

/** @param {Solve} solve */
export const hideButton = ({ id, name }) =>
  button(t("hosting-hide"), () => rule(call(`/api/host/solves/${id}/hide`, {}), "hide", name));

/** Finds a solve sound, under the word for what that does to it. @param {Solve} solve */
export function restoreButton({ id, name, state }) {
  const action = state === "held" ? "release" : state === "hidden" ? "unhide" : "uphold";
  return button(t("hosting-restore", { action }), () =>
    rule(call(`/api/host/solves/${id}/restore`, {}), action, name),
  );
}

/** @param {Run} run */
export const runButton = ({ id, name, hidden }) =>
  hidden
    ? button(t("hosting-restore", { action: "unhide" }), () =>
        rule(call(`/api/host/runs/${id}/restore`, {}), "unhide_run", name),
      )
    : button(t("hosting-hide"), () =>
        rule(call(`/api/host/runs/${id}/hide`, {}), "hide_run", name),
      );

/** @param {SignedPuzzle} puzzle */
export const hidePuzzleButton = ({ reference: puzzle, name }) =>
  button(t("hosting-hide"), () =>
    rule(call("/api/host/puzzles/hide", { puzzle }), "hide_puzzle", name),
  );

/** @param {SignedPuzzle} puzzle */
export function restorePuzzleButton({ reference: puzzle, name, hidden }) {
  const action = hidden ? "unhide" : "uphold";
  return button(t("hosting-restore", { action }), () =>
    rule(call("/api/host/puzzles/restore", { puzzle }), `${action}_puzzle`, name),
  );
}

/** @param {{name: string, banned: boolean}} player */
export function banButton({ name, banned }) {
  if (banned)
    return button(t("hosting-unban"), () => rule(call("/api/host/unban", { name }), "unban", name));
  return button(t("hosting-ban"), async () => {
    const question = t("hosting-ban-ask", { name: isolated(name) });
    if (await confirmLoss(question, t("hosting-ban-about"), t("hosting-ban")))
      await rule(call("/api/host/ban", { name }), "ban", name);
  });
}

/** @type {(name: string, className?: string) => HTMLElement} */
export const renameButton = (name, className) =>
  button(t("hosting-rename"), async () => askForName(name), className);

/** @param {string} name */
function askForName(name) {
  const field = Object.assign(byId("rename-name", HTMLInputElement), { value: "" });
  // A browser would offer the host's own name.
  field.autocomplete = "off";
  setText(byId("rename-label"), t("hosting-rename-label", { name: isolated(name) }));
  const dialog = showDialog("rename");
  onSubmit(byId("rename"), async () => {
    const new_name = field.value.trim();
    await asHost(call("/api/host/rename", { name, new_name }));
    dialog.close();
    toast(t("hosting-did-rename", { old: isolated(name), name: isolated(new_name) }));
    if (location.hash.startsWith("#player/")) location.replace(playerAddress(new_name));
    rulingEvents.dispatchEvent(new Event("ruled"));
  });
}
