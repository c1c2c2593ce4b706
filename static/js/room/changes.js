// Applies a change from a room's stream. records/rooms/changes.py describes its form.

/** @import {Player, Room} from "../net/replies.js" */

/** @typedef {Partial<Room> & {moved?: number[], gone?: number[]}} Change */

/** @type {(room: Room, change: Change) => Room} */
export function changed(room, { players = [], moved = [], gone = [], ...fields }) {
  const byId = new Map(room.players.map((player) => [player.id, player]));
  /** @type {(id: number, differing: Partial<Player>) => void} */
  const update = (id, differing) =>
    void byId.set(id, /** @type {Player} */ ({ ...byId.get(id), ...differing }));
  for (const id of gone) byId.delete(id);
  for (const player of players) update(player.id, player);
  for (let at = 0; at < moved.length; at += 3)
    update(moved[at], { move_count: moved[at + 1], progress: moved[at + 2] / 1000 });
  // Ids are given in the order of joining.
  return { ...room, ...fields, players: [...byId.values()].sort((a, b) => a.id - b.id) };
}
