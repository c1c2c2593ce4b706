// A room's page. The server's document of the room decides which screen shows, and all that is on
// it, so a page that has just loaded or woken is like any other:
//
//   document -> door | overview | countdown | race        a press -> request -> next document

import "../ui/site.js";
import { Clock, timeText } from "../core/time.js";
import { parseDeal } from "../core/deal.js";
import { t } from "../core/messages.js";
import { call, messageOf } from "../net/api.js";
import { follow } from "../net/follow.js";
import { forgetGroup, noteGroup } from "../storage/last-group.js";
import { screenOf } from "../room/state.js";
import { dealText, newsOf } from "../room/text.js";
import { topDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { keepAwake, keepRoomForLegend } from "../play/screen.js";
import { attachDoor, drawDoor, shutDoor } from "../room/door.js";
import { attachMenu, drawMenu } from "../room/menu.js";
import { drawOverview, tickOverview } from "../room/overview.js";
import { drawRace, isLingering, prepareRace, tickRace } from "../room/race.js";

/** @import {Room, Screen} from "../room/state.js" */

/**
 * @typedef {object} Page
 * @property {string} code
 * @property {Room} room
 * @property {Screen} screen
 * @property {Clock} clock the round's, which is below zero in the countdown
 * @property {boolean} isProjector
 * @property {boolean} wantsName whether a host who does not race has asked to
 * @property {(route: string, body?: object) => Promise<any>} ask the server, about this room
 * @property {() => void} draw
 * @property {ReturnType<typeof follow>} following
 */

const TICK_MS = 200;
/** A new reading of the server's clock that is this little behind has only been delayed. */
const DELAY_MS = 1500;

const wide = matchMedia("(min-width: 52rem) and (orientation: landscape)");
const main = byId("room");
const code = String(main.dataset.code);
const path = `/api/rooms/${code}`;

/** Whole once the first document has come. */
const page = /** @type {Page} */ ({
  code,
  screen: "door",
  clock: new Clock(0),
  isProjector: new URLSearchParams(location.search).has("projector"),
  wantsName: false,
  ask: (route, body) => call(`${path}/${route}`, body),
  draw,
  following: follow(path, { onChange, onGone: (error) => close(messageOf(error)), onTrouble }),
});
let isClosed = false;
let focusedFor = "";

attachDoor(page);
attachMenu(page);
keepRoomForLegend();
const ticker = setInterval(tick, TICK_MS);

/** @param {Room} room */
function onChange(room) {
  const before = /** @type {Room | undefined} */ (page.room);
  if (room.removed) return close(t("race-removed"));
  const elapsed = room.state === "countdown" ? -(room.starts_in_ms ?? 0) : (room.elapsed_ms ?? 0);
  const behind = page.clock.elapsed - elapsed;
  if (room.round !== before?.round || behind < 0 || behind > DELAY_MS) page.clock.set(elapsed);
  page.room = room;
  if (room.round !== before?.round || !room.you !== !before.you)
    noteGroup({ path: `/r/${code}`, kind: "room", name: code }, Boolean(room.you));
  // A teacher's screen may be on the wall already, so it shows boards only when asked to.
  if (!before && room.you && !room.you.racing && wide.matches) page.isProjector = true;
  if (room.deal !== before?.deal) showGame(parseDeal(room.deal).game);
  draw();
  if (!before?.you) return;
  const news = newsOf(before, room);
  if (news.length) announce(news.join(" "));
  if (room.you?.is_host && !before.you.is_host) toast(t("race-now-host"));
}

/** @param {unknown} error */
function onTrouble(error) {
  if (!page.room) setText(byId("door-about"), error ? messageOf(error) : "");
  else setText(byId("connection"), error ? t("race-reconnecting") : "");
}

/** @param {string} why */
function close(why) {
  isClosed = true;
  forgetGroup(`/r/${code}`);
  page.following.stop();
  clearInterval(ticker);
  keepAwake(false);
  onTrouble(null);
  topDialog()?.close();
  show("door");
  drawRace(page);
  shutDoor(t("race-closed"), why);
  byId("door-title").focus();
}

/** @param {string} game */
function showGame(game) {
  document.body.dataset.game = game;
  for (const part of document.querySelectorAll("[data-of-game]"))
    part.toggleAttribute("hidden", part.getAttribute("data-of-game") !== game);
}

/** @param {Screen} screen */
function show(screen) {
  page.screen = document.body.dataset.screen = screen;
  for (const each of main.querySelectorAll(":scope > section"))
    each.toggleAttribute("hidden", each.id !== `screen-${screen}`);
}

function draw() {
  const { room } = page;
  if (isClosed) return;
  const isReady = prepareRace(page);
  let screen = page.wantsName ? "door" : screenOf(room, page.isProjector);
  if (screen === "race" && !isReady) screen = "countdown";
  if (screen === "overview" && isLingering()) screen = "race";
  // A round waits for nobody, so nothing may cover its start.
  if (screen !== page.screen && ["countdown", "race"].includes(screen)) topDialog()?.close();
  show(screen);
  if (screen === "door") drawDoor(page);
  drawRace(page);
  drawOverview(page);
  drawMenu(page);
  setText(byId("countdown-title"), t("race-get-ready", { round: room.round }));
  setText(byId("countdown-detail"), dealText(room.deal));
  setText(byId("countdown-limit"), t("race-countdown-limit", { time: timeText(room.limit_ms) }));
  tick();
  focus(screen === "overview" ? screen + room.state : screen);
}

/**
 * Goes to a heading and not a button, so that a key meant for the board cannot start a round.
 * @param {string} occasion
 */
function focus(occasion) {
  if (occasion === focusedFor) return;
  focusedFor = occasion;
  if (page.screen === "race" || topDialog()) return;
  const asksName = page.screen === "door" && !byId("door-join").hidden;
  byId(asksName ? "join-name" : `${page.screen}-title`).focus();
}

function tick() {
  if (!page.room) return;
  keepAwake(page.screen !== "door" && !document.hidden);
  if (page.clock.takeDrift()) page.following.refresh();
  const seconds = Math.ceil(-page.clock.elapsed / 1000);
  setText(byId("countdown-number"), seconds > 0 ? String(seconds) : "…");
  if (page.screen === "race") tickRace(page);
  if (page.screen === "overview") tickOverview(page);
}
