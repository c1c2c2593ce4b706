// A room: follows its document, and hands each one to the page.

import "../ui/site.js";
import "../club/code-box.js";

import { t } from "../core/messages.js";
import { ROOT, messageOf } from "../net/api.js";
import { follow } from "../net/follow.js";
import { changed } from "../room/changes.js";
import { RoomPage, showClosed } from "../room/page.js";
import { ownCode, shownCode } from "../room/state.js";
import { forgetGroup } from "../storage/last-group.js";
import { byId, setText } from "../ui/dom.js";

/** @import {Following} from "../net/follow.js" */
/** @import {Room} from "../net/replies.js" */

/** @type {RoomPage | undefined} */
let page;
let followedCode = "";
/** @type {Following | undefined} */
let current;
/** @type {Following} */
const following = { refresh: async () => current?.refresh(), stop: () => current?.stop() };

followBy(String(byId("room").dataset.code));

/** @param {string} code */
function followBy(code) {
  following.stop();
  followedCode = code;
  current = follow(`/api/rooms/${code}`, {
    onChange,
    onGone,
    onTrouble,
    changed,
    dueIn: (room) => room.starts_in_ms,
  });
}

/** @param {Room} room */
function onChange(room) {
  // Only a code that has been replaced hides an open room. Asking again gets the refusal.
  if (room.hidden && !room.locked && !room.removed) return void following.refresh();
  // So does asking again for a club's room, once they are out of the club.
  if (room.hidden && page?.room.club) return void following.refresh();
  keepAddress(room);
  if (page) page.update(room);
  else page = new RoomPage(room, following);
  if (ownCode(room) !== followedCode) followBy(ownCode(room));
}

/**
 * The address can be passed on. Its state leads a player back if the code changes while they sleep.
 * @param {Room} room
 */
function keepAddress(room) {
  const [path, code] = [`${ROOT}/r/${shownCode(room)}`, ownCode(room)];
  if (path !== location.pathname || code !== history.state?.code)
    history.replaceState({ ...history.state, code }, "", path + location.search);
}

/** @param {unknown} error */
function onTrouble(error) {
  if (page) setText(byId("connection"), error ? t("race-reconnecting") : "");
  else setText(byId("door-about"), error ? messageOf(error) : "");
}

/** @param {unknown} error */
function onGone(error) {
  const code = history.state?.code ?? followedCode;
  if (code !== followedCode) return followBy(code);
  forgetGroup(`/r/${code}`);
  page?.close();
  onTrouble(null);
  showClosed(error);
}
