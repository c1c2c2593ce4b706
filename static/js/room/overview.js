// The screen of everyone who is not solving: the lobby, a round seen from outside, and its results.
// On a projector it is the same screen, larger, and with no boards.

import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { offerWayBack } from "../me/way-back.js";
import { waiting } from "../play/outbox.js";
import { byId, make, playerName, setText } from "../ui/dom.js";
import { setShown } from "../ui/parts.js";
import { Standings } from "../ui/standings.js";
import { rowsOf } from "./rows.js";
import { playOf } from "./sending.js";
import { hasFinished, isSolving, ownPlayer, ranked } from "./state.js";
import { dealText, outcomeText, placeText, resultText } from "./text.js";
import { watchBoards } from "./watching.js";

/** @import {Room} from "../net/replies.js" */
/** @import {RoomPage} from "./page.js" */

const standings = new Standings(byId("standings"));
const METALS = ["gold", "silver", "bronze"];

let drawnPodium = "";

/** @param {RoomPage} page */
export function drawOverview(page) {
  const { room, isProjector } = page;
  const { state } = room;
  const isShown = page.screen === "overview";
  document.documentElement.classList.toggle("projector", isShown && isProjector);
  watchBoards(page, isShown && state === "playing" && !isProjector);
  if (!isShown) return;

  const isHost = Boolean(room.you?.is_host);
  const mayStart = isHost && state !== "playing";
  const count = room.players.length;
  const [title, detail] = headingOf(room, isProjector);
  Object.assign(byId("screen-overview").dataset, { state, role: isHost ? "host" : "guest" });
  setText(byId("overview-title"), title);
  setText(byId("overview-detail"), detail);
  setText(byId("start"), room.match_round ? t("race-next-round") : t("race-start"));
  setText(byId("projector"), isProjector ? wayOffProjector(room) : t("race-projector-on"));
  byId("projector").classList.toggle("primary", isSolving(room));
  byId("start").ariaDisabled = String(!count);
  setShown({
    start: mayStart,
    change: mayStart && !room.you?.stands_in,
    replay: state === "finished" && room.players.some((player) => player.move_count),
    invite: !room.club,
    "race-too": state === "waiting" && isHost && !room.club && !ownPlayer(room),
    learn: state === "waiting" && !isHost && !isProjector,
    projector: isHost || isProjector,
    "host-starts": state === "finished" && !isHost && !isProjector,
    expiry: state === "finished",
    "overview-clock": state === "playing",
  });
  byId("screen-overview").classList.toggle("one-column", Boolean(room.club));
  setText(byId("standings-title"), countText(page));
  drawPodium(room);
  const role = isHost && !room.you?.stands_in ? "maker" : room.you && !room.round ? "member" : null;
  offerWayBack(isProjector || room.club ? null : role);
  standings.draw(rowsOf(room, isProjector), isProjector);
}

/** @param {RoomPage} page */
function countText({ room, absent }) {
  const count = room.players.length;
  if (room.state === "finished") return t("race-points-after", { count: room.match_round });
  if (room.club) return t("club-race-here", { here: count, count: count + absent.length });
  return t("race-player-count", { count, locked: room.locked });
}

/** @param {Room} room */
function wayOffProjector(room) {
  if (isSolving(room)) return t("race-own-board");
  return room.state === "playing" && room.you ? t("race-watch") : t("race-projector-off");
}

/** @type {(room: Room, isProjector: boolean) => [title: string, detail: string]} */
function headingOf(room, isProjector) {
  const { state, match_round: round, players, you } = room;
  const deal = dealText(room.deal);
  if (state === "waiting") {
    const wayIn = room.club ? ` · ${t("club-race-way-in")}` : "";
    if (you?.is_host || isProjector) return [t("race-lobby-title"), deal + wayIn];
    return [t("race-lobby-guest-title"), t("race-lobby-guest", { deal })];
  }
  const own = isProjector ? "" : ownText(room);
  if (state === "finished") {
    const title = outcomeText(isProjector ? { ...room, you: null } : room);
    return [title, own || t("race-round-deal", { round, deal })];
  }
  const done = players.filter(({ time_ms }) => time_ms !== null).length;
  return [t("race-round", { round }), own || t("race-done-count", { done, count: players.length })];
}

/** What became of this player's finish, if they have made one. @param {Room} room */
function ownText(room) {
  if (hasFinished(room)) return placeText(room);
  const isWaiting = waiting(playOf(room.code)).some(({ number }) => number === room.round);
  return isWaiting ? t("race-sending") : "";
}

/** @param {Room} room */
function drawPodium({ state, players }) {
  const best = ranked(players).filter(({ place }) => place && place <= 3 && state === "finished");
  const steps = best.slice(0, 3).map((each) => [each.name, resultText(each), String(each.place)]);
  byId("podium").hidden = !steps.length;
  if (drawnPodium === (drawnPodium = JSON.stringify(steps))) return;
  byId("podium").replaceChildren(
    ...steps.map(([name, time, place]) =>
      make(
        "li",
        { className: METALS[Number(place) - 1] },
        playerName(name),
        make("span", {}, time),
        make("b", {}, place),
      ),
    ),
  );
}

/** @param {RoomPage} page */
export function tickOverview({ room, clock }) {
  const time = timeText(Math.max(0, room.limit_ms - Math.max(0, clock.elapsed) + 999));
  setText(byId("overview-clock"), t("race-clock-left", { time }));
}
