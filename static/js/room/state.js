// What the page works out from the server's document of a room.

/** @import {Player, Room} from "../net/replies.js" */

/** @typedef {"door" | "overview" | "countdown" | "race"} Screen */

/** @param {Room} room */
export const ownPlayer = ({ players, you }) => players.find(({ id }) => id === you?.id);

/** The one that newcomers need. @param {Room} room */
export const shownCode = (room) => room.new_code ?? room.code;

/** The one to ask by. A seat's does not change when the host gives a new one. @param {Room} room */
export const ownCode = (room) => (room.you || room.removed ? room.code : shownCode(room));

/** Whether this player is the host, and no stand-in. @param {Room} room */
export const isInCharge = ({ you }) => Boolean(you?.is_host && !you.stands_in);

/** A club's members who have not come. Whoever is reading has. @param {Room} room */
export const absentFrom = ({ players, you }) =>
  players.filter(({ id, absent }) => absent && id !== you?.id);

/**
 * The document as this screen shows it. A racer's own late finish comes apart from `players`, and
 * a projector shows nobody's, though the host's document has them all. A club's members who have
 * not come are left out.
 * @type {(room: Room, isProjector: boolean) => Room}
 */
export function asShown(room, isProjector) {
  const { id, late_ms = null } = room.you ?? {};
  const absent = absentFrom(room);
  const present = room.players.filter((player) => !absent.includes(player));
  const players = present.map((player) => {
    if (isProjector)
      return player.late ? { ...player, late: false, time_ms: null, progress: 0.99 } : player;
    if (player.id !== id || late_ms === null) return player;
    return { ...player, late: true, time_ms: late_ms, progress: 1 };
  });
  return { ...room, players };
}

/** Whether the server has this player's finish of the round. @param {Room} room */
export const hasFinished = (room) => typeof ownPlayer(room)?.time_ms === "number";

/** Whether this browser's player has a board still to solve. @param {Room} room */
export const isSolving = (room) =>
  room.state === "playing" && Boolean(room.you?.racing) && ownPlayer(room)?.time_ms === null;

/** @type {(room: Room, isProjector: boolean) => Screen} */
export function screenOf(room, isProjector) {
  if (room.hidden || (!room.you && !isProjector)) return "door";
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
