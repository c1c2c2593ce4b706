// What a host does to the room as a whole. A stand-in only starts and ends rounds.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { download } from "../net/api.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { onSubmit, orToast, showingErrors } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { shownCode } from "./state.js";

/** @import {RoomPage} from "./page.js" */

/** @type {(page: RoomPage) => Record<string, () => unknown>} */
export const hostCommands = (page) => ({
  start: () => orToast(start(page)),
  choose: () => choose(page),
  end: () => orToast(end(page)),
  lock: () => orToast(lock(page, true)),
  unlock: () => orToast(lock(page, false)),
  "new-code": () => orToast(changeCode(page)),
  export: () => orToast(saveResults(page)),
  "new-match": () => askAboutMatch(page),
});

/** @param {RoomPage} page */
async function start({ room, ask }) {
  const button = byId("start");
  if (!room.players.length) return toast(t("race-needs-player"));
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  await ask("start", {}).finally(() => (button.ariaBusy = null));
}

/** @param {RoomPage} page */
function choose({ room, ask }) {
  const form = byId("choose", HTMLFormElement);
  offerDeals(form, room.deal);
  onSubmit(form, () =>
    ask("start", { deal: chosenDeal(form), limit_ms: Number(form.limit.value) || undefined }),
  );
  showDialog("choose");
}

/** @param {RoomPage} page */
async function end({ room, ask }) {
  const names = room.players.flatMap(({ name, offline }) => (offline ? isolated(name) : []));
  const offline = names.length ? t("race-end-offline", { names }) : "";
  if (await confirmLoss(t("race-end-ask"), `${t("race-end-about")} ${offline}`, t("race-end")))
    await ask("end", {});
}

/** @type {(page: RoomPage, locked: boolean) => Promise<void>} */
async function lock({ ask }, locked) {
  await ask("lock", { locked });
  toast(locked ? t("race-now-locked") : t("race-now-unlocked"));
}

/** @param {RoomPage} page */
async function changeCode({ ask }) {
  if (await confirmLoss(t("race-code-ask"), t("race-code-about"), t("race-new-code")))
    toast(t("race-code-done", { code: shownCode(await ask("code", {})) }));
}

/** @param {RoomPage} page */
const saveResults = async ({ room }) =>
  save(await download(`/api/rooms/${room.code}/export.csv`), `room-${shownCode(room)}.csv`);

/** @param {RoomPage} page */
function askAboutMatch(page) {
  const dialog = showDialog("match");
  onSubmit(byId("match-form"), () => page.ask("match", {}).then(() => dialog.close()));
  byId("match-export").onclick = () => showingErrors(byId("match-error"), () => saveResults(page));
}
