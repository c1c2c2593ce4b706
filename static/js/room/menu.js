// What a room's buttons do, and the menu that holds most of them.

import { command, listen } from "../core/actions.js";
import { parseDeal } from "../core/deal.js";
import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { forgetGroup } from "../storage/last-group.js";
import { confirmLoss, showDialog, topDialog } from "../ui/dialogs.js";
import { all } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setProjector } from "../ui/projector.js";
import { whenLoaded } from "../ui/site.js";
import { hostCommands } from "./hosting.js";
import { drawPlayers, showPlayers } from "./players.js";
import { isInCharge, isSolving, ownPlayer } from "./state.js";
import { leavingText, placeText } from "./text.js";
import { openReplay } from "./watching.js";

/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function attachMenu(page) {
  /** @type {Record<string, () => unknown>} */
  const commands = {
    ...hostCommands(page),
    tools: () => showDialog("tools"),
    rules: () => showDialog("rules"),
    invite: () => showDialog("invite"),
    demo: () =>
      whenLoaded(import("../lesson/demonstration.js"), (module) =>
        module.demonstrate(parseDeal(page.room.deal).game),
      ),
    hint: () => page.screen === "race" && toast(`${t("race-no-hints")} ${placeText(page.room)}`),
    replay: () => orToast(openReplay(page)),
    leave: () => orToast(page.room.club ? returnToClub(page) : leave(page)),
    players: () => showPlayers(page),
    join() {
      page.wantsName = true;
      setProjector(page, false);
    },
    projector: () => setProjector(page, !page.isProjector),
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
async function leave({ code, room, ask, following }) {
  // A teacher who goes to another page is still in charge of the class.
  const keepsRoom = isInCharge(room) && !room.you?.racing;
  if (room.you && !(await confirmLoss(t("race-leave-ask"), leavingText(room), t("race-leave"))))
    return;
  following.stop();
  if (room.you && !keepsRoom) {
    forgetGroup(`/r/${code}`);
    // Someone who cannot reach the server must still be able to go.
    await ask("leave", {}).catch(() => {});
  }
  location.replace(`${ROOT}/`);
}

/** A club's members keep their seats, and their points. @param {RoomPage} page */
async function returnToClub({ code, room }) {
  const ask = () => confirmLoss(t("race-leave-ask"), t("club-race-leave-about"), t("club-back"));
  if (isSolving(room) && !(await ask())) return;
  forgetGroup(`/r/${code}`);
  location.replace(`${ROOT}/c/${room.club}`);
}

/** @param {RoomPage} page */
export function drawMenu(page) {
  const { room, screen } = page;
  const [host, inCharge] = [Boolean(room.you?.is_host), isInCharge(room)];
  const keepsDoor = inCharge && !room.club;
  /** @type {Record<string, boolean>} */
  const holds = {
    host,
    hasResults: inCharge && room.state === "finished",
    racing: screen === "race",
    resting: screen !== "race",
    open: !room.club,
    unnamed: !room.club && !ownPlayer(room),
    mayStart: inCharge && ["waiting", "finished"].includes(room.state),
    mayEnd: host && room.state === "playing",
    keepsDoor,
    mayLock: keepsDoor && !room.locked,
    mayUnlock: keepsDoor && room.locked,
  };
  for (const part of all("[data-when]")) part.hidden = !holds[String(part.dataset.when)];
  drawPlayers(page);
}
