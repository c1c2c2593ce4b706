// A room: follows its document, and hands each one to the page.

import "../ui/site.js";

import { t } from "../core/messages.js";
import { messageOf } from "../net/api.js";
import { follow } from "../net/follow.js";
import { changed } from "../room/changes.js";
import { RoomPage, showClosed } from "../room/page.js";
import { forgetGroup } from "../storage/last-group.js";
import { byId, setText } from "../ui/dom.js";

const code = String(byId("room").dataset.code);
/** @type {RoomPage | undefined} */
let page;

const following = follow(`/api/rooms/${code}`, {
  onChange(room) {
    if (room.removed) close(t("race-removed"));
    else if (page) page.update(room);
    else page = new RoomPage(room, following);
  },
  onGone: (error) => close(messageOf(error)),
  onTrouble,
  changed,
  dueIn: (room) => room.starts_in_ms,
});

/** @param {unknown} error */
function onTrouble(error) {
  if (page) setText(byId("connection"), error ? t("race-reconnecting") : "");
  else setText(byId("door-about"), error ? messageOf(error) : "");
}

/** @param {string} why */
function close(why) {
  forgetGroup(`/r/${code}`);
  following.stop();
  page?.close();
  onTrouble(null);
  showClosed(why);
}
