// One player's part in one round. Each move is saved in the browser and sent to the server, and
// either copy is enough to go on from.

import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { loadPuzzle } from "../games/loading.js";
import { messageOf } from "../net/api.js";
import { ApiError } from "../net/errors.js";
import { markLiveUntil } from "../play/live.js";
import { waiting } from "../play/outbox.js";
import { SaveSlot } from "../play/save-slot.js";
import { Session } from "../play/session.js";
import { toast } from "../ui/notices.js";
import { historyOf } from "./logs.js";
import { MoveSender } from "./moves.js";
import { finishRound, playOf } from "./sending.js";
import { hasFinished, ownPlayer } from "./state.js";
import { placeText } from "./text.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Room} from "../net/replies.js" */
/** @import {Offer} from "../play/practice.js" */
/** @import {RoomPage} from "./page.js" */

/** Only the latest round is kept, so nothing of a room piles up in the browser. @param {Room} room */
const slotOf = ({ code, round, you, puzzle }) =>
  new SaveSlot("race", { owner: [code, round, you?.id, puzzle].join() });

/**
 * The moves that this browser may see, by player.
 * @param {RoomPage} page
 * @param {{id: number}[]} [whose] everyone's, if none are named
 * @returns {Promise<Map<number, Logged[]>>}
 */
export async function logsOf({ ask, room }, whose = []) {
  const ids = whose.map(({ id }) => id).join("&player=");
  const { round, players } = await (ids ? ask(`moves?player=${ids}`) : ask("moves"));
  return new Map(round === room.round ? players.map(({ id, moves }) => [id, moves]) : []);
}

/**
 * @param {RoomPage} page
 * @param {boolean} isFresh whether this page saw the countdown, so that there are no moves to fetch
 * @param {() => void} onSolved
 */
export async function openSession(page, isFresh, onSolved) {
  const { code, round, you, puzzle } = page.room;
  const slot = slotOf(page.room);
  const { game, board } = await loadPuzzle(puzzle ?? "");
  const stored = isFresh ? [] : ((await logsOf(page)).get(Number(you?.id)) ?? []);
  const solving = new AbortController();

  /** @type {(log: Logged[], isNew: boolean) => void} */
  function finish(log, isNew) {
    solving.abort();
    finishRound(code, round, log, sender.after, isNew);
  }

  const session = new Session(game, board, {
    clock: page.clock,
    slot,
    history: historyOf(board, stored),
    onMove: () => sender.wake(),
    onSolved(log) {
      finish(log, true);
      onSolved();
    },
    solvedMessage: () => ({
      text: hasFinished(page.room) ? placeText(page.room) : t("race-sending"),
    }),
  });
  session.signal.addEventListener("abort", () => solving.abort());
  markLiveUntil(solving.signal);

  /** @type {MoveSender} */
  const sender = new MoveSender(
    (body) => page.ask("moves", { round, ...body }, 5000),
    () => session.history.log,
    stored,
  );
  // The last page may have closed between the winning move and its finish.
  if (session.isSolved) finish(session.history.log, false);
  sender.run(solving.signal).catch((error) => {
    if (error instanceof ApiError && error.code !== "wrong_round") toast(messageOf(error));
  });
  return session;
}

/**
 * The board of a round that is over. One whose finish is on its way counts as finished.
 * @param {RoomPage} page
 * @returns {Offer | null}
 */
export function offerAfter(page) {
  const { room, isProjector } = page;
  if (room.state !== "finished" || !room.puzzle) return null;
  const own = isProjector ? undefined : ownPlayer(room);
  const isSent = waiting(playOf(room.code)).some(({ number }) => number === room.round);
  return {
    puzzle: room.puzzle,
    isUnfinished: own?.time_ms === null && !isSent,
    async played(game, board) {
      const saved = slotOf(room).loadIfChanged((it) => History.restore(board, game.topValue, it));
      const history = saved ?? new History(board);
      // The server has more only if they raced on another device.
      if (history.log.length >= Number(own?.move_count)) return history;
      return historyOf(board, (await logsOf(page, own && [own])).get(Number(own?.id)) ?? []);
    },
  };
}
