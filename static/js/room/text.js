// What is said about a room. A screen reader hears the turning points, and never each move.

import { timeText } from "../core/time.js";
import { language, t } from "../core/messages.js";
import { parseDeal } from "../core/deal.js";
import { ownPlayer, ranked } from "./state.js";

/** @import {Player, Room} from "./state.js" */

/** In a larger room, arrivals are not announced. */
const SMALL_ROOM = 8;
const PODIUM = 3;

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** So that a right-to-left name cannot reorder its sentence. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** A finisher's time, or how full the board is. @param {Player} player */
export const resultText = ({ time_ms, progress }) =>
  time_ms === null ? percent.format(progress) : timeText(time_ms, true);

/** @param {string} deal */
export function dealText(deal) {
  const { game, size, level } = parseDeal(deal);
  const values = { game: t("game-display-name", { game }), size: size.replace("x", "×"), level };
  return level ? t("race-deal", values) : t("race-deal-ungraded", values);
}

/** How this browser's player stands in the round, or nothing for an onlooker. @param {Room} room */
export function placeText(room) {
  const own = ranked(room.players).find(({ id }) => id === room.you?.id);
  if (!own) return "";
  const values = { place: own.rank, count: room.players.length, time: resultText(own) };
  return own.place ? t("race-you-finished", values) : t("race-your-place", values);
}

/** @param {Room} room */
export function outcomeText(room) {
  const winner = room.players.find(({ place }) => place === 1);
  if (!winner) return t("race-nobody-won");
  if (winner === ownPlayer(room)) return t("race-you-won");
  return t("race-winner", { name: isolated(winner.name) });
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
