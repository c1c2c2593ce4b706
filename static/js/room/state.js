// What the page works out from the server's document of a room.

/** @import {Player, Room} from "../net/replies.js" */

/** @typedef {"door" | "overview" | "countdown" | "race"} Screen */

/** @param {Room} room */
export const ownPlayer = ({ players, you }) => players.find(({ id }) => id === you?.id);

/** Whether the server has this player's finish of the round. @param {Room} room */
export const hasFinished = (room) => typeof ownPlayer(room)?.time_ms === "number";

/** Whether this browser's player has a board still to solve. @param {Room} room */
export const isSolving = (room) =>
  room.state === "playing" && Boolean(room.you?.racing) && ownPlayer(room)?.time_ms === null;

/** @type {(room: Room, isProjector: boolean) => Screen} */
export function screenOf(room, isProjector) {
  if (!room.you && !isProjector) return "door";
  if (room.state === "countdown") return "countdown";
  return isSolving(room) && !isProjector ? "race" : "overview";
}

/** @type {(a: Player, b: Player) => number} */
const inRound = (a, b) =>
  (a.place ?? Infinity) - (b.place ?? Infinity) || b.progress - a.progress || 0;

/** @type {(a: Player, b: Player) => number} */
export const onPoints = (a, b) => b.points - a.points;

/**
 * The best first, each with a rank. Those who are level share one, and keep their order.
 * @type {(players: Player[], compare?: typeof inRound) => (Player & {rank: number})[]}
 */
export function ranked(players, compare = inRound) {
  const sorted = [...players].sort((a, b) => compare(a, b) || inRound(a, b));
  let rank = 0;
  return sorted.map((player, at) => {
    if (!at || compare(sorted[at - 1], player)) rank = at + 1;
    // A finisher who has left keeps their place, so the next one does not move up.
    return { ...player, rank: compare === inRound ? (player.place ?? rank) : rank };
  });
}

/**
 * The few worth showing beside a board: the leader, and those just ahead of and behind a player.
 * @template T
 * @param {T[]} inOrder
 * @param {number} at the player's index
 * @param {number} most
 */
export function around(inOrder, at, most) {
  const from = Math.max(1, Math.min(at - Math.floor((most - 1) / 2), inOrder.length - most + 1));
  return [...inOrder.slice(0, 1), ...inOrder.slice(from, from + most - 1)];
}
