// A room's players as rows of standings.

import { t } from "../core/messages.js";
import { onPoints, ranked } from "./state.js";
import { resultText } from "./text.js";

/** @import {Player, Room} from "../net/replies.js" */
/** @import {Row} from "../ui/standings.js" */

/** @type {(room: Room, player: Player) => Row} */
const nameRow = (room, { id, name }) => ({ id, name, isYou: id === room.you?.id });

/** @type {(room: Room, player: Player & {rank: number}) => Row} */
export const progressRow = (room, player) => ({
  ...nameRow(room, player),
  rank: player.place || (player.progress && player.time_ms === null) ? player.rank : undefined,
  progress: player.place ? 1 : player.progress,
  isDone: Boolean(player.place),
  detail: resultText(player),
});

/**
 * Who is here, then how the round is going, and after it the points. A projector does not dwell on
 * those who got no place.
 * @type {(room: Room, isProjector: boolean) => Row[]}
 */
export function rowsOf(room, isProjector) {
  const { state, players } = room;
  if (state === "playing") return ranked(players).map((player) => progressRow(room, player));
  if (state !== "finished") {
    return players.map((player) => ({
      ...nameRow(room, player),
      detail: player.is_host ? t("race-host") : player.away ? t("race-away") : "",
    }));
  }
  return ranked(players, onPoints).map((player) => ({
    ...nameRow(room, player),
    rank: player.rank,
    detail: isProjector && !player.place ? "" : resultText(player),
    score: String(player.points),
  }));
}
