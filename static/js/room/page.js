// A room's page. The server's document of the room decides which screen shows, and all that is on
// it, so a page that has just loaded or woken is like any other:
//
//   document -> door | overview | countdown | race        a press -> request -> next document

import { leadToClub } from "../club/way-out.js";
import { parseDeal } from "../core/deal.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { ROOT, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { callUnder } from "../net/under.js";
import { Clock } from "../play/clock.js";
import { watchPlay } from "../play/outbox.js";
import { keepAwake, keepRoomForLegend } from "../play/screen.js";
import { noteGroup } from "../storage/last-group.js";
import { topDialog } from "../ui/dialogs.js";
import { all, buttonsFor, byId, setText } from "../ui/dom.js";
import { fillInvites } from "../ui/invite.js";
import { announce, toast } from "../ui/notices.js";
import { asksForProjector } from "../ui/projector.js";
import { attachDoor, drawDoor, shutDoor } from "./door.js";
import { attachMenu, drawMenu } from "./menu.js";
import { drawOverview, tickOverview } from "./overview.js";
import { closeRace, drawRace, keepsBoard, prepareRace, tickRace } from "./race.js";
import { playOf } from "./sending.js";
import { absentFrom, asShown, ownCode, screenOf, shownCode } from "./state.js";
import { dealText, newsOf, ownNews } from "./text.js";

/** @import {Following} from "../net/follow.js" */
/** @import {Room} from "../net/replies.js" */
/** @import {Screen} from "./state.js" */

const TICK_MS = 200;
const wide = matchMedia("(min-width: 52rem) and (orientation: landscape)");

/** @param {Room} room */
const elapsedIn = (room) => room.elapsed_ms ?? -(room.starts_in_ms ?? 0);

/** @param {Screen} screen */
function showScreen(screen) {
  document.body.dataset.screen = screen;
  for (const each of all("#room > section")) each.hidden = each.id !== `screen-${screen}`;
}

export class RoomPage {
  /** @type {Screen} */
  screen = "door";
  /** Whether a host who does not race has asked to. */
  wantsName = false;
  #focusedFor = "";
  #shownCode = "";
  /** As the server sent it. `room` is what this screen shows of it. */
  #latest;
  #ticker = setInterval(() => this.#tick(), TICK_MS);

  /**
   * @param {Room} room the first document
   * @param {Following} following
   */
  constructor(room, following) {
    this.room = this.#latest = room;
    this.code = room.code;
    this.following = following;
    /** The round's, which is below zero in the countdown. */
    this.clock = new Clock(elapsedIn(room));
    // A teacher's screen may be on the wall already, so it shows boards only when asked to.
    const isTeacher = Boolean(room.you && !room.you.racing && wide.matches);
    this.isProjector = isTeacher || asksForProjector();
    attachDoor(this);
    attachMenu(this);
    keepRoomForLegend();
    watchPlay(playOf(room.code), (_, round) => {
      this.draw();
      return round === this.room.round;
    });
    this.draw();
  }

  /** Asks the server, about this room. */
  get ask() {
    return callUnder(`/api/rooms/${ownCode(this.room)}/`);
  }

  get absent() {
    return absentFrom(this.#latest);
  }

  /** @param {Room} room the next document */
  update(room) {
    const before = this.room;
    this.#latest = room;
    if (room.round === before.round) this.clock.sync(elapsedIn(room));
    else this.clock.set(elapsedIn(room));
    this.draw();
    if (room.round !== before.round || !room.you !== !before.you) this.#noteGroup();
    const [news, own] = [before.you ? newsOf(before, this.room) : [], ownNews(before, room)];
    if (news.length) announce(news.join(" "));
    if (own) toast(own);
  }

  close() {
    clearInterval(this.#ticker);
    this.#ticker = 0;
    this.screen = "door";
    keepAwake(false);
    closeRace();
  }

  draw() {
    if (!this.#ticker) return;
    const room = (this.room = asShown(this.#latest, this.isProjector));
    this.#showCode(shownCode(room));
    showGame(parseDeal(room.deal).game);
    const isReady = prepareRace(this);
    let screen = this.wantsName ? "door" : screenOf(room, this.isProjector);
    if (screen === "race" && !isReady) screen = "countdown";
    if (screen === "overview" && keepsBoard()) screen = "race";
    // The round's clock runs anyway, so no dialog may cover its start.
    // Nor may one stay over a door that has shut.
    if (screen !== this.screen && screen !== "overview") topDialog()?.close();
    showScreen((this.screen = screen));

    if (screen === "door") drawDoor(this);
    drawRace(this);
    drawOverview(this);
    drawMenu(this);
    setText(byId("countdown-title"), t("race-get-ready", { round: room.match_round }));
    setText(byId("countdown-detail"), dealText(room.deal));
    setText(byId("countdown-limit"), t("race-countdown-limit", { time: timeText(room.limit_ms) }));
    this.#tick();
    this.#focus(screen === "overview" ? screen + room.state : screen);
  }

  /** @param {string} code */
  #showCode(code) {
    if (code === this.#shownCode) return;
    document.title = document.title.replace(
      this.#shownCode || String(byId("room").dataset.code),
      code,
    );
    this.#shownCode = code;
    const { club } = this.room;
    for (const name of all(".room-name, #tools-title"))
      setText(name, club ? t("club-race") : t("race-room-name", { code }));
    if (club) {
      document.title = t("heading-page-title", { heading: t("club-race") });
      for (const way of [...buttonsFor("leave"), byId("way-on")]) leadToClub(way);
      byId("way-on").setAttribute("href", `${ROOT}/c/${club}`);
    } else fillInvites(code, `/r/${code}`);
    this.#noteGroup();
  }

  #noteGroup() {
    const path = `/r/${this.code}`;
    noteGroup({ path, kind: "room", name: this.#shownCode }, Boolean(this.room.you));
  }

  /**
   * Goes to a heading and not a button, so that a key meant for the board cannot start a round.
   * @param {string} occasion
   */
  #focus(occasion) {
    if (occasion === this.#focusedFor) return;
    this.#focusedFor = occasion;
    if (this.screen === "race" || topDialog()) return;
    const asksName = this.screen === "door" && !byId("door-join").hidden;
    byId(asksName ? "join-name" : `${this.screen}-title`).focus();
  }

  #tick() {
    keepAwake(this.screen !== "door" && !document.hidden);
    if (this.clock.hasDrifted()) this.following.refresh();
    const seconds = Math.ceil(-this.clock.elapsed / 1000);
    setText(byId("countdown-number"), seconds > 0 ? String(seconds) : "…");
    if (this.screen === "race") tickRace(this);
    if (this.screen === "overview") tickOverview(this);
  }
}

/** @param {string} game */
function showGame(game) {
  if (document.body.dataset.game === game) return;
  document.body.dataset.game = game;
  for (const part of all("[data-of-game]")) part.hidden = part.dataset.ofGame !== game;
}

/** @param {unknown} error */
export function showClosed(error) {
  topDialog()?.close();
  showScreen("door");
  shutDoor(hasCode(error, "club_only") ? t("club-only") : t("race-closed"), messageOf(error));
  byId("door-title").focus();
}
