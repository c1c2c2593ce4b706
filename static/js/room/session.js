// One player's part in one round, as the board sees it. Each move is kept in the browser and sent
// to the server, and either copy is enough to go on from.

import { History } from "../core/history.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { loadGame } from "../games/game.js";
import { ApiError, isRetryable, messageOf, pauseAfter } from "../net/api.js";
import { read, readText, write } from "../storage/storage.js";
import { longerHistory } from "./logs.js";
import { Sender } from "./sender.js";
import { ownPlayer } from "./state.js";
import { placeText } from "./text.js";
import { toast } from "../ui/notices.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Room} from "./state.js" */
/** @import {Page} from "../pages/room.js" */

/** Only the latest round is kept, so nothing of a room piles up in the browser. */
export const SAVED = "race";
const BETWEEN_SENDS_MS = 300;

/** @param {Room} room which must have its puzzle */
export async function puzzleOf(room) {
  const { game: name = "", id = "" } = parseReference(room.puzzle ?? "") ?? {};
  const game = await loadGame(name);
  return { game, board: game.readBoard(id) };
}

/**
 * Everyone's moves that this browser may see, by player.
 * @param {Page} page
 * @returns {Promise<Map<number, Logged[]>>}
 */
export async function logsOf({ ask, room }) {
  /** @type {{round: number, players: {id: number, moves: Logged[]}[]}} */
  const { round, players } = await ask("moves");
  return new Map(round === room.round ? players.map(({ id, moves }) => [id, moves]) : []);
}

/**
 * @param {Page} page
 * @param {boolean} isFresh whether the round began before this page's eyes, with no moves to fetch
 * @param {() => void} onSolved
 */
export async function openSession(page, isFresh, onSolved) {
  const { round, you, puzzle } = page.room;
  const { game, board } = await puzzleOf(page.room);
  const sent = isFresh ? [] : ((await logsOf(page)).get(Number(you?.id)) ?? []);
  const owner = [page.code, round, you?.id, puzzle].join();
  const readSaved = () =>
    read(SAVED, (saved) =>
      saved.owner === owner ? History.restore(board, game.topValue, saved) : null,
    );
  const sender = new Sender({
    post: (moves) => page.ask("moves", { round, moves }),
    rest: () => new Promise((resume) => setTimeout(resume, BETWEEN_SENDS_MS)),
    afterFailure(error, tries) {
      if (isRetryable(error)) return pauseAfter(error, tries);
      if (!(error instanceof ApiError && error.code === "wrong_round")) toast(messageOf(error));
      return null;
    },
  });

  /** @type {History | null} */
  let unloaded = longerHistory(board, readSaved(), sent);
  let seen = readText(SAVED);
  let queued = unloaded.log.length;
  const { entries } = unloaded.position;
  const isSolved =
    !game.unfinished(board, entries).length && !game.violations(board, entries).length;
  if (queued > sent.length) sender.send(unloaded.log, isSolved);

  /** @type {import("../board/playable-board.js").Session} */
  const session = {
    board,
    elapsed: () => Math.max(0, page.clock.elapsed),
    isTimed: () => true,
    load() {
      const history = unloaded ?? (readText(SAVED) === seen ? null : readSaved());
      [unloaded, seen] = [null, readText(SAVED)];
      return history;
    },
    save(history) {
      // An undo after the finish must not take it back.
      if (sender.isFinal) return;
      seen = write(SAVED, { owner, ...history.save() });
      if (history.log.length !== queued) sender.send(history.log);
      queued = history.log.length;
    },
    onSolved(log) {
      sender.send(log, true);
      onSolved();
    },
    get solvedMessage() {
      return { text: ownPlayer(page.room)?.place ? placeText(page.room) : t("race-sending") };
    },
  };
  return { game, session, stop: () => sender.stop() };
}
