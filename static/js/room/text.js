// What is said about a room. A screen reader hears the turning points, and never each move.

import { parseDeal } from "../core/deal.js";
import { isolated } from "../core/isolated.js";
import { language, t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { hasFinished, isInCharge, ownPlayer, ranked } from "./state.js";

/** @import {Player, Room} from "../net/replies.js" */

/** In a larger room, arrivals are not announced. */
const SMALL_ROOM = 8;
const PODIUM = 3;

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** A finisher's time, why they have none, or how full the board is. @param {Player} player */
export function resultText({ time_ms, progress, late, too_fast, offline }) {
  if (late) return t("race-late");
  if (too_fast) return t("race-too-fast");
  if (offline) return t("race-offline");
  return time_ms === null ? percent.format(progress) : exactTime(time_ms);
}

/** @param {string} deal */
export function dealText(deal) {
  const { game, size, level } = parseDeal(deal);
  const values = { game: t("game-display-name", { game }), size: sizeText(size), level };
  return level ? t("race-deal", values) : t("race-deal-ungraded", values);
}

/** How this browser's player stands in the round, or nothing for an onlooker. @param {Room} room */
export function placeText(room) {
  const own = ranked(room.players).find(({ id }) => id === room.you?.id);
  if (!own) return "";
  if (own.late) return t("race-you-late");
  if (own.too_fast) return t("race-you-too-fast");
  const count = room.players.length + room.departed;
  const values = { place: own.rank, count, time: resultText(own) };
  return hasFinished(room) ? t("race-you-finished", values) : t("race-your-place", values);
}

/** @param {Room} room */
export function outcomeText(room) {
  const [winner, ...level] = room.players.filter(({ place }) => place === 1);
  if (level.length) return t("race-shared-win");
  if (!winner) {
    const anyFinished = room.departed || room.players.some(({ time_ms }) => time_ms !== null);
    return anyFinished ? t("race-round-ended") : t("race-nobody-won");
  }
  if (winner === ownPlayer(room)) return t("race-you-won");
  return t("race-winner", { name: isolated(winner.name) });
}

/** What would come of leaving. The server picks the next host in the same way. @param {Room} room */
export function leavingText(room) {
  if (!isInCharge(room)) return t("race-leave-about");
  if (!room.you?.racing) return t("race-leave-about-teacher");
  const others = room.players.filter(({ id }) => id !== room.you?.id);
  const heir = others.find(({ away }) => !away) ?? others[0];
  if (!heir) return t("race-leave-about-last");
  return t("race-leave-about-host", { name: isolated(heir.name) });
}

/** A change in this player's own part, if there is one. @type {(before: Room, room: Room) => string} */
export function ownNews(before, room) {
  if (before.removed && room.you) return t("race-back-in");
  if (!before.you) return "";
  if (isInCharge(room) && !isInCharge(before)) return t("race-now-host");
  if (room.you?.stands_in && !before.you.stands_in) return t("race-now-stand-in");
  const [was, name] = [ownPlayer(before)?.name, ownPlayer(room)?.name];
  return was && name && name !== was ? t("race-now-named", { name: isolated(name) }) : "";
}

/**
 * What is worth announcing about a change.
 * @type {(before: Room, room: Room) => string[]}
 */
export function newsOf(before, room) {
  const known = new Map(before.players.map((player) => [player.id, player]));
  const isNewState = room.state !== before.state || room.round !== before.round;
  const news = [];
  if (isNewState && room.state === "playing") news.push(t("race-go"));
  if (room.round === before.round) {
    for (const player of room.players) {
      const { id, place } = player;
      if (!place || known.get(id)?.place) continue;
      const values = { name: isolated(player.name), place, time: resultText(player) };
      if (id === room.you?.id) news.push(placeText(room));
      else if (place <= PODIUM) news.push(t("race-other-finished", values));
    }
  }
  if (isNewState && room.state === "finished") news.push(t("race-round-over"));
  if (room.state === "waiting" && room.players.length <= SMALL_ROOM) {
    const arrived = room.players.filter(({ id }) => !known.has(id) && id !== room.you?.id);
    news.push(...arrived.map(({ name }) => t("race-arrived", { name: isolated(name) })));
  }
  return news;
}
