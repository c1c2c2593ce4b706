// What a room's buttons do, and the menu that holds most of them, the host's tools included.

import { command, listen } from "../core/actions.js";
import { parseDeal } from "../core/deal.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { forgetGroup } from "../storage/last-group.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { confirmLoss, showDialog, topDialog } from "../ui/dialogs.js";
import { all, byId, setText } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { fillInvites } from "../ui/invite.js";
import { toast } from "../ui/notices.js";
import { setProjector } from "../ui/projector.js";
import { whenLoaded } from "../ui/site.js";
import { Standings } from "../ui/standings.js";
import { rowsOf } from "./rows.js";
import { ownPlayer } from "./state.js";
import { placeText } from "./text.js";
import { openReplay } from "./watching.js";

/** @import {RoomPage} from "./page.js" */

const everyone = new Standings(byId("everyone"));

/** @param {RoomPage} page */
export function attachMenu(page) {
  const { code, ask } = page;
  fillInvites(code, `/r/${code}`);
  const form = byId("choose", HTMLFormElement);
  onSubmit(form, () =>
    ask("start", { deal: chosenDeal(form), limit_ms: Number(form.limit.value) || undefined }),
  );

  /** @type {(locked: boolean, said: string) => unknown} */
  const lock = (locked, said) => orToast(ask("lock", { locked }).then(() => toast(said)));

  /** @type {Record<string, () => unknown>} */
  const commands = {
    tools: () => showDialog("tools"),
    rules: () => showDialog("rules"),
    invite: () => showDialog("invite"),
    demo: () =>
      whenLoaded(import("../lesson/demonstration.js"), (module) =>
        module.demonstrate(parseDeal(page.room.deal).game),
      ),
    hint: () => page.screen === "race" && toast(`${t("race-no-hints")} ${placeText(page.room)}`),
    replay: () => orToast(openReplay(page)),
    lock: () => lock(true, t("race-now-locked")),
    unlock: () => lock(false, t("race-now-unlocked")),
    leave: () => orToast(leave(page)),
    start: () => orToast(start(page)),
    players() {
      showDialog("players");
      drawMenu(page);
    },
    join() {
      page.wantsName = true;
      setProjector(page, false);
    },
    projector: () => setProjector(page, !page.isProjector),
    choose() {
      offerDeals(form, page.room.deal);
      setText(byId("choose-error"), "");
      showDialog("choose");
    },
    async end() {
      const names = page.room.players.flatMap(({ name, offline }) =>
        offline ? isolated(name) : [],
      );
      const offline = names.length ? t("race-end-offline", { names }) : "";
      if (await confirmLoss(t("race-end-ask"), `${t("race-end-about")} ${offline}`, t("race-end")))
        orToast(ask("end", {}));
    },
  };
  command(commands);

  // These come before the commands, and before the site's own use of the same buttons.
  listen(({ type, from }) => {
    if (topDialog()) {
      if (from !== "pad" || !["tools", "rules"].includes(type)) return false;
      topDialog()?.close();
    } else if (type === "back" && page.wantsName) {
      page.wantsName = false;
      page.draw();
    } else if (page.screen === "door") return Object.hasOwn(commands, type);
    else if (type === "back") commands.leave();
    else return false;
    return true;
  });
}

/** @param {RoomPage} page */
async function start({ room, ask }) {
  const button = byId("start");
  if (!room.players.length) return toast(t("race-needs-player"));
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  await ask("start", {}).finally(() => (button.ariaBusy = null));
}

/** @param {RoomPage} page */
async function leave({ code, room, ask, following }) {
  // A teacher who goes to another page must not hand the class to a pupil.
  const keepsRoom = room.you?.is_host && !room.you.racing;
  if (room.you) {
    const toRacer = room.you.is_host ? t("race-leave-about-host") : t("race-leave-about");
    const about = keepsRoom ? t("race-leave-about-teacher") : toRacer;
    if (!(await confirmLoss(t("race-leave-ask"), about, t("race-leave")))) return;
  }
  following.stop();
  if (room.you && !keepsRoom) {
    forgetGroup(`/r/${code}`);
    // Someone who cannot reach the server must still be able to go.
    await ask("leave", {}).catch(() => {});
  }
  location.replace(`${ROOT}/`);
}

/** @param {RoomPage} page */
export function drawMenu(page) {
  const { room, screen } = page;
  const host = Boolean(room.you?.is_host);
  /** @type {Record<string, boolean>} */
  const holds = {
    host,
    racing: screen === "race",
    resting: screen !== "race",
    unnamed: !ownPlayer(room),
    mayStart: host && ["waiting", "finished"].includes(room.state),
    mayEnd: host && room.state === "playing",
    mayLock: host && !room.locked,
    mayUnlock: host && room.locked,
  };
  for (const part of all("[data-when]")) part.hidden = !holds[String(part.dataset.when)];

  if (!byId("players-dialog", HTMLDialogElement).open) return;
  const rows = rowsOf(room);
  // The host presses these rows, so they must not move.
  if (host) rows.sort((a, b) => a.name.localeCompare(b.name));
  for (const row of host ? rows.filter(({ isYou }) => !isYou) : []) {
    const label = t("race-manage", { name: isolated(row.name) });
    row.action = { label, run: () => manage(page, row) };
  }
  everyone.draw(rows);
}

/** @type {(page: RoomPage, player: {id: number | string, name: string}) => void} */
function manage({ ask }, { id, name }) {
  setText(byId("player-title"), isolated(name));
  const dialog = showDialog("player");
  /** @type {(route: "host" | "remove", said: string) => () => void} */
  const sending = (route, said) => () => {
    dialog.close();
    orToast(ask(route, { player: Number(id) }).then(() => toast(said)));
  };
  const values = { name: isolated(name) };
  byId("hand-over").onclick = sending("host", t("race-handed-over", values));
  byId("remove").onclick = sending("remove", t("race-was-removed", values));
}
