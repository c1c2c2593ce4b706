// The screen for someone who is not in the room: a name to join under, or why they cannot.

import { t } from "../core/messages.js";
import { byId, setTexts } from "../ui/dom.js";
import { attachJoinForm } from "../ui/name-field.js";
import { setShown } from "../ui/parts.js";
import { dealText } from "./text.js";

/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page */
export function attachDoor(page) {
  attachJoinForm(async (name) => {
    await page.ask("join", { name });
    page.wantsName = false;
    await page.following.refresh();
  });
}

/** @param {RoomPage} page */
export function drawDoor({ room, isProjector }) {
  if (room.removed) return shutDoor(t("race-removed"), t("race-removed-about"));
  if (room.hidden) {
    const why = isProjector ? t("race-locked-projector") : t("race-locked-about");
    return shutDoor(t("race-locked"), why);
  }
  const values = { deal: dealText(room.deal), count: room.players.length };
  const about = room.state === "playing" ? t("race-door-late", values) : t("race-door", values);
  byId("door-back").hidden = !room.you;
  fill(t("race-door-title"), about, true);
}

/** @type {(title: string, why: string) => void} */
export const shutDoor = (title, why) => fill(title, why, false);

/** @type {(title: string, about: string, isOpen: boolean) => void} */
function fill(title, about, isOpen) {
  setTexts({ "door-title": title, "door-about": about });
  setShown({ "door-join": isOpen, "door-elsewhere": !isOpen });
}
